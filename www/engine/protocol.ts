import type { Bulk, Playground, Refusal, Views } from "../../pkg/ardoise.js";

/** The page asks for a view, or calls a method of the playground, by its name alone. */
type Requests = Views & Omit<Playground, symbol | "view" | "free">;

export type Method = keyof Requests;
export type Args<M extends Method> = Parameters<Requests[M]>;
export type Answer<M extends Method> = ReturnType<Requests[M]>;

/** What makes a view's answer out of date: any change, or only a change of the board. */
export type Follows = "everything" | "data";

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

export type ToWorker = { start: Start } | { prefetch: true } | { frame: FrameRequest };

export interface Frame {
  calls: Outcome[];
  /** Nothing for a view that has not changed. */
  views: ({ revision: number; value: unknown } | undefined)[];
  /** Milliseconds to leave to training before the next frame, or nothing when at rest. */
  nextIn?: number;
}

export type FromWorker =
  { started: { refusal?: Refusal } } | { fetching: boolean } | { frame: Frame };
