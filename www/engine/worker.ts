// Owns the playground: runs the page's calls, answers its views, and in between trains and does
// the chores that views have left.
import init, { type Bulk, Playground, type Refusal, supplyBulk } from "../../pkg/ardoise.js";
import type {
  Call,
  Frame,
  FrameRequest,
  FromWorker,
  Outcome,
  Start,
  ToWorker,
  ViewCall,
} from "./protocol";

/** Milliseconds of work between two looks at the page's messages. */
const SLICE = 3;
/** For a network large enough to leave chores: each slice copies and checks all its weights. */
const LONG_SLICE = 20;
/** A hidden page asks for no frames. This long after the last one, training waits too. */
const PATIENCE = 500;
/**
 * Flat out, a frame is followed by a rest this many times as long, so that frames take a fifth of
 * the time. Where there are chores too, frames and chores take a tenth each.
 */
const REST_PER_COST = { alone: 4, shared: 9 };
/** MNIST is too large to send to a whole class that may not need it. */
const PREFETCHED: Bulk[] = ["digits", "breastCancer", "texts"];

let playground: Playground;
let addressOf: (set: Bulk) => URL;
const fetches = new Map<Bulk, Promise<boolean>>();
let lastFrame = 0;
let wait: number | undefined;
let hasChores = false;
/** Training waits meanwhile. */
let isPreparing = false;
/** When each may next take time from training. */
const due = { frame: 0, chores: 0 };
let lastDataRevision: number | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let sliceQueued = false;

// Unlike setTimeout, a message to oneself comes back with no minimum delay.
const soon = new MessageChannel();
soon.port1.onmessage = () => {
  sliceQueued = false;
  work();
};

const isFlatOut = () => wait === 0;

/** Puts off the next turn of something that has run since `start`. */
function charge(turn: keyof typeof due, start: number) {
  const isShared = hasChores || due.chores > start;
  const rest = (performance.now() - start) * REST_PER_COST[isShared ? "shared" : "alone"];
  due[turn] = isFlatOut() ? Math.max(due[turn], performance.now()) + rest : 0;
}

function work() {
  if (isPreparing) return;
  const start = performance.now();
  if (start - lastFrame > PATIENCE + Math.max(due.frame - lastFrame, 0)) return;
  if (hasChores && (!isFlatOut() || start >= due.chores)) {
    playground.doChores(SLICE);
    charge("chores", start);
    hasChores = playground.doChores(0);
  }
  wait = playground.advance(hasChores && isFlatOut() ? LONG_SLICE : SLICE);
  schedule(hasChores ? 0 : wait);
}

function schedule(delay: number | undefined) {
  clearTimeout(timer);
  if (delay === undefined || sliceQueued) return;
  if (delay > 0) timer = setTimeout(work, delay);
  else {
    sliceQueued = true;
    soon.port2.postMessage(undefined);
  }
}

/** Anything thrown without a code is a crash, after which the page starts a new worker. */
function attempt<T>(action: () => T): { value: T } | { refusal: Refusal } {
  try {
    return { value: action() };
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    return { refusal: { ...error } as unknown as Refusal };
  }
}

async function download(set: Bulk) {
  const response = await fetch(addressOf(set));
  // A network's login page answers anything, in HTML.
  if (!response.ok || response.headers.get("content-type")?.includes("html")) throw response;
  supplyBulk(set, new Uint8Array(await response.arrayBuffer()));
  return true;
}

/** Whether the set came. After a failure, the next call tries again. */
function fetchBulk(set: Bulk) {
  const fetching = fetches.get(set) ?? download(set).catch(() => !fetches.delete(set));
  fetches.set(set, fetching);
  return fetching;
}

const isNotReady = (outcome: Outcome) =>
  "refusal" in outcome && outcome.refusal.code === "not-ready";

const hearMessages = () => new Promise((go) => setTimeout(go));

/** Does the long work that a command needs. It keeps its refusal if the page gives up. */
async function prepare(outcome: Outcome) {
  isPreparing = true;
  post({ delay: "preparing" });
  await hearMessages();
  while (isPreparing && isNotReady(outcome)) {
    outcome = attempt(() => playground.carryOn(LONG_SLICE));
    await hearMessages();
  }
  playground.giveUp();
  isPreparing = false;
  post({ delay: undefined });
  return outcome;
}

/** A document may need several sets, and asks for them one by one. */
async function attemptPatiently(action: () => unknown): Promise<Outcome> {
  const outcome = attempt(action);
  if (isNotReady(outcome)) return prepare(outcome);
  if (!("refusal" in outcome) || outcome.refusal.code !== "not-fetched") return outcome;
  post({ delay: "fetching" });
  const hasCome = await fetchBulk(outcome.refusal.set);
  post({ delay: undefined });
  return hasCome ? attemptPatiently(action) : outcome;
}

function run({ method, args }: Call) {
  // The page never waits for long training.
  const name = method === "apply" ? "begin" : method;
  return name in playground
    ? Reflect.apply(Reflect.get(playground, name), playground, args)
    : Reflect.apply(playground.view, playground, [method, ...args]);
}

/** A view's answer, or none if it is refused, and whether it is early. */
function glance({ method, args }: ViewCall): [unknown, boolean] {
  const question = JSON.stringify([method, args]);
  const outcome = attempt(() => playground.glance(question, method, args));
  return "value" in outcome ? outcome.value : [undefined, false];
}

async function answer({ calls, views, hidden }: FrameRequest): Promise<Frame> {
  const outcomes: Outcome[] = [];
  for (const call of calls) {
    const [start, isView] = [performance.now(), !(call.method in playground)];
    outcomes.push(await attemptPatiently(() => run(call)));
    // What the user does is shown at once.
    if (isView) charge("frame", start);
    else due.frame = 0;
  }
  const start = performance.now();
  const status = playground.view("status");
  const isTraining = status.playing || status.targetStep !== undefined;
  if (!isTraining) wait = undefined;
  const isResting = isFlatOut() && calls.length > 0 && start < due.frame;
  const hasNewData = status.dataRevision !== lastDataRevision;
  lastDataRevision = status.dataRevision;
  let isUnfinished = false;
  const answers = views.map((view) => {
    const revision = view.follows === "data" ? status.dataRevision : status.revision;
    const mayWait = isResting && !hasNewData && view.seen !== undefined;
    if (revision === view.seen || mayWait) return undefined;
    const [value, isEarly] = glance(view);
    if (!isEarly) return { revision, value };
    isUnfinished = true;
    // The last answer stays on screen, unless it is about other examples.
    const isWanted = view.follows === "closely" || (hasNewData && value !== undefined);
    return isWanted ? { value } : undefined;
  });
  hasChores = playground.doChores(0);
  charge("frame", start);
  const end = performance.now();
  // Timers such as autosave go on in a hidden page, and must not keep it training.
  if (!hidden) lastFrame = end;
  if (!isTraining && !hasChores && !isUnfinished) return { calls: outcomes, views: answers };
  schedule(0);
  return { calls: outcomes, views: answers, nextIn: Math.max(due.frame - end, 0) };
}

/** The typed arrays near the top of a message, which are moved instead of copied. */
function buffers(value: unknown, depth: number): Transferable[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  if (depth === 0 || typeof value !== "object" || value === null) return [];
  return Object.values(value).flatMap((part) => buffers(part, depth - 1));
}

const post = (message: FromWorker) => postMessage(message, { transfer: buffers(message, 5) });

async function start({ wasm, document, lifeline, bulk, base }: Start) {
  addressOf = (set) => new URL(bulk[set], base);
  await init({ module_or_path: wasm });
  // The browser frees this lock if the worker dies, which is the only notice that the page gets.
  await new Promise((held) => {
    const hold = () => new Promise(() => held(true));
    navigator.locks ? navigator.locks.request(lifeline, hold).catch(held) : held(false);
  });
  const opened = await attemptPatiently(() => {
    playground = document === undefined ? new Playground() : Playground.load(document);
  });
  playground ??= new Playground();
  playground.guardWork();
  post({ started: "refusal" in opened ? opened : {} });
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("start" in data) start(data.start).catch(reportError);
  else if ("prefetch" in data) PREFETCHED.forEach(fetchBulk);
  else if ("giveUp" in data) isPreparing = false;
  else
    answer(data.frame)
      .then((frame) => post({ frame }))
      .catch(reportError);
};
