// Keeps the open piece of work on the shelf as it changes.
import { effect, signal } from "@preact/signals";
import type { Status } from "../../pkg/ardoise.js";
import { shellText, workText } from "../i18n/texts";
import { call, engine } from "./engine";
import { dragging, hurry, isTraining, status } from "./frame";
import { announce, dropTopic, notify } from "./notices";
import { reviewed } from "./review";
import { newId, type Shelved, shelve } from "./shelf";
import { note } from "./visit";

/** A longer document could not be opened again. */
export const MOST_MEGABYTES = 256;
/** Milliseconds between saves: at least, and at most however much the last one cost. */
const REST = { editing: [100, 400], moving: [700, 5000] };
const REST_PER_COST = 20;
/** Milliseconds left to training between two slices of a large document. */
const REST_PER_SLICE = 100;
/** Stands for a long list in a piece, and ends each list that comes after. */
const GAP = "\0";

export interface OpenWork {
  id: string;
  origin?: string;
  /** As it is on the shelf. Work that has never been touched is not there. */
  shelved?: Shelved;
  isTouched: boolean;
}

export const openWork = signal<OpenWork>({ id: newId(), isTouched: false });

/** Why the last changes are not on the shelf. */
let problem: "notSaved" | "tooLargeToSave" | undefined;
/** The revisions that have been dealt with. */
let saved: Pick<Status, "revision" | "editRevision"> | undefined;
let queue: Promise<unknown> = Promise.resolve();
let turns = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
let isSaving = false;
let lastSave = { end: 0, cost: 0 };
let hasAskedToLast = false;

const isAwaited = () => turns > 1;
const hasUnsavedEdit = () => status.peek().editRevision !== saved?.editRevision;

/** Saves and openings take turns, so that a save never lands on the wrong entry. */
export function inTurn<T>(task: () => Promise<T>) {
  turns++;
  const result = queue.then(task).finally(() => turns--);
  queue = result.catch(reportError);
  return result;
}

/** The work as the shelf now has it, or why it does not. */
export async function store(work: Shelved, before?: Shelved) {
  const length = work.pieces.reduce((sum, piece) => sum + piece.length, 0);
  if (length > MOST_MEGABYTES * 2 ** 20) return "tooLargeToSave";
  if (!hasAskedToLast) navigator.storage?.persist?.().catch(() => {});
  hasAskedToLast = true;
  return shelve(work, before).catch(() => "notSaved" as const);
}

/** Whether only a file can keep the last changes. */
export const needsFile = signal(false);

function report(now: typeof problem) {
  needsFile.value = now !== undefined;
  if (!now) dropTopic("storage");
  else if (now !== problem) {
    announce({ topic: "storage", text: () => workText.value[now], lasting: true });
  }
  problem = now;
}

/** The pieces that have changed. Their long lists come in slices, so that no click waits for them. */
async function changedPieces() {
  const answer = await call("savedWork", true);
  if (!answer) return;
  const parts = answer.pieces.map((piece) => piece?.split(GAP));
  const gaps = parts.reduce((sum, texts) => sum + (texts?.length ?? 1) - 1, 0);
  const lists = [""];
  while (lists.length <= gaps) {
    if (hurry.peek() && !document.hidden && !isAwaited()) {
      await new Promise((go) => setTimeout(go, REST_PER_SLICE));
    }
    // Not in order with other calls, one of which may be waiting for this save.
    const more = await engine.call({ method: "moreOfSavedWork", args: [] });
    if (!(more && "value" in more && more.value)) return;
    const [rest, ...next] = String(more.value).split(GAP);
    lists.push(lists.pop() + rest, ...next);
  }
  const fill = (text: string, at: number) => (at === 0 ? text : lists.shift() + text);
  return { ...answer, pieces: parts.map((texts) => texts?.map(fill).join("")) };
}

/** Says whether all that was done to the open work is on the shelf. */
export async function save() {
  if (reviewed.peek()) return !problem;
  const now = status.peek();
  if (now.revision === saved?.revision && !problem) return true;
  const start = performance.now();
  const answer = await changedPieces();
  if (!answer) return false;
  lastSave = { end: performance.now(), cost: performance.now() - start };
  const pieces = answer.pieces.map((piece, at) => piece ?? engine.snapshot[at]);
  engine.snapshot = pieces;
  const { id, origin, shelved, isTouched } = openWork.peek();
  const isStored = pieces.every((piece, at) => piece === shelved?.pieces[at]);
  if (isStored) report(undefined);
  else if (isTouched || answer.touched) {
    const entry = { ...answer.about, id, origin, savedAt: Date.now(), wasReplaced: false };
    const stored = await store({ entry, pieces }, shelved);
    const failure = typeof stored === "string" ? stored : undefined;
    const latest = typeof stored === "string" ? shelved : stored;
    report(failure);
    openWork.value = { id: latest?.entry.id ?? id, origin, shelved: latest, isTouched: true };
    if (latest && latest.entry.id !== id) notify(() => workText.value.forked, true);
    if (latest && latest.entry.id !== shelved?.entry.id) {
      note("work", latest.entry.id);
      note("opened", undefined);
    }
  }
  saved = now;
  return !problem;
}

/** The document on screen, mostly from what is already written. It must take its turn. */
export async function documentText() {
  if (reviewed.peek()) return call("save");
  // Any command on its way comes first.
  await call("status");
  await save();
  return engine.snapshot.join("");
}

function saveSoon() {
  if (isSaving || reviewed.value || status.peek().revision === saved?.revision) return;
  const isMoving = dragging.peek() || (isTraining.peek() && !hasUnsavedEdit());
  const [least, most] = isMoving ? REST.moving : REST.editing;
  const due = lastSave.end + Math.min(Math.max(least, lastSave.cost * REST_PER_COST), most);
  clearTimeout(timer);
  timer = setTimeout(async () => {
    isSaving = true;
    await inTurn(save);
    isSaving = false;
    saveSoon();
  }, due - performance.now());
}

/** Notes that the engine now holds this work. `text` is its document, unless it is on the shelf. */
export function takeUp(work: Omit<OpenWork, "isTouched">, text?: string) {
  engine.snapshot = work.shelved?.pieces ?? (text ? [text] : []);
  note("work", work.id);
  note("origin", work.origin);
  // Only the shelf has room for a large document, which a reload must find all the same.
  const isTouched = !note("opened", text) && text !== undefined && note("opened", undefined);
  openWork.value = { ...work, isTouched };
  [problem, saved] = [undefined, undefined];
}

export function startSaving() {
  engine.onCrash = (recovered) => {
    // A new worker counts its revisions from the start again.
    if (recovered) saved = undefined;
    reviewed.value = undefined;
    notify(() => shellText.value[recovered ? "recovered" : "noStart"], !recovered);
  };
  effect(() => void (status.value && saveSoon()));
  effect(() => void (dragging.value || saveSoon()));
  // A pause is saved at once: it is when people reload or leave.
  effect(() => void (isTraining.value || inTurn(save)));
  document.addEventListener("visibilitychange", () => inTurn(save));
  // For the moment between an edit and its save, in the browsers that can ask.
  addEventListener("beforeunload", (event) => {
    if (!problem && (reviewed.peek() || !status.peek().touched || !hasUnsavedEdit())) return;
    event.preventDefault();
    event.returnValue = true; // Chrome before 119 needs it.
  });
}
