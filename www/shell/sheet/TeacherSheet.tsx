// A lesson on paper, with its answers.
import type { ComponentChildren } from "preact";
import type {
  Lesson,
  LessonStep,
  NumberKey,
  PupilAnswer,
  StepWords,
} from "../../../pkg/ardoise.js";
import { significant } from "../../i18n/numbers";
import { editorText, lessonsText, teacherSheetText } from "../../i18n/texts";
import { unbroken } from "../../i18n/unbroken";
import { LESSON } from "../files/arrival";
import { conditionInWords } from "../lessons/conditions";
import { valueInWords } from "../lessons/editor/NumberKeyFields";
import type { Piece } from "../lessons/markup";
import { drawBlocks } from "../lessons/Prose";
import { wordsFor } from "../lessons/words";
import { publicAddress } from "../share/links";
import { quotedFigure } from "./quoted";

export interface SheetData {
  lesson: Lesson;
  /** For each step, the right answer if it is the same for every pupil. */
  keys: (PupilAnswer | undefined)[];
}

const Row = ({ name, children }: { name: string; children: ComponentChildren }) => (
  <div class="sheet-row">
    <dt>{name}</dt>
    <dd>{children}</dd>
  </div>
);

/** Lettered as a learning platform reports them. */
const Choices = ({ choices }: { choices: string[] }) => (
  <ol type="a">
    {choices.map((choice, at) => (
      <li key={at}>{unbroken(choice)}</li>
    ))}
  </ol>
);

function numberAnswer({ of, after, within }: NumberKey, key: PupilAnswer | undefined) {
  const text = teacherSheetText.value;
  const margin = within ? `± ${significant(within, 6)}` : "";
  const value = key && "number" in key ? `${significant(key.number, of ? 6 : 15)} ${margin}` : "";
  if (!of) return value ? <b>{value}</b> : text.unmarked;
  const name = valueInWords(of);
  if (after === undefined) return `${text.ownValue({ name })} ${margin && `(${margin})`}`;
  return (
    <>
      <b>{value}</b> {text.valueAfter({ name, steps: after })}
    </>
  );
}

interface StepProps {
  lesson: Lesson;
  step: LessonStep;
  words: StepWords;
  answerKey: PupilAnswer | undefined;
}

function Step({ lesson, step, words, answerKey }: StepProps) {
  const [text, lessons] = [teacherSheetText.value, lessonsText.value];
  function drawn(piece: Piece) {
    if (piece.kind === "text") return unbroken(piece.text);
    if (piece.kind === "link") {
      return piece.text === piece.address ? piece.text : `${piece.text} (${piece.address})`;
    }
    if (piece.kind !== "figure") return <b>{piece.text}</b>;
    const isFigure = step.figures?.some((name) => name === piece.text);
    return isFigure ? <u>{quotedFigure(lesson.id, step.id, piece.text)}</u> : `{${piece.text}}`;
  }
  const prose = (name: string, said: string) =>
    said && <Row name={name}>{drawBlocks(said, drawn)}</Row>;
  const goal = new Set(step.goal?.map((condition) => conditionInWords(condition).words));
  const question = Boolean(step.choices || step.number || step.freeText) && (
    <>
      <Row name={step.asksAfter ? lessons.question : lessons.predict}>
        {drawBlocks(words.predict, drawn)}
        {words.choices.length > 0 && <Choices choices={words.choices} />}
      </Row>
      <Row name={text.answer}>
        {step.number && numberAnswer(step.number, answerKey)}
        {step.answer && (
          <b>{`${"abcdefgh"[step.answer - 1]}. ${unbroken(words.choices[step.answer - 1])}`}</b>
        )}
        {!step.number && !step.answer && (step.freeText ? text.freeText : text.unmarked)}
      </Row>
    </>
  );
  return (
    <section>
      <h3>
        {lessons.part({ number: lesson.steps.indexOf(step) + 1 })}{" "}
        {!step.start && <small>{editorText.value.carried}</small>}
      </h3>
      <dl>
        {!step.asksAfter && question}
        {prose(lessons.task, words.task)}
        {goal.size > 0 && <Row name={lessons.goal}>{[...goal].join("\n")}</Row>}
        {step.asksAfter && question}
        {prose(step.asksAfter ? editorText.value.explanation : lessons.observe, words.observe)}
      </dl>
    </section>
  );
}

export function TeacherSheet({ lesson, keys }: SheetData) {
  const [text, lessons, editor] = [teacherSheetText.value, lessonsText.value, editorText.value];
  const words = wordsFor(lesson);
  const [address, query] = [publicAddress(), `?${LESSON}=${lesson.id}`];
  const hasFigures = lesson.steps.some((step) => step.figures?.length);
  return (
    <article class="teacher-sheet">
      <header>
        <small>Ardoise · {text.sheet.name}</small>
        <h2>{unbroken(words.title) || lessons.lesson}</h2>
        <dl>
          {words.teaches && <Row name={text.teaches}>{unbroken(words.teaches)}</Row>}
          {lesson.level && <Row name={editor.level}>{lessons.levels[lesson.level]}</Row>}
          <Row name={text.duration}>{lessons.minutes({ count: lesson.minutes })}</Row>
          {!lesson.words && (
            <Row name={text.address}>
              {address ? address + query : text.afterAddress({ query })}
            </Row>
          )}
        </dl>
      </header>
      {lesson.steps.map((step, at) => (
        <Step
          key={step.id}
          lesson={lesson}
          step={step}
          words={words.steps[step.id]}
          answerKey={keys[at]}
        />
      ))}
      <footer>
        {text.points} {hasFigures && (lesson.words ? text.ownFigures : text.figures)}
      </footer>
    </article>
  );
}
