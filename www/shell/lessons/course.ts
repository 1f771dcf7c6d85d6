// Asks the engine to open a lesson, move through it, and leave it.
import { effect, signal } from "@preact/signals";
import type { LessonMove, PupilAnswer, Standing } from "../../../pkg/ardoise.js";
import { lessonsText } from "../../i18n/texts";
import { inTurn } from "../../state/autosave";
import { landscapeOpen } from "../../state/calculation";
import { call, perform, watch } from "../../state/engine";
import { steady } from "../../state/frame";
import { later, reportUnfetched } from "../../state/later";
import { notify } from "../../state/notices";
import { select } from "../../state/selection";
import { lessonWrittenFor } from "../../state/view";
import { askWhy } from "../../state/why";
import { openDocument } from "../../state/work";

const builtInWords = later(() => import("./words"));

const latest = signal<Standing>();

effect(() =>
  watch("lessonStanding", [], (answer) => {
    latest.value = answer;
    lessonWrittenFor.value = answer?.view;
  }),
);

export const current = steady(() => latest.value);

function showStart() {
  select(current.value?.selects);
  landscapeOpen.value = false;
  askWhy(undefined);
}

/** Each move is chosen from what the one before has left on screen. */
const move = (choose: (now: Standing) => LessonMove | false) =>
  inTurn(async () => {
    const before = current.value;
    const wanted = before && choose(before);
    if (!wanted || !(await perform("moveInLesson", wanted))) return;
    const isReset = wanted === "reset" && !before.resetKeepsWork;
    if (isReset || current.value?.base !== before.base) showStart();
  });

/** Confirms the answer that is chosen or typed on screen, while there is one. */
export const unconfirmed = signal<() => void>();

export function goToStep(goTo: number) {
  if (goTo !== current.peek()?.at) unconfirmed.peek()?.();
  return move(() => ({ goTo }));
}
export const redoStep = () => move(() => "reset");
export const noteAnswer = (step: number, answer: PupilAnswer) =>
  move(() => ({ answer: { step, answer } }));
export const noteReached = (reach: number) => move(() => ({ reach }));

/** Each taking of a lesson is a piece of work of its own. One that is under way goes on. */
export async function openLesson(id: string) {
  if (current.value?.lesson === id && current.value.done.includes(false)) return;
  const code = await builtInWords.fetch().catch(reportUnfetched);
  if (!code) return;
  const words = code.wordsOf(id);
  if (!words) return notify(() => lessonsText.value.unknown({ id: id.slice(0, 64) }), true);
  const text = await call("lessonOpening", id, words.title);
  if (text && (await openDocument(text, `lesson:${id}`))) showStart();
}

/** Play goes on in a copy, and the lesson keeps its progress. */
export async function leaveLesson() {
  const text = await call("withoutLesson");
  if (text) await openDocument(text);
}
