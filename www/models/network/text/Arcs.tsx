// The window as a line of text, with an arc from its last token to each one that it looks at.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { percent } from "../../../i18n/numbers";
import { textText } from "../../../i18n/texts";
import { END } from "../../../i18n/tokens";
import { emphasis } from "../../../state/preferences";
import { textDiagram, unit } from "../../../state/text";
import { useSize } from "../../../ui/canvas";
import { TokenText } from "../../../ui/Token";
import { attended, attendTo, shares } from "./state";

/** A smaller share has no figure under it. */
const NOTABLE = 0.05;

/** The blanks before a line starts are shown as one. */
function spotsOf(window: { text: string }[], all: number[]) {
  const blanks = window.findLastIndex(({ text }) => text === END) + 1;
  const spots = window.map(({ text }, position) => ({ text, position, share: all[position] ?? 0 }));
  if (blanks < 2) return spots;
  const share = all.slice(0, blanks).reduce((total, share) => total + share, 0);
  return [{ ...spots[blanks - 1], share }, ...spots.slice(blanks)];
}

export function Arcs() {
  const text = textText.value;
  const spots = spotsOf(textDiagram.value?.window ?? [], shares.value ?? []);
  const [sky, { width, height }] = useSize();
  const line = useRef<HTMLDivElement>(null);
  const [middles, setMiddles] = useState<number[]>([]);
  const words = spots.map(({ text }) => text).join(" ");
  useLayoutEffect(() => {
    const tokens = [...(line.current?.children ?? [])] as HTMLElement[];
    setMiddles(tokens.map((token) => token.offsetLeft + token.offsetWidth / 2));
  }, [words, width, height]);

  const from = middles[middles.length - 1];
  function arc(to: number) {
    // The last token also looks at itself, by a small loop.
    if (to === from) return `M${to - 4} ${height}c-9 ${-0.7 * height} 17 ${-0.7 * height} 8 0`;
    const rise = (height - 5) * (0.35 + (0.65 * Math.abs(to - from)) / Math.abs(from - middles[0]));
    return `M${from} ${height}A${Math.abs(to - from) / 2} ${rise} 0 0 ${Number(to > from)} ${to} ${height}`;
  }

  const chosen = spots.findIndex(({ position }) => position === attended.value);
  function onKeyDown(event: KeyboardEvent) {
    const move = { ArrowRight: 1, ArrowLeft: spots.length - 1 }[event.key];
    if (move === undefined) return;
    event.preventDefault();
    attendTo(spots[(Math.max(chosen, 0) + move) % spots.length].position);
  }

  return (
    <div
      class="arcs"
      style={{
        "--fit": `${width / (0.6 * words.length + 1)}px`,
        "--each": `${width / spots.length}px`,
      }}
    >
      <div ref={sky} class="arcs-sky">
        <svg aria-hidden="true">
          {middles.length === spots.length &&
            spots.map(({ share }, at) => (
              <path
                key={at}
                d={arc(middles[at])}
                stroke-width={emphasis.value * (0.6 + 9 * share)}
                stroke-opacity={0.25 + 0.75 * Math.sqrt(share)}
              />
            ))}
        </svg>
      </div>
      <div
        ref={line}
        dir="auto"
        role="listbox"
        tabIndex={0}
        aria-label={text.looksAt({ unit: unit.value })}
        aria-orientation="horizontal"
        aria-activedescendant={chosen < 0 ? undefined : `attended-${chosen}`}
        onKeyDown={onKeyDown}
      >
        {spots.map(({ text: token, position, share }, at) => (
          // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus
          // biome-ignore lint/a11y/useKeyWithClickEvents: and takes the keys
          <div
            key={at}
            id={`attended-${at}`}
            role="option"
            aria-selected={at === chosen}
            onClick={() => attendTo(position)}
          >
            <span class="token" style={{ "--share": share }}>
              <TokenText text={token} inWindow />
            </span>
            <small>
              <span class={share < NOTABLE ? "visually-hidden" : undefined}>{percent(share)}</span>
            </small>
          </div>
        ))}
      </div>
    </div>
  );
}
