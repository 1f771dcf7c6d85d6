import type { Bulk, Playground, Refusal, Views } from "../../pkg/ardoise.js";

/** The page asks for a view, or calls a method of the playground, by its name alone. */
type Requests = Views & Omit<Playground, symbol | "view" | "free">;

export type Method = keyof Requests;
export type Args<M extends Method> = Parameters<Requests[M]>;
export type Answer<M extends Method> = ReturnType<Requests[M]>;

/**
 * What makes a view's answer out of date: any change, or only a change of the board. One that
 * follows `calmly` is asked for a few times a second. One that follows `closely` takes early answers.
 */
export type Follows = "everything" | "data" | "calmly" | "closely";

export interface Call {
  method: Method;
  args: unknown[];
}

export interface ViewCall extends Call {
  follows: Follows;
  /** The revision of the answer that the page already has. */
  seen?: number;
}

export type Outcome = { value: unknown } | { refusal: Refusal };

export interface FrameRequest {
  calls: Call[];
  views: ViewCall[];
  hidden: boolean;
}

export interface Start {
  wasm: WebAssembly.Module;
  document?: string;
  lifeline: string;
  /** Where each data set is, from the page's address `base`. */
  bulk: Record<Bulk, string>;
  base: string;
}

export type ToWorker =
  { start: Start } | { prefetch: true } | { giveUp: true } | { frame: FrameRequest };

/** What a call may have to wait for: a large data set, or long work. */
export type Delay = "fetching" | "preparing";

export interface ViewAnswer {
  /** Nothing for an early answer, which lacks something that is still being worked out. */
  revision?: number;
  value: unknown;
}

export interface Frame {
  calls: Outcome[];
  /** Nothing for a view that has not changed, or whose last answer is better than an early one. */
  views: (ViewAnswer | undefined)[];
  /** Milliseconds to leave to training before the next frame, or nothing when at rest. */
  nextIn?: number;
}

export type FromWorker =
  { started: { refusal?: Refusal } } | { delay: Delay | undefined } | { frame: Frame };
