// Keeps the work on the shelf as it changes, and brings it back on the next visit.
import { effect } from "@preact/signals";
import type { Status } from "../../pkg/ardoise.js";
import { explain } from "../i18n/refusals";
import { shellText } from "../i18n/shell";
import { call, engine, send } from "./engine";
import { playing, status } from "./frame";
import { dismiss, notify } from "./notices";
import { tryStorage } from "./preferences";
import { type ShelfEntry, shelfDocument, shelfEntries, shelve } from "./shelf";

const MOST_CHARACTERS = 64 << 20;
/** Milliseconds between saves. A large document waits longer, to take at most this share of time. */
const REST = { editing: 100, training: 1000 };
const TIME_SHARE = 0.05;

/** Where this tab notes which entry is its own. */
let tabKey = "ardoise.work";
let entry: ShelfEntry | undefined;
/** The revisions that are on the shelf, or were found not to fit there. */
let saved: Pick<Status, "revision" | "editRevision"> | undefined;
let problem: "notSaved" | "tooLargeToSave" | undefined;
let queue: Promise<unknown> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;
let isSaving = false;
let lastSave = { end: 0, cost: 0 };

const warning = () => (problem ? shellText.value[problem] : "");

const hasUnsavedEdit = () => status.peek().editRevision !== saved?.editRevision;

/** Saves and openings take turns, so that a save never lands on the wrong entry. */
function inTurn<T>(task: () => Promise<T>) {
  const result = queue.then(task);
  queue = result;
  return result;
}

async function store(text: string) {
  if (text.length > MOST_CHARACTERS) return "tooLargeToSave";
  const { tab, step, activity } = status.peek();
  try {
    const shelved = await shelve(text, { tab, step, title: activity?.title }, entry);
    entry = shelved.entry;
    tryStorage(() => sessionStorage.setItem(tabKey, shelved.entry.id));
    if (shelved.forked) notify(() => shellText.value.forked, true);
    return undefined;
  } catch {
    return "notSaved";
  }
}

async function save() {
  const now = status.peek();
  if (now.revision === saved?.revision) return;
  const start = performance.now();
  const text = await call("save");
  if (text === undefined) return;
  lastSave = { end: performance.now(), cost: performance.now() - start };
  if (text !== engine.snapshot || !entry || problem) {
    engine.snapshot = text;
    const before = problem;
    problem = await store(text);
    if (problem !== before) problem ? notify(warning, true) : dismiss({ text: warning });
  }
  saved = now;
}

function saveSoon() {
  if (isSaving || status.peek().revision === saved?.revision) return;
  const least = playing.peek() && !hasUnsavedEdit() ? REST.training : REST.editing;
  const due = lastSave.end + Math.max(least, lastSave.cost / TIME_SHARE);
  clearTimeout(timer);
  timer = setTimeout(async () => {
    isSaving = true;
    await inTurn(save);
    isSaving = false;
    saveSoon();
  }, due - performance.now());
}

/**
 * Starts the engine on this tab's work or, in a new tab, on the latest, and says whether it was the
 * tab's own. `place` tells apart the pages and frames that share a tab.
 */
export async function resumeWork(place = "") {
  tabKey += place;
  const ownId = tryStorage(() => sessionStorage.getItem(tabKey));
  try {
    const entries = await shelfEntries();
    entry = entries.find(({ id }) => id === ownId) ?? entries[0];
    engine.snapshot = entry && (await shelfDocument(entry.id));
  } catch {
    // The first save will fail too, and say so.
  }
  const refusal = await engine.start();
  if (refusal) {
    [entry, engine.snapshot] = [undefined, undefined];
    notify(() => `${shellText.value.notReopened} ${explain(refusal)}`, true);
  }
  saved = await call("status");
  engine.onCrash = (recovered) => {
    // A new worker counts its revisions from the start again.
    if (recovered) saved = undefined;
    notify(() => shellText.value[recovered ? "recovered" : "noStart"], !recovered);
  };
  effect(() => void (status.value && saveSoon()));
  // A pause is saved at once: it is when people reload or leave.
  effect(() => void (playing.value || inTurn(save)));
  document.addEventListener("visibilitychange", () => inTurn(save));
  // Nothing can be saved once the page is going, so the browser asks while an edit is on its way.
  addEventListener("beforeunload", (event) => {
    if (problem || (saved && hasUnsavedEdit())) event.preventDefault();
  });
  return entry !== undefined && entry.id === ownId;
}

/**
 * Puts other work in place of the current one, which stays on the shelf and one Undo away.
 * `replace` says whether it succeeded. `from` is the shelf entry that the work comes from, if any.
 */
export const replaceWork = (replace: () => Promise<boolean>, from?: ShelfEntry) =>
  inTurn(async () => {
    await save();
    const replaced = await replace();
    if (replaced) entry = from;
    return replaced;
  });

export const openDocument = (text: string, from?: ShelfEntry) =>
  replaceWork(() => send({ open: text }), from);

/** The shelf without the current work, newest first. */
export const earlierWork = async () =>
  (await shelfEntries().catch(() => [])).filter(({ id }) => id !== entry?.id);
