import { useState } from "preact/hooks";
import { language } from "../../i18n/language";
import { lessonsText } from "../../i18n/texts";
import { useView } from "../../state/engine";
import { Slider } from "../../ui/inputs";

const POSITIONS_A_SECOND = 1e6;
const MOST_MOVES = 20;
const UNITS = { year: 31_557_600, day: 86_400, hour: 3600, minute: 60, second: 1 };

function duration(seconds: number) {
  const [unit, length] = Object.entries(UNITS).find(([, size]) => seconds >= size) ?? ["second", 1];
  const style = { style: "unit", unit, unitDisplay: "long", maximumSignificantDigits: 2 } as const;
  return (seconds / length).toLocaleString(language.value, style);
}

/** How many positions brute force looks at, for a number of moves ahead. */
export function ConnectFour({ onEnd }: { onEnd(): void }) {
  const text = lessonsText.value;
  const [moves, setMoves] = useState(1);
  const count = useView("connectFourPositions", [moves], "data").value ?? 0n;
  const positions = text.positions({ count: count.toLocaleString(language.value) });
  function slide(to: number) {
    setMoves(to);
    if (to === MOST_MOVES) onEnd();
  }
  return (
    <div class="connect-four">
      <div class="row">
        <span>n&nbsp;=&nbsp;{moves}</span>
        <Slider
          label={text.movesAhead}
          text={`${moves}, ${positions}`}
          min={1}
          max={MOST_MOVES}
          value={moves}
          onChange={slide}
        />
      </div>
      <b>{positions}</b>
      <small>{text.atSpeed({ time: duration(Number(count) / POSITIONS_A_SECOND) })}</small>
    </div>
  );
}
