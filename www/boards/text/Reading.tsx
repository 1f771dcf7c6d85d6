// The text cut into tokens, and the window that slides along it to make the examples.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TextScene } from "../../../pkg/ardoise.js";
import { textText } from "../../i18n/texts";
import { tokenName } from "../../i18n/tokens";
import { counted } from "../../models/counts/state";
import { lead } from "../../models/registry";
import { send, useView } from "../../state/engine";
import { isAllowed, playing, steady } from "../../state/frame";
import { forward, setOut } from "../../state/journey";
import { reducedMotion } from "../../state/preferences";
import { textDiagram, write } from "../../state/text";
import { useSize } from "../../ui/canvas";
import { Detail } from "../../ui/Detail";
import { Slider } from "../../ui/inputs";
import { Advice } from "../../ui/Panel";
import { TokenText } from "../../ui/Token";

/** Square pixels that the smallest token takes. */
const TOKEN_AREA = 420;
/** Milliseconds on each token, as the window slides during Play. */
const SLIDE = 350;
/** With fewer examples, a model can only learn its text by heart. */
const FEW_EXAMPLES = 400;

const stepRow = steady(() => textDiagram.value?.row);

export function Reading({ scene }: { scene: TextScene }) {
  const text = textText.value;
  const length = lead.value.trains ? scene.context : counted.value;
  const last = scene.examples - 1;
  const [row, setRow] = useState(Math.min(length, last));
  const [first, setFirst] = useState(0);
  const [box, room] = useSize();
  const flow = useRef<HTMLDivElement>(null);
  const count = Math.min(Math.ceil((room.width * room.height) / TOKEN_AREA), 2000);
  const page = useView("textPage", [first, count], "data").value ?? [];
  const example = useView("textExample", [row], "data").value;
  const shown = example?.row ?? row;
  const from = Math.max(shown - length, example?.lineStart ?? 0);

  useLayoutEffect(() => {
    if (stepRow.value !== undefined) setRow(stepRow.value);
  }, [stepRow.value]);

  const slides = playing.value && stepRow.value === undefined && !reducedMotion.value;
  useLayoutEffect(() => {
    if (!slides) return undefined;
    const timer = setInterval(() => setRow((row) => (row + 1) % scene.examples), SLIDE);
    return () => clearInterval(timer);
  }, [slides]);

  // The page turns when the window leaves it.
  useLayoutEffect(() => {
    if (!example || page[0]?.row !== first) return;
    const [frame, answer] = [flow.current, flow.current?.querySelector(".answer")].map((element) =>
      element?.getBoundingClientRect(),
    );
    const isPast =
      !frame || !answer || answer.left < frame.left - 1 || answer.right > frame.right + 1;
    if (isPast || shown < first) setFirst(from);
  }, [example, page, room]);

  async function ask(row: number) {
    setRow(row);
    if (lead.value.trains && isAllowed("learn")) {
      await send("pause");
      if (await send({ propagateRow: row })) setOut(forward());
      return;
    }
    const line = page.find((token) => token.row === row)?.line;
    const before = page.filter((token) => token.line === line && token.row < row);
    write({ start: before.map(({ text }) => text).join(scene.unit === "word" ? " " : "") });
  }

  function rowUnder({ target }: Event) {
    const row = (target as Element).closest<HTMLElement>("[data-row]")?.dataset.row;
    return row === undefined ? undefined : Number(row);
  }

  function onKeyDown(event: KeyboardEvent) {
    const way = getComputedStyle(event.currentTarget as Element).direction === "rtl" ? -1 : 1;
    const moves = { ArrowRight: way, ArrowLeft: -way, PageDown: 100, PageUp: -100 };
    const move = { ...moves, Home: -last, End: last }[event.key];
    if (event.key === "Enter") ask(row);
    else if (move) setRow(Math.min(Math.max(row + move, 0), last));
    else return;
    event.preventDefault();
  }

  const before = page.filter((token) => token.row >= from && token.row < shown);
  return (
    <section class="reading">
      <div ref={box} class="reading-room">
        <div
          ref={flow}
          class="token-flow"
          dir="auto"
          role="slider"
          tabIndex={0}
          aria-label={text.window}
          aria-valuemin={1}
          aria-valuemax={scene.examples}
          aria-valuenow={shown + 1}
          aria-valuetext={text.example({
            before: before.map(({ text }) => tokenName(text)).join(" "),
            answer: tokenName(example?.answer.text ?? ""),
          })}
          onKeyDown={onKeyDown}
          onClick={(event) => ask(rowUnder(event) ?? row)}
          onPointerMove={(event) => {
            // The example of a Propagate keeps the frame, as the line under the panels says.
            if (stepRow.value === undefined && !playing.value) setRow(rowUnder(event) ?? row);
          }}
        >
          {page.map((token) => {
            const isFramed = token.row >= from && token.row < shown;
            const looks = [
              token.part !== "train" && "held",
              token.rare && "rare",
              token.row === shown && "answer",
              isFramed && "framed",
              isFramed && token.row === from && "opens",
              isFramed && token.row === shown - 1 && "closes",
            ];
            return (
              <span key={token.row} data-row={token.row} class={looks.filter(Boolean).join(" ")}>
                <span class="token">
                  <TokenText text={token.text} />
                </span>
              </span>
            );
          })}
        </div>
      </div>
      {scene.examples < FEW_EXAMPLES ? (
        <Advice>{text.tiny({ unit: scene.unit, count: scene.examples })}</Advice>
      ) : (
        <div class="row">
          <small>
            {text.howExamples({ unit: scene.unit, length })}{" "}
            {page.some(({ part }) => part !== "train") && text.held}
          </small>
          <Detail>
            <Slider label={text.place} min={0} max={last} value={row} onChange={setRow} />
          </Detail>
        </div>
      )}
    </section>
  );
}
