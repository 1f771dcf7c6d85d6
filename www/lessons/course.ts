// Opening lessons, moving between their steps, and leaving them.
import { computed } from "@preact/signals";
import type { LessonPlace } from "../../pkg/ardoise.js";
import { language } from "../i18n/language";
import { inTurn } from "../state/autosave";
import { landscapeOpen } from "../state/calculation";
import { call, send } from "../state/engine";
import { goalHolds, lessonPlace } from "../state/lesson";
import { select } from "../state/selection";
import { openDocument } from "../state/work";
import { LESSONS } from "./index";
import { activityOf, baseOf } from "./steps";
import type { Lesson, LessonStep } from "./types";

export interface Standing {
  lesson: Lesson;
  at: number;
  step: LessonStep;
  /** For each step: the choice that the pupil predicted, and whether the goal was reached. */
  guesses: (number | null)[];
  reached: boolean[];
}

/** Nothing if the document names a lesson or a step that this version does not have. */
export const current = computed((): Standing | undefined => {
  const place = lessonPlace.value;
  const lesson = LESSONS.find(({ id }) => id === place?.id);
  const step = place && lesson?.steps[place.step];
  if (!lesson || !step) return undefined;
  const guesses = lesson.steps.map((_, at) => place.guesses?.[at] ?? null);
  const reached = lesson.steps.map((_, at) => place.reached?.[at] ?? false);
  return { lesson, at: place.step, step, guesses, reached };
});

/** Each move rewrites the whole progress, so it waits to see what the one before has left. */
const inOrder = (move: (now: Standing) => Promise<unknown> | false) =>
  inTurn(async () => current.value && move(current.value));

const activityAt = (lesson: Lesson, place: Partial<LessonPlace>) =>
  activityOf(lesson, { id: lesson.id, step: 0, ...place }, language.value);

const note = (lesson: Lesson, change: Partial<LessonPlace>) =>
  send({ setActivity: activityAt(lesson, { ...lessonPlace.value, ...change }) });

const replaced = <T>(list: T[], at: number, value: T) =>
  list.map((old, index) => (index === at ? value : old));

/** Opens a step on its starting document. */
async function startStep(
  lesson: Lesson,
  place: Partial<LessonPlace>,
  open = (text: string) => send({ open: text }),
) {
  const { start = [], selects } = lesson.steps[place.step ?? 0];
  const text = await call("compose", [...start, { setActivity: activityAt(lesson, place) }]);
  if (text === undefined || !(await open(text))) return;
  select(selects);
  landscapeOpen.value = false;
}

/** A step that builds on an earlier one, whose work is not there, leads to that one. */
export const goToStep = (wanted: number) =>
  inOrder(({ lesson, at }) => {
    const base = baseOf(lesson, wanted);
    if (base !== baseOf(lesson, at)) return startStep(lesson, { ...lessonPlace.value, step: base });
    send("pause");
    return note(lesson, { step: wanted });
  });

export const redoStep = () =>
  inOrder(async ({ lesson, at, step, reached }) => {
    if (!step.reset) {
      const left = reached.map((is, other) => is && baseOf(lesson, other) !== baseOf(lesson, at));
      return startStep(lesson, { ...lessonPlace.value, step: baseOf(lesson, at), reached: left });
    }
    send("pause");
    return (await send(step.reset)) && note(lesson, { reached: replaced(reached, at, false) });
  });

/** Each taking of a lesson is a piece of work of its own. One that is under way goes on. */
export async function openLesson(lesson: Lesson) {
  if (current.value?.lesson === lesson && current.value.reached.includes(false)) return;
  await startStep(lesson, {}, (text) => openDocument(text, `lesson:${lesson.id}`));
}

export const noteGuess = (at: number, choice: number) =>
  inOrder(({ lesson, guesses }) => note(lesson, { guesses: replaced(guesses, at, choice) }));

export const noteReached = (at: number) =>
  inOrder((now) => {
    const isMet = now.at === at && (now.step.connectFour || goalHolds.value);
    return isMet && note(now.lesson, { reached: replaced(now.reached, at, true) });
  });

/** Work that an earlier version saved has that version's goal and controls. */
export const renewStep = () => inOrder(({ lesson }) => note(lesson, {}));

/** Play goes on in a copy with every control and no pause, and the lesson keeps its progress. */
export async function leaveLesson() {
  const open = await call("save");
  const text = open && (await call("compose", [{ open }, { setActivity: null }, { setStop: {} }]));
  if (text) await openDocument(text);
}
