// Views that are too costly, or too dense to read, for every frame of a fast Play.
import { computed, effect } from "@preact/signals";
import type { Args, Method } from "../engine/protocol";
import { type Deliver, useAnswer, watch } from "./engine";
import { isOnItsWay, phase, playing } from "./frame";

/** A slow Play shows each Propagate and each Learn, and views keep up with it. */
const racing = computed(
  () =>
    isOnItsWay.value || (playing.value && (phase.value === "ready" || phase.value === "probing")),
);

export const watchCalmly = <M extends Method>(method: M, args: Args<M>, deliver: Deliver<M>) =>
  effect(() => watch(method, args, deliver, racing.value ? "calmly" : "everything"));

/** Like `useView`, but only a few times a second during a fast Play. */
export const useCalmView = <M extends Method>(method: M, args: Args<M> | undefined) =>
  useAnswer(method, args, (args, deliver) => watchCalmly(method, args, deliver));
