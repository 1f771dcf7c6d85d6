// Going from one piece of work to another, and losing none on the way.
import { effect, signal } from "@preact/signals";
import type { Refusal, Tab, WorkCopy } from "../../pkg/ardoise.js";
import { moment } from "../i18n/numbers";
import { explain } from "../i18n/refusals";
import { workText } from "../i18n/texts";
import { inTurn, openWork, save, startSaving, store, takeUp } from "./autosave";
import { attempt, call, engine, keepWith, perform } from "./engine";
import { activity, tab } from "./frame";
import { announce, dismissLater, dismissWhere, type Notice, notify } from "./notices";
import { restoreOldProgress } from "./oldProgress";
import { reviewed } from "./review";
import { fromShelf, newId, type Shelved, shelfEntries, unshelve } from "./shelf";
import { isReturn, note, recall } from "./visit";

export const myWorkIsOpen = signal(false);
/** Counts the pieces of work opened, so that what was typed for one is not shown on the next. */
export const openings = signal(0);

/** Work that cannot be stored and is about to go. The user says whether it may. */
export const unstored = signal<{ text: string; answer(mayGo: boolean): void }>();

const mayLose = (text: string) =>
  new Promise<boolean>((answer) => {
    unstored.value = { text, answer };
  }).finally(() => {
    unstored.value = undefined;
  });

export function fingerprint(text: string) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return String(hash);
}

export const reportUnopened = (refusal: Refusal) =>
  announce({
    topic: "unopened",
    text: () => `${explain(refusal)} ${workText.value.untouched}`,
    lasting: true,
  });

/** The engine's calls go straight to it here, since all others wait for this to end. */
async function keepCopy(tabs: Tab[]) {
  const outcome = await engine.call({ method: "copyOf", args: [tabs] });
  if (!outcome || "refusal" in outcome) return false;
  const { text, about } = outcome.value as WorkCopy;
  const open = await fromShelf(openWork.peek().id).catch(() => undefined);
  const entry = { ...about, id: newId(), savedAt: Date.now(), name: open?.entry.name, origin: "" };
  const stored = await store({ entry: { ...entry, wasReplaced: true }, pieces: [text] });
  if (typeof stored !== "string") {
    const run = () => {
      myWorkIsOpen.value = true;
    };
    const action = { label: () => workText.value.see, run };
    announce({ topic: "kept", text: () => workText.value.kept, action });
  } else if (!(await mayLose(text))) return false;
  await engine.call({ method: "noteKept", args: [tabs] });
  return true;
}

/** With neither a document nor shelved work, what a new user finds. Says whether it opened. */
async function open(source: { text?: string; origin?: string; shelved?: Shelved }) {
  const { text, shelved, origin = shelved ? shelved.entry.origin : "" } = source;
  const outcome = await attempt("openWork", shelved?.pieces.join("") ?? text);
  if (outcome && "refusal" in outcome) reportUnopened(outcome.refusal);
  if (!outcome || "refusal" in outcome) return false;
  takeUp({ id: shelved?.entry.id ?? newId(), origin, shelved }, text);
  openings.value++;
  // What was said about the last work would mislead on this one.
  dismissWhere((notice) => notice.topic !== "rewound");
  if (shelved) await restoreOldProgress();
  return true;
}

/** Whether the open work is safe on the shelf, or the user lets it go. */
async function mayLeave() {
  await endReview();
  await attempt("apply", "pause");
  return (await save()) || mayLose(engine.snapshot.join(""));
}

export const startAfresh = () => inTurn(async () => (await mayLeave()) && open({}));

export const openShelved = (id: string) =>
  inTurn(async () => {
    await endReview();
    if (id === openWork.peek().id) return true;
    if (!(await mayLeave())) return false;
    const shelved = await fromShelf(id).catch(() => undefined);
    if (!shelved) notify(() => workText.value.unreadable);
    return shelved !== undefined && open({ shelved });
  });

/** Shows someone else's document. The open work waits in the engine, as it is. */
export const review = (owner: { id: number }, text: string) =>
  inTurn(async () => {
    await attempt("apply", "pause");
    await save();
    const before = reviewed.peek();
    // Set first, so that no frame of the other work passes for the user's own.
    reviewed.value = before ?? owner;
    const hasBegun = await perform("beginReview", text);
    reviewed.value = hasBegun ? owner : before;
    openings.value++;
    return hasBegun;
  });

/** It must take its turn with the saves. */
export async function endReview() {
  if (!reviewed.peek()) return;
  await perform("endReview");
  reviewed.value = undefined;
  openings.value++;
}

/** Starts a new piece of work on this document, and offers to continue any of the same origin. */
export async function openDocument(text: string, origin = fingerprint(text), offers = true) {
  const isOpen = await inTurn(async () => (await mayLeave()) && open({ text, origin }));
  if (isOpen && offers) offerToContinue();
  return isOpen;
}

async function offerToContinue() {
  const { id, origin } = openWork.peek();
  const title = activity.peek()?.title;
  const earlier = (await shelfEntries().catch(() => [])).find((entry) =>
    // Version 1 noted only the title.
    entry.origin === undefined ? title && entry.title === title : entry.origin === origin,
  );
  if (!earlier || earlier.id === id || openWork.peek().id !== id) return;
  const offer: Notice = {
    topic: "continue",
    text: () =>
      workText.value[earlier.name ? "earlierNamed" : "earlier"]({
        name: earlier.name ?? "",
        when: moment(earlier.savedAt),
      }),
    action: { label: () => workText.value.continue, run: () => openShelved(earlier.id) },
    lasting: true,
  };
  announce(offer);
  // Whoever sets to work without it has answered.
  const stop = effect(() => {
    if (openWork.value.id === id && !openWork.value.isTouched) return;
    dismissLater(offer);
    queueMicrotask(() => stop());
  });
}

/** If the open work is among them, the page starts afresh. */
export const deleteWorks = (ids: string[]) =>
  inTurn(async () => {
    await endReview();
    await unshelve(ids);
    if (ids.includes(openWork.peek().id)) await open({});
  });

async function workToResume() {
  const id = recall("work") as string;
  const shelved = await fromShelf(id).catch(() => undefined);
  const work = { id, shelved, origin: shelved?.entry.origin ?? recall("origin") };
  return { work, text: shelved ? undefined : recall("opened") };
}

/**
 * Starts the engine: after a reload on the tab's own work, and otherwise afresh. Says whether it
 * found work. `place` tells apart the pages and frames that share a tab.
 */
export async function resumeWork(place = "", mayReturn = true) {
  const found = isReturn(place) && mayReturn ? await workToResume() : undefined;
  const lastTab = found && (recall("tab") as Tab | undefined);
  engine.snapshot = found?.work.shelved?.pieces ?? (found?.text ? [found.text] : []);
  const hasWork = engine.snapshot.length > 0;
  const refusal = await engine.start();
  await call("status");
  if (refusal) notify(() => `${workText.value.notReopened} ${explain(refusal)}`, true);
  if (found && !refusal) takeUp(found.work, found.text);
  else takeUp({ id: newId(), origin: "" });
  // Looking at another board does not touch the work, so the shelf may not know of it.
  if (lastTab) await attempt("apply", { show: lastTab });
  effect(() => void (reviewed.value || note("tab", tab.value)));
  keepWith(keepCopy);
  startSaving();
  if (hasWork) await restoreOldProgress();
  if (found?.text) offerToContinue();
  return hasWork && !refusal;
}
