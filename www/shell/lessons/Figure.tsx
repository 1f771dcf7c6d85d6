// The figures that a lesson quotes, read from the run and written as their own panels write them.
import type { GoalMeasure, LessonFigure, Part } from "../../../pkg/ardoise.js";
import { fixed, percent, visible, whole } from "../../i18n/numbers";
import { useView } from "../../state/engine";
import { activity, scores, status } from "../../state/frame";
import { readings } from "../../state/lesson";

const { NaN: UNKNOWN } = Number;

const error = (part: Part) => () => visible(scores.value[part]?.error ?? UNKNOWN);
const count = (part: Part) => () => whole(scores.value[part]?.count ?? 0);
const correct = (part: Part) => () => whole(scores.value[part]?.correct ?? UNKNOWN);
const right = (part: Part) => () => {
  const { correct = UNKNOWN, count = 0 } = scores.value[part] ?? {};
  return percent(correct / count);
};

/** A share that the step's goal bounds. */
const bounded = (measure: GoalMeasure) => () => {
  const at = activity.value?.goal.findIndex(
    (one) => "between" in one && one.between.measure === measure,
  );
  return percent(readings.value[at ?? -1]?.value ?? UNKNOWN, 1);
};

const usePadOutput = (output: number) => useView("imagesAnswer", []).value?.bars[output] ?? UNKNOWN;

const FIGURES: Record<LessonFigure, () => string> = {
  step: () => whole(status.value.step),
  epoch: () => whole(status.value.epoch),
  trainError: error("train"),
  validationError: error("validation"),
  testError: error("test"),
  trainCount: count("train"),
  testCount: count("test"),
  trainCorrect: correct("train"),
  testCorrect: correct("test"),
  trainRight: right("train"),
  validationRight: right("validation"),
  testRight: right("test"),
  sensitivity: bounded("sensitivity"),
  specificity: bounded("specificity"),
  firstOutput: () => fixed(usePadOutput(0)),
  secondOutput: () => fixed(usePadOutput(1)),
  probabilityOfZero: () => percent(Math.round(100 * usePadOutput(0)) / 100),
  neighboursCorrect: () =>
    whole(useView("neighbourScores", []).value?.parts.at(-1)?.correct ?? UNKNOWN),
};

export function Figure({ name }: { name: LessonFigure }) {
  const Value = FIGURES[name];
  // It changes in every frame of Play, which a screen reader must not announce.
  return (
    <span class="figure" aria-live="off">
      <Value />
    </span>
  );
}
