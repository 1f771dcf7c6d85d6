// The page's copy of the lesson that is being written, so that typing never waits for the engine.
import { signal } from "@preact/signals";
import type {
  Lesson,
  LessonEdit,
  LessonStep,
  LessonWords,
  StepWords,
} from "../../../../pkg/ardoise.js";
import { editorText } from "../../../i18n/texts";
import { call } from "../../../state/engine";
import { announce, dropTopic } from "../../../state/notices";
import { newId } from "../../../state/shelf";
import { chooseView } from "../../../state/view";
import { openDocument } from "../../../state/work";
import { wordsOf } from "../words";

export type Draft = Lesson & { words: LessonWords };

export const draft = signal<Draft>();
/** The id of the step in the form. */
export const chosen = signal<string>();
/** Counts the edits that may have changed what a step starts from. */
export const reshapings = signal(0);

let underWay = 0;

/** An answer that later edits have overtaken would take back what was typed since. */
export async function readDraft(after?: Promise<unknown>) {
  underWay++;
  await after;
  const outline = await call("lessonOutline", undefined);
  if (--underWay === 0) draft.value = outline as Draft | undefined;
}

async function send(edit: LessonEdit) {
  dropTopic("draft");
  const sent = call("editLesson", edit);
  await readDraft(sent);
  return sent;
}

/** An edit of the steps or their starts. With `said`, or if it costs a goal, it can be taken back. */
export async function reshape(edit: LessonEdit, said?: "removed" | "startChanged") {
  const hasLost = await send(edit);
  reshapings.value++;
  const news = hasLost ? "lost" : said;
  if (hasLost === undefined || !news) return;
  const action = { label: () => editorText.value.takeBack, run: () => void reshape("takeBack") };
  announce({ topic: "draft", text: () => editorText.value[news], action, lasting: hasLost });
}

type About = Extract<LessonEdit, { about: unknown }>["about"];

export function describe(change: Partial<About>) {
  const now = draft.peek() as Draft;
  const { title, teaches = "" } = now.words;
  const about = {
    title,
    teaches,
    level: now.level,
    minutes: now.minutes,
    view: now.view ?? "full",
    ...change,
  };
  const words = { ...now.words, title: about.title, teaches: about.teaches };
  draft.value = { ...now, level: about.level, minutes: about.minutes, view: about.view, words };
  send({ about });
}

export function rewrite(id: string, change: Partial<LessonStep>, wording: Partial<StepWords> = {}) {
  const now = draft.peek() as Draft;
  const steps = now.steps.map((step) => (step.id === id ? { ...step, ...change } : step));
  const words = { ...now.words.steps[id], ...wording };
  draft.value = {
    ...now,
    steps,
    words: { ...now.words, steps: { ...now.words.steps, [id]: words } },
  };
  send({ step: { step: steps.find((step) => step.id === id) as LessonStep, words } });
}

/** Back to the editor, at the step that was being tried. */
export function endTrial(step: string) {
  chosen.value = step;
  call("editLesson", { showStart: step });
}

/** Each lesson that is written is a piece of work of its own. */
async function openDraft(text: string | undefined) {
  if (text && (await openDocument(text))) chooseView("full");
}

export const writeLesson = async () => openDraft(await call("newLesson", `own-${newId()}`));

/** A built-in lesson, in the reader's language, or else the open one. */
export const duplicateLesson = async (id?: string) =>
  openDraft(await call("lessonCopy", `own-${newId()}`, id, id ? wordsOf(id) : undefined));
