// What a score has to beat: always giving the commonest training answer, or the mean.
import { computed, effect } from "@preact/signals";
import type { PartResult } from "../../../pkg/ardoise.js";
import { percent, significant, visible } from "../../i18n/numbers";
import { resultsText, shellText } from "../../i18n/texts";
import { useAnswer, watch } from "../../state/engine";
import { summary, training } from "../../state/frame";
import { className } from "../AnswerLabel";
import { PARTS } from "../parts";

export const figure = ({ count, correct, meanError = 0 }: PartResult) =>
  correct === undefined ? significant(meanError, 3) : percent(correct / count);

const loss = computed(() => training.value.loss);

/** Training does not move it, so it is not fetched again in each frame of Play. */
const useBaseline = () =>
  useAnswer("baseline", [], (args, deliver) =>
    effect(() => loss.value && watch("baseline", args, deliver, "data")),
  ).value;

/** A figure for each part, in the order of the scores beside it. */
export function Baseline({ asError }: { asError?: boolean }) {
  const text = resultsText.value;
  const { task } = summary.value;
  const baseline = useBaseline();
  if (!baseline) return null;
  const { answer, results, errors } = baseline;
  const figures = PARTS.flatMap((part, at) => {
    const [result, error] = [results[at], errors[at]];
    const shown = asError ? error !== undefined && visible(error) : result && figure(result);
    return shown ? [{ part, shown }] : [];
  });
  if (figures.length === 0) return null;
  const name = task === "classes" ? className(answer[0]) : answer.join("");
  return (
    <small class="baseline" title={text.baselineHint}>
      {task === "values" ? text.alwaysMean : text.always({ name })}
      {figures.map(({ part, shown }, at) => (
        <span key={part}>
          {at > 0 ? " · " : " "}
          {shellText.value.parts[part]}&nbsp;<b>{shown}</b>
        </span>
      ))}
    </small>
  );
}
