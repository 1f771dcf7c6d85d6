// The class as a table, for the screen and for a spreadsheet alike.
import { computed, signal } from "@preact/signals";
import type { Marking, PupilAnswer, StepMark, StepWords } from "../../../pkg/ardoise.js";
import { language } from "../../i18n/language";
import { moment, significant } from "../../i18n/numbers";
import { classText, editorText } from "../../i18n/texts";
import { conditionInWords } from "../lessons/conditions";
import { plainText } from "../lessons/markup";
import { wordsFor } from "../lessons/words";
import { copy, type Pupil, pupils } from "./roll";

export interface Cell {
  /** What is sorted and exported. */
  value: string | number;
  isRight?: boolean;
}

export interface Column {
  key: string;
  kind: "name" | "mark" | "answer" | "goal" | "notes";
  heading: string;
  /** The question, or the goal. */
  detail?: string;
  /** Whether a spreadsheet needs a second column, to say if the answer is right. */
  hasKey?: boolean;
  cell(pupil: Pupil): Cell;
}

/** Moodle names a pupil's folder `Name_123_assignsubmission_file`. */
export const platformName = ({ path }: Pupil) => path.match(/([^/]+)_\d+_assignsubmission_/)?.[1];

const fileStem = (path: string) => path.replace(/^.*\.zip\/|(\.ardoise)?\.\w+$/gi, "");

export const nameOf = (pupil: Pupil) =>
  pupil.handIn.signature?.name ??
  platformName(pupil) ??
  (fileStem(pupil.path) || classText.value.unnamed({ number: pupil.id }));

/** Nothing while it is still that of another copy. */
export const markingOf = ({ handIn, markedAgainst }: Pupil): Marking | undefined =>
  markedAgainst === copy.value ? handIn.marking : undefined;

export function answerValue(answer: PupilAnswer | undefined, words: StepWords | undefined) {
  if (!answer) return "";
  if ("choice" in answer) return plainText(words?.choices[answer.choice] ?? `${answer.choice + 1}`);
  return "number" in answer ? answer.number : answer.text;
}

export const inWords = (value: Cell["value"]) =>
  typeof value === "number" ? significant(value, 10) : value;

/** The steps of the teacher's copy, each with its words. */
export const steps = computed(() => {
  const lesson = copy.value?.lesson;
  const words = lesson && wordsFor(lesson).steps;
  return lesson?.steps.map((step) => ({ ...step, words: words?.[step.id] })) ?? [];
});

/** What differs from the teacher's copy. */
export function changesOf(pupil: Pupil) {
  const [text, marking, lesson] = [classText.value, markingOf(pupil), pupil.handIn.lesson];
  if (!copy.value || pupil.markedAgainst !== copy.value) return [];
  if (!marking) return [lesson ? text.otherLesson({ title: lesson.title }) : text.noLesson];
  const ofStep = ({ lessonChanged, changed }: StepMark, at: number) => {
    const names = changed.map((control) => editorText.value.controlNames[control]);
    if (lessonChanged) names.unshift(text.theLesson);
    return names.length > 0 ? text.changedIn({ number: at + 1, what: names.join(", ") }) : [];
  };
  const changes = marking.steps.flatMap(ofStep);
  const isUnplaced = marking.lessonChanged && !marking.steps.some((step) => step.lessonChanged);
  return isUnplaced ? [text.lessonChanged, ...changes] : changes;
}

export const flagged = computed(
  () => pupils.value.filter((pupil) => changesOf(pupil).length > 0).length,
);

const collator = computed(
  () => new Intl.Collator([language.value, "en"], { numeric: true, sensitivity: "base" }),
);

/** Two pupils of one name, or two tries of one pupil: only the teacher can tell. */
const namesakes = computed(() => {
  const { compare } = collator.value;
  const named = pupils.value.map((pupil) => ({ id: pupil.id, name: nameOf(pupil) }));
  named.sort((a, b) => compare(a.name, b.name));
  const isLike = (name: string, at: number) => named[at] && compare(name, named[at].name) === 0;
  const twins = named.filter(({ name }, at) => isLike(name, at - 1) || isLike(name, at + 1));
  return new Set(twins.map(({ id }) => id));
});

/** What is worth knowing, and is no fault. */
export function remarksOn(pupil: Pupil) {
  const [text, { signature }] = [classText.value, pupil.handIn];
  const marks = markingOf(pupil)?.steps ?? [];
  const remarks = marks.flatMap(({ claimed, goal }, at) =>
    claimed && goal === false ? text.notConfirmed({ number: at + 1 }) : [],
  );
  const parts = marks.flatMap(({ ownData }, at) => (ownData ? at + 1 : []));
  if (parts.length > 0)
    remarks.push(text.ownData({ count: parts.length, parts: parts.join(", ") }));
  if (!signature) return [text.unsigned, ...remarks];
  const hasNamesake = namesakes.value.has(pupil.id);
  return hasNamesake ? [text.sameName({ when: moment(signature.at) }), ...remarks] : remarks;
}

function stepColumns(step: (typeof steps.value)[number], at: number): Column[] {
  const [text, number] = [classText.value, at + 1];
  const markOf = (pupil: Pupil) => markingOf(pupil)?.steps[at];
  const answer: Column = {
    key: `answer ${at}`,
    kind: "answer",
    heading: text[step.isGuess ? "guessOf" : "answerOf"]({ number }),
    detail: plainText(step.words?.predict ?? ""),
    hasKey: step.question !== "text",
    cell: (pupil) => ({
      value: answerValue(markOf(pupil)?.answer, step.words),
      isRight: markOf(pupil)?.right,
    }),
  };
  const goal: Column = {
    key: `goal ${at}`,
    kind: "goal",
    heading: text.goalOf({ number }),
    detail: step.goal.map((condition) => conditionInWords(condition).words).join(" · "),
    cell(pupil) {
      const mark = markOf(pupil);
      if (mark?.goal === undefined) return { value: "" };
      const isRight = mark.goal && mark.changed.length === 0;
      return { value: Number(isRight), isRight };
    },
  };
  const both = [...(step.question ? [answer] : []), ...(step.goal.length > 0 ? [goal] : [])];
  return step.isGuess ? both : both.reverse();
}

export const columns = computed((): Column[] => {
  const text = classText.value;
  const own = (kind: "name" | "mark" | "notes", value: (pupil: Pupil) => Cell["value"]) => ({
    key: kind,
    kind,
    heading: text[kind],
    cell: (pupil: Pupil) => ({ value: value(pupil) }),
  });
  return [
    own("name", nameOf),
    ...(copy.value ? [own("mark", (pupil) => markingOf(pupil)?.earned ?? "")] : []),
    own("notes", (pupil) => [...changesOf(pupil), ...remarksOn(pupil)].join(" ")),
    ...steps.value.flatMap(stepColumns),
  ];
});

export const order = signal({ key: "name", isReversed: false });

/** Empty cells come last either way, and equal ones by name and then by time. */
export const sorted = computed(() => {
  const [{ key, isReversed }, { compare }] = [order.value, collator.value];
  const column = columns.value.find((one) => one.key === key) ?? columns.value[0];
  const byValue = (a: Cell["value"], b: Cell["value"]) => {
    if (a === "" || b === "") return Number(a === "") - Number(b === "");
    const sign = typeof a === "number" && typeof b === "number" ? a - b : compare(`${a}`, `${b}`);
    return isReversed ? -sign : sign;
  };
  const rows = pupils.value.map((pupil) => ({
    pupil,
    value: column.cell(pupil).value,
    name: nameOf(pupil),
    at: pupil.handIn.signature?.at ?? 0,
  }));
  rows.sort((a, b) => byValue(a.value, b.value) || compare(a.name, b.name) || a.at - b.at);
  return rows.map(({ pupil }) => pupil);
});
