import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Answer, Args, Follows, Method } from "../engine/protocol";
import { watch } from "./engine";

/** A view that several components share, and that the engine works out only while one reads it. */
export function whileShown<M extends Method>(method: M, args: () => Args<M>, follows?: Follows) {
  let stop: (() => void) | undefined;
  const deliver = (answer: Answer<M> | undefined) => {
    view.value = answer;
  };
  const view = signal<Answer<M> | undefined>(undefined, {
    watched() {
      stop = effect(() => watch(method, args(), deliver, follows));
    },
    unwatched() {
      stop?.();
      deliver(undefined);
    },
  });
  return view as ReadonlySignal<Answer<M> | undefined>;
}
