import type { Playground, Refusal } from "../../pkg/ardoise.js";

export type Method = Exclude<keyof Playground, symbol | "free">;
export type Args<M extends Method> = Parameters<Playground[M]>;
export type Answer<M extends Method> = ReturnType<Playground[M]>;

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

export type ToWorker =
  | { start: { wasm: WebAssembly.Module; document?: string; lifeline: string; bulk: string[] } }
  | { prefetch: true }
  | { frame: FrameRequest };

export interface Frame {
  calls: Outcome[];
  /** Nothing for a view that has not changed. */
  views: ({ revision: number; value: unknown } | undefined)[];
  /** Milliseconds to leave to training before the next frame, or nothing when at rest. */
  nextIn?: number;
}

export type FromWorker = { started: { refusal?: Refusal } } | { frame: Frame };
