// Propagate and Learn, at once or one layer at a time.
import { computed, signal } from "@preact/signals";
import type { Command } from "../../pkg/ardoise.js";
import { send } from "./engine";
import { isOnItsWay, phase, playing, shape, status } from "./frame";
import { backward, forward, setOut } from "./journey";

export const layerByLayer = signal(false);

/** How many layers each pass has crossed, and in which step. */
const walked = signal({ step: -1, forward: 0, backward: 0 });

const layers = computed(() => shape.value.length - 1);
const isWalking = computed(
  () =>
    layerByLayer.value && phase.value === "propagated" && walked.value.step === status.value.step,
);

/** Layers, from the inputs, whose outputs are on display. */
export const layersForward = computed(() =>
  isWalking.value ? walked.value.forward : layers.value,
);

/** Layers, from the outputs, whose deltas are on display. */
export const layersBackward = computed(() => {
  if (phase.value === "learned") return layers.value;
  return isWalking.value ? walked.value.backward : 0;
});

export const learnIsDue = computed(
  () => phase.value === "propagated" && layersForward.value >= layers.value,
);

function pause() {
  if (playing.value) send("pause");
}

/** Whether there is a step to show. A very long one is not there yet. */
const take = async (command: Command) => (await send(command)) && !isOnItsWay.peek();

export async function propagate() {
  pause();
  const crossed = isWalking.value ? Math.min(walked.value.forward + 1, layers.value) : 1;
  walked.value = { step: status.value.step, forward: crossed, backward: 0 };
  if (!(await take("propagate"))) return;
  setOut(layerByLayer.value ? forward().slice(crossed - 1, crossed) : forward());
}

export async function learn() {
  pause();
  const crossed = (isWalking.value ? walked.value.backward : 0) + 1;
  walked.value = { step: status.value.step, forward: layers.value, backward: crossed };
  const isHalfway = layerByLayer.value && crossed < layers.value;
  if (!(await take(isHalfway ? "propagate" : "learn"))) return;
  const legs = backward();
  // In a walk, all the weights move with the last Learn.
  const moves = isHalfway ? [] : legs.map(({ layer }) => layer);
  const own = legs.slice(crossed - 1, crossed).map((leg) => ({ ...leg, moves }));
  setOut(layerByLayer.value ? own : legs);
}

export async function step(command: "epoch" | { step: number }) {
  pause();
  if (await take(command)) setOut([...forward(), ...backward()]);
}

export function stepBack() {
  const { step, targetStep = step, lastStep } = status.value;
  // A second click counts from where the first is going.
  send({ rewind: Math.max((targetStep > lastStep ? step : targetStep) - 1, 0) });
}

export function togglePlay() {
  send(playing.value ? "pause" : "play");
}
