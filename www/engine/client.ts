// The page's side of the worker: one frame request in flight, and a new worker if it dies.
import { batch, signal } from "@preact/signals";
import type { Refusal } from "../../pkg/ardoise.js";
import breastCancerUrl from "../../pkg/ardoise_breast_cancer.json?url";
import digitsUrl from "../../pkg/ardoise_digits.bin?url";
import mnistUrl from "../../pkg/ardoise_mnist.bin?url";
import textsUrl from "../../pkg/ardoise_texts.bin?url";
import wasmUrl from "../../pkg/packed_ardoise.bin?url";
import type {
  Call,
  Delay,
  Frame,
  FromWorker,
  Method,
  Outcome,
  ToWorker,
  ViewCall,
} from "./protocol";
import { lazyWasm } from "./wasm";
import EngineWorker from "./worker?worker&inline";

export interface Subscription extends ViewCall {
  deliver(value: unknown): void;
  /** When it was last answered. */
  answered?: number;
}

interface PendingCall extends Call {
  /** A later call with the same key takes this one's place while it waits. */
  key?: number;
  settle(outcome: Outcome | undefined): void;
}

/** A crash this soon after the last is not worth another try. */
const SHORTEST_LIFE = 300;
/** Milliseconds between two answers of a view that follows calmly. */
const CALM_REST = 200;
/** The same for a view that the eye is not on. */
const UNATTENDED_REST = 500;

const isCommand = ({ method }: Call) => method === "apply";

const compiledWasm = lazyWasm(wasmUrl);

export class Engine {
  /** The document that a new worker starts from, in pieces. With none, what a new user finds. */
  snapshot: string[] = [];
  /** What calls are waiting for. */
  readonly delay = signal<Delay>();
  onCrash: (recovered: boolean) => void = () => {};

  private worker: Worker | undefined;
  private subscriptions = new Set<Subscription>();
  private waiting: PendingCall[] = [];
  private inFlight: { calls: PendingCall[]; views: Subscription[] } | undefined;
  private wanted = false;
  private attended: Method[] | undefined;
  private animation = 0;

  /** Resolves once the worker is ready, with the reason if it could not open the snapshot. */
  async start(): Promise<Refusal | undefined> {
    const worker = new EngineWorker();
    const lifeline = `ardoise-worker-${Math.random()}`;
    const wasm = await compiledWasm();
    const bulk = {
      digits: digitsUrl,
      breastCancer: breastCancerUrl,
      mnist: mnistUrl,
      texts: textsUrl,
    };
    const document = this.snapshot.join("") || undefined;
    worker.postMessage({
      start: { wasm, document, lifeline, bulk, base: location.href },
    } satisfies ToWorker);
    return new Promise((resolve, reject) => {
      worker.onerror = (event) => reject(new Error(event.message));
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if ("frame" in data) return this.receive(data.frame);
        if ("delay" in data) return this.showDelay(data.delay);
        const born = performance.now();
        const died = () => this.worker === worker && this.recover(performance.now() - born);
        worker.onerror = died;
        navigator.locks?.request(lifeline, died).catch(() => {});
        this.worker = worker;
        this.request();
        resolve(data.started.refusal);
      };
    });
  }

  /** Gets the smaller data sets before they are asked for. */
  prefetch() {
    this.worker?.postMessage({ prefetch: true } satisfies ToWorker);
  }

  /** Drops the command that is being prepared, which is then refused. */
  giveUp() {
    this.worker?.postMessage({ giveUp: true } satisfies ToWorker);
  }

  /** Whether the last command is still being prepared, with no other before or after it. */
  isPreparingLast() {
    const commands = this.inFlight?.calls.filter(isCommand) ?? [];
    const isAlone = commands.length === 1 && !this.waiting.some(isCommand);
    return isAlone && this.delay.peek() === "preparing";
  }

  stop() {
    this.worker?.terminate();
    this.worker = undefined;
  }

  /** The outcome is missing if the call was overtaken, or lost in a crash. */
  call(call: Call, key?: number) {
    return new Promise<Outcome | undefined>((settle) => {
      if (key !== undefined && this.waiting.at(-1)?.key === key) {
        this.waiting.pop()?.settle(undefined);
      }
      this.waiting.push({ ...call, key, settle });
      this.request();
    });
  }

  subscribe(subscription: Subscription) {
    this.subscriptions.add(subscription);
    this.request();
    return () => void this.subscriptions.delete(subscription);
  }

  /** Only these views keep up with every frame, until this is called with none. */
  attendTo(methods?: Method[]) {
    this.attended = methods;
    this.request();
  }

  private dueTime({ method, follows, answered = -Infinity }: Subscription) {
    if (this.attended?.includes(method) === false) return answered + UNATTENDED_REST;
    return answered + (follows === "calmly" ? CALM_REST : 0);
  }

  private showDelay(delay: Delay | undefined) {
    this.delay.value = delay;
  }

  private request() {
    this.wanted = true;
    // After the current task, so that everything it asks for travels together.
    queueMicrotask(() => this.flush());
  }

  /** Whether a command is on its way, so that the last frame may be about to change. */
  hasCommands() {
    const calls = [...this.waiting, ...(this.inFlight?.calls ?? [])];
    return calls.some(isCommand);
  }

  private flush() {
    if (!this.wanted || this.inFlight || !this.worker) return;
    cancelAnimationFrame(this.animation);
    const now = performance.now();
    const due = [...this.subscriptions].filter((view) => this.dueTime(view) <= now);
    this.inFlight = { calls: this.waiting, views: due };
    this.waiting = [];
    this.wanted = false;
    const calls = this.inFlight.calls.map(({ method, args }) => ({ method, args }));
    const views = this.inFlight.views.map(({ deliver: _, ...view }) => view);
    this.worker.postMessage({
      frame: { calls, views, hidden: document.hidden },
    } satisfies ToWorker);
  }

  private receive(frame: Frame) {
    if (!this.inFlight) return;
    const { calls, views } = this.inFlight;
    const now = performance.now();
    this.inFlight = undefined;
    batch(() => {
      for (const [index, view] of views.entries()) {
        const answer = frame.views[index];
        if (!answer) continue;
        view.seen = answer.revision;
        view.answered = now;
        view.deliver(answer.value);
      }
    });
    for (const [index, call] of calls.entries()) call.settle(frame.calls[index]);
    if (this.wanted) this.request();
    else if (frame.nextIn !== undefined) this.requestAfter(performance.now() + frame.nextIn);
    // A brush that rests lets the others catch up.
    else if (this.attended) this.requestAfter(now + UNATTENDED_REST);
  }

  private requestAfter(time: number) {
    this.animation = requestAnimationFrame(() =>
      performance.now() < time ? this.requestAfter(time) : this.request(),
    );
  }

  private recover(lifetime: number) {
    this.stop();
    this.showDelay(undefined);
    const lostCalls = this.inFlight?.calls ?? [];
    this.inFlight = undefined;
    for (const call of lostCalls) call.settle(undefined);
    for (const view of this.subscriptions) view.seen = undefined;
    if (lifetime < SHORTEST_LIFE && lostCalls.length === 0) return this.onCrash(false);
    this.start().then(
      (refusal) => {
        // It would go on with a new document, which autosave would write over the real one.
        if (refusal) this.stop();
        this.onCrash(!refusal);
      },
      () => this.onCrash(false),
    );
  }
}
