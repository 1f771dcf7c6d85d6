import { computed, type ReadonlySignal, signal, useComputed } from "@preact/signals";
import type { Confusion, Judged, Part } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { compact, whole } from "../../i18n/numbers";
import { confusionText, shellText } from "../../i18n/texts";
import { useView } from "../../state/engine";
import { palette, summary } from "../../state/frame";
import { coarsePointer, textScale } from "../../state/preferences";
import { ClassMark } from "../../ui/ClassMark";
import { useSize } from "../../ui/canvas";
import { tint } from "../../ui/colour";
import { Segmented } from "../../ui/inputs";
import { Menu } from "../../ui/Menu";
import { PARTS } from "../parts";
import type { JudgedModel } from "../results/model";
import { movedThreshold } from "../results/Threshold";
import { CellExamples } from "./CellExamples";
import { Ratios } from "./Ratios";
import "./confusion.css";

/** With more classes than this, the matrix only fits in its menu. */
const MOST_IN_PANEL = 10;
/** With more, it is small in the panel, and its menu shows it again in full. */
const FEW_CLASSES = 4;
/** In pixels. */
const SMALLEST_FONT = 7.5;
/** Rows carry their class's name if the counts can then still be this large. */
const [NAMES_WIDTH, ROOMY_FONT] = [100, 15];

const chosenPart = signal<Part>("test");
const partsInUse = computed(() => PARTS.filter((_, at) => summary.value.counts[at] > 0));
const judgedPart = computed(
  () => partsInUse.value.find((part) => part === chosenPart.value) ?? partsInUse.value.at(-1),
);

export interface ConfusionProps {
  judged: Judged;
  confusion: ReadonlySignal<Confusion | undefined>;
}

const shade = (isRight: boolean, share: number) =>
  isRight
    ? tint(palette.value.positive, 0.1 + 0.2 * share)
    : tint(palette.value.negative, 0.16 + 0.28 * share);

function Matrix({ judged, confusion, isNamed }: ConfusionProps & { isNamed?: boolean }) {
  const text = confusionText.value;
  const { counts = [], names: given = [] } = confusion.value ?? {};
  const names = given.map(nameOf);
  const isShort = names.every((name) => name.length <= 3);
  const heading = (index: number, isWritten = false) =>
    isShort && (names.length > FEW_CLASSES || summary.value.task === "bits") ? (
      names[index]
    ) : (
      <>
        <ClassMark index={index} />
        <span class={isWritten ? "class-name" : "visually-hidden"}>{names[index]}</span>
      </>
    );
  return (
    <table
      class={`confusion ${names.length > FEW_CLASSES ? "dense" : isNamed ? "named" : ""}`}
      aria-label={`${text.confusion}, ${text.axes}`}
    >
      <tbody>
        <tr>
          <td />
          {names.map((name, index) => (
            <th key={index} scope="col" title={name}>
              {heading(index)}
            </th>
          ))}
        </tr>
        {counts.map((row, truth) => {
          const total = row.reduce((sum, count) => sum + count, 0);
          return (
            <tr key={truth}>
              <th scope="row" title={names[truth]}>
                {heading(truth, isNamed)}
              </th>
              {row.map((count, predicted) => {
                if (count === 0)
                  return (
                    <td key={predicted} class="none">
                      0
                    </td>
                  );
                const isRight = truth === predicted;
                const label = (isRight ? text.rightCell : text.cell)({
                  count: whole(count),
                  truth: names[truth],
                  predicted: names[predicted],
                });
                return (
                  <td
                    key={predicted}
                    class={isRight ? "right" : "wrong"}
                    style={{ background: shade(isRight, count / total) }}
                  >
                    <Menu button={count < 1e5 ? count : compact(count)} label={label}>
                      {() => (
                        <CellExamples judged={judged} cell={[truth, predicted]} title={label} />
                      )}
                    </Menu>
                  </td>
                );
              })}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** Counts shrink rather than run together. Too small to read, they leave their shade alone. */
function Fitted({ judged, confusion, inert }: ConfusionProps & { inert: boolean }) {
  const [frame, { width }] = useSize();
  // A row's total does not change with training, so the size holds still during Play.
  const digitsInARow = useComputed(() => {
    const totals = confusion.value?.counts.map((row) => row.reduce((a, b) => a + b, 0)) ?? [];
    return totals.length * (Math.min(String(Math.max(...totals)).length, 5) + 0.4);
  }).value;
  const fontBeside = (headings: number) => (width - headings) / (0.62 * digitsInARow);
  const areFew = useComputed(() => (confusion.value?.names.length ?? 0) <= FEW_CLASSES).value;
  const isNamed =
    areFew &&
    summary.value.task === "classes" &&
    fontBeside(NAMES_WIDTH * textScale.value) >= ROOMY_FONT * textScale.value;
  const font = fontBeside(isNamed ? NAMES_WIDTH * textScale.value : 26);
  const style = { "--largest-font": `${font < SMALLEST_FONT ? 0 : Math.min(font, 20)}px` };
  return (
    <div ref={frame} class="confusion-fitted" style={style} inert={inert}>
      <Matrix judged={judged} confusion={confusion} isNamed={isNamed} />
    </div>
  );
}

/** The live confusion matrix of one model. It is absent for a regression. */
export function ConfusionMatrix({
  model,
  hasThreshold,
}: Pick<JudgedModel, "model" | "hasThreshold">) {
  const text = confusionText.value;
  const { parts } = shellText.value;
  const part = judgedPart.value;
  const judged = part && summary.value.task !== "values" ? { model, part } : undefined;
  const confusion = useView("confusion", judged && [judged]);
  const classes = useComputed(() => confusion.value?.names.length ?? 0).value;
  if (!judged || classes === 0) return null;
  // The panel has no room for cells that fit a finger.
  const isEnlargeable = coarsePointer.value;
  const matrix = <Matrix judged={judged} confusion={confusion} />;
  return (
    <section class="confusion-box" aria-label={text.confusion}>
      <div class="row">
        <h3>{text.confusion}</h3>
        <Menu button="%" dropdown label={text.details} opens={["threshold"]} class="push">
          {() => (
            <>
              <Segmented
                label={text.part}
                value={judged.part}
                options={Object.fromEntries(partsInUse.value.map((part) => [part, parts[part]]))}
                onChange={(part) => {
                  chosenPart.value = part;
                }}
              />
              <Ratios hasThreshold={hasThreshold} judged={judged} confusion={confusion} />
              {classes > FEW_CLASSES && matrix}
            </>
          )}
        </Menu>
      </div>
      {classes <= MOST_IN_PANEL && (
        <div class="confusion-frame">
          <Fitted judged={judged} confusion={confusion} inert={isEnlargeable} />
          <small class="confusion-axes">
            <b>{parts[judged.part]}</b> · {text.axes}
          </small>
          {hasThreshold && movedThreshold.value && (
            <small class="confusion-axes">
              {text.threshold} <b>{movedThreshold.value}</b>
            </small>
          )}
          {isEnlargeable && (
            <Menu button={null} label={`${text.confusion}, ${text.axes}`} class="enlarge">
              {() => matrix}
            </Menu>
          )}
        </div>
      )}
    </section>
  );
}
