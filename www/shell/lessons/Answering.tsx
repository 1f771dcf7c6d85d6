// How a pupil answers each kind of question, and learns whether it was right.
import { useLayoutEffect, useState } from "preact/hooks";
import type { PupilAnswer, Standing, StepWords } from "../../../pkg/ardoise.js";
import { significant } from "../../i18n/numbers";
import { lessonsText } from "../../i18n/texts";
import { unbroken } from "../../i18n/unbroken";
import { Icon } from "../../ui/Icon";
import { typedNumber } from "../../ui/typedNumber";
import { noteAnswer, unconfirmed } from "./course";

const LONGEST_ANSWER = 1000;

export interface StepProps extends Standing {
  text: StepWords;
}

export function answerInWords(answer: PupilAnswer, choices: string[]) {
  if ("choice" in answer) return choices[answer.choice];
  return "number" in answer ? significant(answer.number, 6) : answer.text;
}

const submitting = (submit: () => void) => (event: Event) => {
  event.preventDefault();
  submit();
};

const Confirm = ({ disabled }: { disabled: boolean }) => (
  <button type="submit" disabled={disabled}>
    {lessonsText.value.confirm}
  </button>
);

/** Going on or handing in must not lose an answer that the pupil believes they have given. */
function useUnconfirmed(given: unknown, submit: () => void) {
  useLayoutEffect(() => {
    if (given === undefined) return;
    unconfirmed.value = submit;
    return () => {
      unconfirmed.value = undefined;
    };
  }, [given]);
}

/** A prediction takes one press. An answer that earns a point is confirmed, for it is final. */
function Choices({ at, text, asksAfter }: StepProps) {
  const [chosen, choose] = useState<number>();
  const submit = () => noteAnswer(at, { choice: chosen ?? 0 });
  useUnconfirmed(chosen, submit);
  const toggle = (index: number) => choose(index === chosen ? undefined : index);
  const buttons = text.choices.map((choice, index) => (
    <button
      key={index}
      type="button"
      aria-pressed={asksAfter ? index === chosen : undefined}
      onClick={() => (asksAfter ? toggle(index) : noteAnswer(at, { choice: index }))}
    >
      {index === chosen && <Icon name="check" />}
      {unbroken(choice) || index + 1}
    </button>
  ));
  return (
    <form class="choices" onSubmit={submitting(submit)}>
      {buttons}
      {asksAfter && <Confirm disabled={chosen === undefined} />}
    </form>
  );
}

function NumberAnswer({ at, within }: StepProps) {
  const text = lessonsText.value;
  const [typed, setTyped] = useState("");
  function submit() {
    const number = typedNumber(typed);
    if (number !== undefined) noteAnswer(at, { number });
  }
  useUnconfirmed(typed.trim() || undefined, submit);
  return (
    <form class="answer-form" onSubmit={submitting(submit)}>
      <input
        aria-label={text.yourAnswer}
        autocomplete="off"
        size={8}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <Confirm disabled={!typed.trim()} />
      {!!within && <small>{text.within({ margin: significant(within, 6) })}</small>}
    </form>
  );
}

/** Saved as it is typed. */
function TextAnswer({ at, answer, onEnd }: StepProps & { onEnd?(): void }) {
  const [typed = answer ? answerInWords(answer, []) : "", setTyped] = useState<string>();
  return (
    <form class="answer-form" onSubmit={submitting(() => onEnd?.())}>
      <textarea
        aria-label={lessonsText.value.yourAnswer}
        rows={3}
        maxLength={LONGEST_ANSWER}
        value={typed}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          noteAnswer(at, { text: currentTarget.value });
        }}
      />
      {onEnd && <Confirm disabled={!typed.trim()} />}
    </form>
  );
}

/** `onEnd` asks the pupil to say when their free text is whole. */
export function Answering(props: StepProps & { onEnd?(): void }) {
  const Fields = { choice: Choices, number: NumberAnswer, text: TextAnswer };
  const Field = props.question && Fields[props.question];
  return Field ? <Field {...props} /> : null;
}

export function Verdict({ right, rightAnswer, asksAfter, text: { choices } }: StepProps) {
  const text = lessonsText.value;
  if (!rightAnswer) return null;
  const praise = asksAfter ? text.wellAnswered : text.wellGuessed;
  const answer = answerInWords(rightAnswer, choices);
  return <b>{right ? praise : unbroken(text.answerWas({ answer }))} </b>;
}
