// What a teacher may have forgotten, said before the lesson reaches a class.
import type { LessonStep, StepWords } from "../../../../pkg/ardoise.js";
import { editorText } from "../../../i18n/texts";
import { Advice } from "../../../ui/Panel";
import { draft } from "./draft";

function gapIn({ answer, asksAfter, goal }: LessonStep, { task, predict, choices }: StepWords) {
  if (!task.trim() && !predict.trim() && !goal?.length) return "nothing";
  if (choices.some((choice) => !choice.trim())) return "emptyChoice";
  return choices.length > 0 && asksAfter && !answer ? "noRightChoice" : undefined;
}

export function Gaps() {
  const lesson = draft.value;
  const gaps = lesson?.steps.flatMap((step, at) => {
    const gap = gapIn(step, lesson.words.steps[step.id]);
    return gap ? editorText.value.gaps[gap]({ number: at + 1 }) : [];
  });
  return gaps?.length ? <Advice>{gaps.join(" ")}</Advice> : null;
}
