// A line that the user starts, and that the model goes on with, one token at a time.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { WritingState } from "../../../pkg/ardoise.js";
import { fixed, listed } from "../../i18n/numbers";
import { textText } from "../../i18n/texts";
import { quotedToken } from "../../i18n/tokens";
import { lead } from "../../models/registry";
import { useCalmView } from "../../state/calm";
import { engine, sendLatest } from "../../state/engine";
import { phase, playing, steady } from "../../state/frame";
import { unit, write } from "../../state/text";
import { whileShown } from "../../state/whileShown";
import { useSize } from "../../ui/canvas";
import { Detail } from "../../ui/Detail";
import { Icon, IconButton } from "../../ui/Icon";
import { Slider } from "../../ui/inputs";
import { NumberField } from "../../ui/NumberField";
import { Bars, Ribbon } from "./Bars";
import { OriginTag } from "./TextResults";
import "./writing.css";

const DIE = "M2.5 2.5h11v11h-11zM5.4 5.4h.2M8 8h.1M10.4 10.6h.2";
/** Milliseconds between two tokens, when it runs by itself. */
const PACE = { letter: 200, word: 380 };
/** A line that gets no end stops after this many tokens. */
const LONGEST_RUN = 120;
const MOST_BARS = 12;
const [HOTTEST_SLIDER, HOTTEST] = [3, 5];

const latest = whileShown("writing", () => []);
const written = steady(() => latest.value);

/** The field keeps what is typed until the engine has caught up, or quick typing would lose keys. */
function Line({ line, ended, origin, onEnter }: WritingState & { onEnter(): void }) {
  const text = textText.value;
  const field = useRef<HTMLInputElement>(null);
  const [waiting, setWaiting] = useState(0);
  /** The engine's spelling of what was typed, which must not move the caret. */
  const echo = useRef<string>(undefined);
  useLayoutEffect(() => {
    const input = field.current;
    if (!input || waiting > 0 || line === echo.current) return;
    echo.current = undefined;
    input.value = line;
    input.scrollLeft = input.scrollWidth * (getComputedStyle(input).direction === "rtl" ? -1 : 1);
  }, [line, waiting]);
  async function type(start: string) {
    setWaiting((count) => count + 1);
    const isTaken = await write({ start });
    echo.current = isTaken && start ? latest.peek()?.line : undefined;
    setWaiting((count) => count - 1);
  }
  return (
    <div class="written-line" data-control="line">
      <input
        ref={field}
        type="text"
        dir="auto"
        autocapitalize="none"
        autocomplete="off"
        spellcheck={false}
        aria-label={text.start}
        placeholder={text.start}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && onEnter()}
      />
      {ended && origin && <OriginTag origin={origin} />}
      {(line || ended) && (
        <IconButton icon="close" class="quiet" label={text.clear} onClick={() => type("")} />
      )}
    </div>
  );
}

/** Draws token after token, to the end of the line. */
function useRun() {
  const [isRunning, setRunning] = useState(false);
  useLayoutEffect(() => {
    if (!isRunning) return undefined;
    let [left, timer] = [LONGEST_RUN, setTimeout(draw)];
    async function draw() {
      if (engine.hasCommands()) {
        timer = setTimeout(draw, 20);
        return;
      }
      // Propagate, Learn or Undo has put something else on display, which a draw would take away.
      const isOvertaken = left < LONGEST_RUN && phase.peek() !== "probing" && !playing.peek();
      if (isOvertaken) return setRunning(false);
      const isDrawn = await write({ draw: lead.peek().model });
      if (left === 0) return;
      if (!isDrawn || --left === 0 || latest.peek()?.ended) setRunning(false);
      else timer = setTimeout(draw, PACE[unit.peek()]);
    }
    return () => {
      left = 0;
      clearTimeout(timer);
    };
  }, [isRunning]);
  return [isRunning, setRunning] as const;
}

function Temperature({ value }: { value: number }) {
  const text = textText.value.temperature;
  const set = (temperature: number, gesture: number) =>
    sendLatest({ write: { temperature } }, gesture);
  return (
    <div class="row temperature" data-control="temperature">
      <span>{text.name}</span>
      <small>{text.cold}</small>
      <Slider
        label={text.name}
        text={fixed(value, 1)}
        min={0}
        max={HOTTEST_SLIDER}
        step={0.1}
        value={value}
        onChange={set}
      />
      <small>{text.hot}</small>
      <b>{fixed(value, 1)}</b>
      <Detail>
        <NumberField label={text.name} value={value} min={0} max={HOTTEST} onChange={set} />
      </Detail>
    </div>
  );
}

export function Writing() {
  const text = textText.value;
  const { model } = lead.value;
  const [box, room] = useSize<HTMLElement>();
  const [isRunning, setRunning] = useRun();
  const most = Math.max(Math.floor(room.width / (unit.value === "word" ? 70 : 46)) - 1, 3);
  const next = useCalmView("nextBars", [model, MOST_BARS]).value;
  const now = written.value;
  const unknown = now?.unknown.slice(0, 3).map(quotedToken) ?? [];
  const note =
    unknown.length > 0
      ? text.unknown({ list: listed(unknown), count: unknown.length })
      : next?.seen === 0 && text.neverSeen;
  return (
    <section ref={box} class="writing" aria-label={text.writing}>
      <div class="row writing-head">
        <h3>{text.writing}</h3>
        <Detail>
          <IconButton
            icon="left"
            label={text.back}
            disabled={!now?.line && !now?.ended}
            onClick={() => write("back")}
          />
        </Detail>
        <button type="button" data-control="draw" onClick={() => write({ draw: model })}>
          <Icon path={DIE} />
          {text.draw[unit.value]}
        </button>
        <button type="button" data-control="write" onClick={() => setRunning(!isRunning)}>
          <Icon name={isRunning ? "pause" : "pencil"} />
          {isRunning ? text.stop : text.run}
        </button>
      </div>
      <div onInput={() => setRunning(false)}>
        {now && <Line {...now} onEnter={() => setRunning(true)} />}
      </div>
      <Bars next={next} most={most} isTempered={now?.temperature !== 1} />
      <Ribbon next={next} draw={now?.lastDraw} note={note || undefined} />
      {now && <Temperature value={now.temperature} />}
    </section>
  );
}
