import { nameOf } from "../i18n/names";
import { significant } from "../i18n/numbers";
import { summary } from "../state/frame";
import { ClassMark } from "../ui/ClassMark";
import "./answer-label.css";

export const className = (index: number) => nameOf(summary.value.classNames[index]);

/** A class with its mark, or the values of the outputs. */
export function AnswerLabel({ answer }: { answer: number[] }) {
  const { task } = summary.value;
  const name =
    task === "classes"
      ? className(answer[0])
      : answer.map((value) => significant(value, 6)).join(task === "bits" ? " " : " ; ");
  return (
    <span class="answer-label">
      {task === "classes" && <ClassMark index={answer[0]} />}
      <span class={/\d/.test(name) ? "whole" : undefined}>{name}</span>
    </span>
  );
}
