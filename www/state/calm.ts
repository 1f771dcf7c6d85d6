// Views that are too costly, or too dense to read, for every frame of a fast Play.
import { computed, effect } from "@preact/signals";
import type { Args, Method } from "../engine/protocol";
import { attempt, type Deliver, useAnswer, watch } from "./engine";
import { phase, playing } from "./frame";

/** Milliseconds between two answers: at least this, and several times the wait for the last. */
const SHORTEST_REST = 200;
const REST_PER_WAIT = 5;

/** A slow Play shows each Propagate and each Learn, and views keep up with it. */
const racing = computed(
  () => playing.value && (phase.value === "ready" || phase.value === "probing"),
);

function poll<M extends Method>(method: M, args: Args<M>, deliver: Deliver<M>) {
  let stopped = false;
  let timer: ReturnType<typeof setTimeout>;
  async function ask() {
    const start = performance.now();
    // A hidden page asks for nothing, which is what lets the worker rest.
    const outcome = document.hidden ? undefined : await attempt(method, ...args);
    if (stopped) return;
    if (outcome) deliver("value" in outcome ? outcome.value : undefined);
    timer = setTimeout(ask, Math.max(SHORTEST_REST, REST_PER_WAIT * (performance.now() - start)));
  }
  timer = setTimeout(ask);
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}

export const watchCalmly = <M extends Method>(method: M, args: Args<M>, deliver: Deliver<M>) =>
  effect(() => (racing.value ? poll : watch)(method, args, deliver));

/** Like `useView`, but only a few times a second during a fast Play. */
export const useCalmView = <M extends Method>(method: M, args: Args<M> | undefined) =>
  useAnswer(method, args, (args, deliver) => watchCalmly(method, args, deliver));
