// A second engine reads the class, so that the page stays free and no file can harm the open work.
import type { Refusal } from "../../../pkg/ardoise.js";
import { Engine } from "../../engine/client";
import type { Answer, Args, Method } from "../../engine/protocol";

export type Outcome<T> = { value: T } | { refusal: Refusal };

let started: Promise<Engine> | undefined;
/** The teacher's document. */
let copy: string | undefined;

async function start() {
  const engine = new Engine();
  await engine.start();
  await engine.call({ method: "markAgainst", args: [copy] });
  return engine;
}

/** Frees the worker and its memory, until the next question. */
export function restMarker() {
  started?.then((engine) => engine.stop()).catch(() => {});
  started = undefined;
}

async function answer(method: Method, args: unknown[]) {
  started ??= start();
  const outcome = await started.then((engine) => engine.call({ method, args })).catch(() => {});
  // The worker died, and the one that replaces it would not know the teacher's copy.
  if (!outcome) restMarker();
  return outcome ?? { refusal: { code: "damaged-document", cause: "it could not be read" } };
}

let queue: Promise<unknown> = Promise.resolve();

/** One question at a time, so that a crash is blamed on the right file alone. */
export function ask<M extends Method>(method: M, ...args: Args<M>) {
  queue = queue.then(() => answer(method, args));
  return queue as Promise<Outcome<Answer<M>>>;
}

export async function markAgainst(text: string | undefined) {
  const outcome = await ask("markAgainst", text);
  if ("value" in outcome) copy = text;
  return outcome;
}

export const accepted = <T>(outcome: Outcome<T>) =>
  "value" in outcome ? outcome.value : undefined;
