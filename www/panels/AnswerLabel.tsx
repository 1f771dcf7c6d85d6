import { nameOf } from "../i18n/names";
import { significant } from "../i18n/numbers";
import { summary } from "../state/frame";
import { ClassMark } from "../ui/ClassMark";
import "./answer-label.css";

export const className = (index: number) => nameOf(summary.value.classNames[index]);

export function answerName(answer: number[]) {
  const { task } = summary.value;
  if (task === "classes") return className(answer[0]);
  return answer.map((value) => significant(value, 6)).join(task === "bits" ? " " : " ; ");
}

/** A class with its mark, or the values of the outputs. */
export function AnswerLabel({ answer }: { answer: number[] }) {
  const { task } = summary.value;
  const name = answerName(answer);
  return (
    <span class="answer-label">
      {task === "classes" && <ClassMark index={answer[0]} />}
      <span class={/\d/.test(name) ? "whole" : undefined}>{name}</span>
    </span>
  );
}
