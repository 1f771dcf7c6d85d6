// Opening lessons, moving between their steps, and leaving them.
import { computed } from "@preact/signals";
import type { Activity, Control } from "../../pkg/ardoise.js";
import { language } from "../i18n/language";
import { openDocument } from "../state/autosave";
import { landscapeOpen } from "../state/calculation";
import { call, send } from "../state/engine";
import { lessonPlace, noteProgress, progressOf } from "../state/lesson";
import { select } from "../state/selection";
import { LESSONS } from "./index";
import type { Lesson } from "./types";

const CONTROLS: Control[] = [
  "boards",
  "model",
  "data",
  "layers",
  "weights",
  "learn",
  "play",
  "rewind",
  "rate",
  "restart",
  "settings",
  "calculation",
];

/** Nothing if the document names a lesson or a step that this version does not have. */
export const current = computed(() => {
  const lesson = LESSONS.find(({ id }) => id === lessonPlace.value?.id);
  const at = lessonPlace.value?.step ?? 0;
  return lesson?.steps[at] && { lesson, at, step: lesson.steps[at] };
});

function activityOf(lesson: Lesson, at: number): Activity {
  const { goal, shows = [] } = lesson.steps[at];
  return {
    title: lesson.title[language.value],
    instructions: "",
    goal,
    hidden: CONTROLS.filter((control) => ![...lesson.shows, ...shows].includes(control)),
    locked: [],
    lesson: { id: lesson.id, step: at },
  };
}

/** The step whose starting document this one works on. */
function baseOf(lesson: Lesson, at: number): number {
  return at === 0 || lesson.steps[at].start ? at : baseOf(lesson, at - 1);
}

/** Opens the step on its starting document, or the earlier step that it builds on. */
async function openAfresh(lesson: Lesson, wanted: number) {
  const at = baseOf(lesson, wanted);
  const { start = [], selects } = lesson.steps[at];
  const text = await call("compose", [...start, { setActivity: activityOf(lesson, at) }]);
  if (text === undefined) return;
  // A lesson takes one place on the shelf, or its steps would push the pupil's own work off it.
  await (current.value?.lesson === lesson ? send({ open: text }) : openDocument(text));
  select(selects);
  landscapeOpen.value = false;
  noteProgress(lesson.id, { step: at });
}

export async function goToStep(lesson: Lesson, at: number) {
  const now = current.value;
  if (now?.lesson !== lesson || baseOf(lesson, now.at) !== baseOf(lesson, at)) {
    return openAfresh(lesson, at);
  }
  send("pause");
  await send({ setActivity: activityOf(lesson, at) });
  noteProgress(lesson.id, { step: at });
}

export async function redoStep(lesson: Lesson, at: number) {
  await openAfresh(lesson, at);
  const { reached } = progressOf(lesson.id);
  noteProgress(lesson.id, { reached: { ...reached, [at]: false, [baseOf(lesson, at)]: false } });
}

export const stepsReached = (lesson: Lesson) =>
  lesson.steps.filter((_, at) => progressOf(lesson.id).reached[at]).length;

/** Goes on where the pupil stopped, or starts a finished lesson again. */
export async function openLesson(lesson: Lesson) {
  if (stepsReached(lesson) === lesson.steps.length) {
    await openAfresh(lesson, 0);
    noteProgress(lesson.id, { guesses: {}, reached: {} });
  } else if (current.value?.lesson !== lesson) {
    const { step } = progressOf(lesson.id);
    await openAfresh(lesson, lesson.steps[step] ? step : 0);
  }
}

export function noteGuess(lesson: Lesson, at: number, choice: number) {
  noteProgress(lesson.id, { guesses: { ...progressOf(lesson.id).guesses, [at]: choice } });
}

export function noteReached(lesson: Lesson, at: number) {
  const { reached } = progressOf(lesson.id);
  if (reached[at]) return;
  noteProgress(lesson.id, { reached: { ...reached, [at]: true } });
  if (stepsReached(lesson) === lesson.steps.length) noteProgress(lesson.id, { finished: true });
}

/** The work stays, and every control comes back. */
export const leaveLesson = () => send({ setActivity: null });
