// The class that the teacher has dropped. It lasts until the page closes, and is never stored.
import { computed, signal } from "@preact/signals";
import type { AnswerKeys, HandIn, WorkGlance } from "../../../pkg/ardoise.js";
import { explain } from "../../i18n/refusals";
import { classText } from "../../i18n/texts";
import { notify } from "../../state/notices";
import { fingerprint } from "../../state/work";
import { builtInCopy, type Copy, ownCopies, ownOpenWork } from "./copies";
import { ask, markAgainst, restMarker } from "./marker";
import type { Dropped, Fault, Unpacked } from "./unpack";

const MOST_FILES = 2000;
const MOST_BYTES = 2 ** 30;
/** Milliseconds between two drawings of a table that is filling. A longer one costs more. */
const restAfter = (rows: number) => 200 + 4 * rows;

export interface Pupil extends Dropped {
  id: number;
  handIn: HandIn;
  picture: WorkGlance | undefined;
  /** What the work's origin would be, had it been opened from File. */
  origin: string;
  markedAgainst?: Copy;
}

export type LeftOut = { path: string } & ({ fault: Fault } | { twin: Pupil } | { blank: Blob });

export const pupils = signal<Pupil[]>([]);
export const leftOut = signal<LeftOut[]>([]);
export const copy = signal<Copy>();
/** The right answer of each step, where there is one. */
export const keys = signal<AnswerKeys>([]);
export const copies = signal<Copy[]>([]);
export const progress = signal<{ done: number; all?: number }>();
export const isEmpty = computed(() => pupils.value.length + leftOut.value.length === 0);

let isChosenByHand = false;
let lastId = 0;
let queue: Promise<unknown> = Promise.resolve();
/** Tells the task under way that the class was cleared. */
let clearing = new AbortController();

/** Changes of the class take turns, since each goes on from the last. */
function inOrder(task: (cleared: AbortSignal) => Promise<unknown>) {
  const { signal } = clearing;
  queue = queue
    .then(() => signal.aborted || task(signal))
    .catch(reportError)
    .finally(() => {
      progress.value = undefined;
    });
}

async function read({ path, content }: Dropped, id: number): Promise<Pupil | LeftOut> {
  const text = await content.text();
  const outcome = await ask("readHandIn", text);
  if ("refusal" in outcome) return { path, fault: outcome };
  if (outcome.value.handIn.isBlank) return { path, blank: content };
  const origin = fingerprint(text);
  return { ...outcome.value, id, path, content, origin, markedAgainst: copy.peek() };
}

async function use(next: Copy | undefined) {
  const outcome = await markAgainst(next?.text);
  if ("refusal" in outcome) notify(() => explain(outcome.refusal), true);
  else [copy.value, keys.value] = [next, outcome.value];
}

/** The teacher's copy of the lesson that most pupils did. */
async function chooseForClass(all: Pupil[]) {
  const counts = new Map<string, number>();
  for (const { handIn } of all) {
    if (handIn.lesson) counts.set(handIn.lesson.id, (counts.get(handIn.lesson.id) ?? 0) + 1);
  }
  const ids = [...counts].sort((a, b) => b[1] - a[1]).map(([id]) => id);
  for (const id of ids) {
    const isOffered = copies.peek().some(({ lesson }) => lesson.id === id);
    const isBuiltIn = all.some(({ handIn }) => handIn.lesson?.id === id && handIn.lesson.isBuiltIn);
    if (!isOffered && isBuiltIn) copies.value = [...copies.peek(), ...(await builtInCopy(id))];
  }
  if (isChosenByHand) return;
  // Work that came back through Share has no name in it, and the teacher may have opened it.
  const isPupils = (one: Copy) =>
    one.from === "open" && !one.lesson.isDraft && all.some(({ origin }) => origin === one.origin);
  const fitting = copies.peek().filter((one) => one.lesson.id === ids[0] && !isPupils(one));
  const best =
    fitting.find(({ from, lesson }) => from === "builtIn" || lesson.isDraft) ?? fitting[0];
  if (best !== copy.peek()) await use(best);
}

async function markAgain(cleared: AbortSignal) {
  const all = [...pupils.peek()];
  const stale = [...all.entries()].filter(([, pupil]) => pupil.markedAgainst !== copy.peek());
  for (const [done, [at, pupil]] of stale.entries()) {
    progress.value = { done, all: stale.length };
    const again = await read(pupil, pupil.id);
    if (cleared.aborted) return;
    all[at] = "handIn" in again ? again : pupil;
    if (!("handIn" in again)) leftOut.value = [...leftOut.peek(), again];
  }
  pupils.value = all.filter((pupil) => pupil.markedAgainst === copy.peek());
}

export const add = (files: AsyncIterable<Unpacked>) =>
  inOrder(async (cleared) => {
    const [all, others] = [[...pupils.peek()], [...leftOut.peek()]];
    let shownAt = performance.now();
    const show = () => {
      shownAt = performance.now();
      [pupils.value, leftOut.value] = [[...all], [...others]];
    };
    let [done, bytes] = [0, all.reduce((sum, { content }) => sum + content.size, 0)];
    progress.value = { done };
    for await (const file of files) {
      bytes += "content" in file ? file.content.size : 0;
      if (all.length + others.length >= MOST_FILES || bytes > MOST_BYTES) {
        others.push({ path: file.path, fault: { plain: "classFull" } });
        break;
      }
      const found = "fault" in file ? file : await read(file, ++lastId);
      if (cleared.aborted) return;
      if ("handIn" in found) {
        const twin = all.find(({ handIn }) => handIn.fingerprint === found.handIn.fingerprint);
        if (twin) others.push({ path: found.path, twin });
        else all.push(found);
        // Early, so that the rest is read only once.
        if (all.length <= 3) await chooseForClass(all);
      } else others.push(found);
      if (cleared.aborted) return;
      progress.value = { done: ++done };
      if (performance.now() - shownAt > restAfter(all.length)) show();
    }
    await chooseForClass(all);
    if (cleared.aborted) return;
    show();
    await markAgain(cleared);
  });

/** The teacher may have written or opened a lesson since the last look. */
export function findCopies() {
  const open = ownOpenWork();
  inOrder(async (cleared) => {
    const known = copies.peek();
    const same = (one: Copy) =>
      known.find(({ from, text }) => from === one.from && text === one.text) ?? one;
    const own = (await ownCopies(await open)).map(same);
    const kept = known.filter(({ from }) => from === "builtIn" || from === "file");
    copies.value = [...own, ...kept];
    const chosen = copy.peek();
    if (isChosenByHand && chosen && !copies.peek().includes(chosen)) {
      const edited = own.find(({ lesson }) => lesson.id === chosen.lesson.id);
      isChosenByHand = edited !== undefined;
      await use(edited);
    }
    await chooseForClass(pupils.peek());
    await markAgain(cleared);
  });
}

export const chooseCopy = (chosen: Copy | undefined) =>
  inOrder(async (cleared) => {
    const name = chosen?.lesson.signedBy;
    if (!chosen) return notify(() => classText.value.noLessonInside);
    if (name) return notify(() => classText.value.isPupils({ name }));
    await use(chosen);
    if (copy.peek() !== chosen) return;
    isChosenByHand = true;
    copies.value = [...new Set([...copies.peek(), chosen])];
    await markAgain(cleared);
  });

export const remove = ({ id }: Pupil) =>
  inOrder(async () => {
    pupils.value = pupils.peek().filter((pupil) => pupil.id !== id);
  });

export function clear() {
  clearing.abort();
  clearing = new AbortController();
  [pupils.value, leftOut.value] = [[], []];
  inOrder(() => {
    isChosenByHand = false;
    return use(undefined);
  });
}

export const rest = () => inOrder(async () => restMarker());
