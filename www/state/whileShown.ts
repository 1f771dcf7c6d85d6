import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Answer, Args, Follows, Method } from "../engine/protocol";
import { watchCalmly } from "./calm";
import { type Deliver, watch } from "./engine";

function whileRead<M extends Method>(follow: (deliver: Deliver<M>) => () => void) {
  let stop: (() => void) | undefined;
  const deliver = (answer: Answer<M> | undefined) => {
    view.value = answer;
  };
  const view = signal<Answer<M> | undefined>(undefined, {
    watched() {
      stop = effect(() => follow(deliver));
    },
    unwatched() {
      stop?.();
      deliver(undefined);
    },
  });
  return view as ReadonlySignal<Answer<M> | undefined>;
}

/** A view that several components share, and that the engine works out only while one reads it. */
export const whileShown = <M extends Method>(method: M, args: () => Args<M>, follows?: Follows) =>
  whileRead<M>((deliver) => watch(method, args(), deliver, follows));

/** The same, only a few times a second during a fast Play. */
export const calmlyWhileShown = <M extends Method>(method: M, args: () => Args<M>) =>
  whileRead<M>((deliver) => watchCalmly(method, args(), deliver));
