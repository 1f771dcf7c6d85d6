import { nameOf } from "../i18n/names";
import { significant } from "../i18n/numbers";
import { quotedToken, tokenName } from "../i18n/tokens";
import { summary, traits } from "../state/frame";
import { ClassMark } from "../ui/ClassMark";
import "./answer-label.css";

export function className(index: number) {
  const name = nameOf(summary.value.classNames[index]);
  return traits.value.isText ? tokenName(name) : name;
}

/** For a sentence, where a letter or a comma would be lost without quotation marks. */
export const quotedClassName = (index: number) =>
  traits.value.isText ? quotedToken(nameOf(summary.value.classNames[index])) : className(index);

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
