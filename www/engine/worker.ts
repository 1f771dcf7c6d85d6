// Owns the playground: runs the page's calls, answers its views, and trains in between.
import init, { type Bulk, Playground, type Refusal, supplyBulk } from "../../pkg/ardoise.js";
import type { Call, Frame, FrameRequest, FromWorker, Outcome, Start, ToWorker } from "./protocol";

/** Milliseconds of training between two looks at the page's messages. */
const SLICE = 3;
/** A hidden page asks for no frames. This long after the last one, training waits too. */
const PATIENCE = 500;
/** Flat out, training gets this many times the time that drawing takes, up to `LONGEST_GAP`. */
const TRAINING_SHARE = 4;
const LONGEST_GAP = 60;
/** MNIST is too large to send to a whole class that may not need it. */
const PREFETCHED: Bulk[] = ["digits", "breastCancer", "texts"];

let playground: Playground;
let addressOf: (set: Bulk) => URL;
const fetches = new Map<Bulk, Promise<boolean>>();
let lastFrame = 0;
let wait: number | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let sliceQueued = false;

// Unlike setTimeout, a message to oneself comes back with no minimum delay.
const soon = new MessageChannel();
soon.port1.onmessage = () => {
  sliceQueued = false;
  train();
};

function train() {
  if (performance.now() - lastFrame > PATIENCE) return;
  wait = playground.advance(SLICE);
  schedule(wait);
}

function schedule(delay: number | undefined) {
  clearTimeout(timer);
  if (delay === undefined || sliceQueued) return;
  if (delay > 0) timer = setTimeout(train, delay);
  else {
    sliceQueued = true;
    soon.port2.postMessage(undefined);
  }
}

/** Anything thrown without a code is a crash, after which the page starts a new worker. */
function attempt(action: () => unknown): Outcome {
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

/** A document may need several sets, and asks for them one by one. */
async function attemptWithBulk(action: () => unknown): Promise<Outcome> {
  const outcome = attempt(action);
  if (!("refusal" in outcome) || outcome.refusal.code !== "not-fetched") return outcome;
  post({ fetching: true });
  const hasCome = await fetchBulk(outcome.refusal.set);
  post({ fetching: false });
  return hasCome ? attemptWithBulk(action) : outcome;
}

const run = ({ method, args }: Call) =>
  method in playground
    ? Reflect.apply(Reflect.get(playground, method), playground, args)
    : Reflect.apply(playground.view, playground, [method, ...args]);

async function answer({ calls, views, hidden }: FrameRequest): Promise<Frame> {
  const outcomes: Outcome[] = [];
  for (const call of calls) outcomes.push(await attemptWithBulk(() => run(call)));
  const start = performance.now();
  const status = playground.view("status");
  const answers = views.map((view) => {
    const revision = view.follows === "data" ? status.dataRevision : status.revision;
    if (revision === view.seen) return undefined;
    const outcome = attempt(() => run(view));
    return { revision, value: "value" in outcome ? outcome.value : undefined };
  });
  const end = performance.now();
  // Timers such as autosave go on in a hidden page, and must not keep it training.
  if (!hidden) lastFrame = end;
  if (!status.playing && status.targetStep === undefined)
    return { calls: outcomes, views: answers };
  schedule(0);
  const nextIn = wait === 0 ? Math.min(TRAINING_SHARE * (end - start), LONGEST_GAP) : 0;
  return { calls: outcomes, views: answers, nextIn };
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
  const opened = await attemptWithBulk(() => {
    playground = document === undefined ? new Playground() : Playground.load(document);
  });
  playground ??= new Playground();
  playground.guardWork();
  post({ started: "refusal" in opened ? opened : {} });
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("start" in data) start(data.start).catch(reportError);
  else if ("prefetch" in data) PREFETCHED.forEach(fetchBulk);
  else
    answer(data.frame)
      .then((frame) => post({ frame }))
      .catch(reportError);
};
