// The way that pulses take through the network, for the step on display, and how fast.
import { computed, signal } from "@preact/signals";
import { board, choices, phase, playing, shape, status } from "./frame";

/** The crossing of one layer's links. */
export interface Leg {
  layer: number;
  isBack: boolean;
  /** The layers whose weights are seen to move meanwhile. */
  moves: number[];
}

export interface Journey {
  legs: Leg[];
  /** Milliseconds for each leg. */
  crossing: number;
}

/** Milliseconds for a pass by hand, at one step a second and at the fastest. */
const [SLOWEST, FASTEST] = [2600, 500];
/** What it loses each time that the speed is ten times greater. */
const PER_DECADE = 400;

/** Changes when the pulses on their way would tell of something that is no longer shown. */
const scene = computed(() => [board.value, shape.value, status.value.step, phase.value].join());
export const journey = signal<Journey>();

const layers = () => [...shape.value.slice(1).keys()];

export const forward = () => layers().map((layer): Leg => ({ layer, isBack: false, moves: [] }));
export const backward = () =>
  layers()
    .map((layer): Leg => ({ layer, isBack: true, moves: [layer] }))
    .reverse();

/** After a click. It replaces any journey under way, so that none has to be waited for. */
export function setOut(legs: Leg[]) {
  const speed = choices.value.speed ?? Number.POSITIVE_INFINITY;
  const pass = Math.min(Math.max(SLOWEST - PER_DECADE * Math.log10(speed), FASTEST), SLOWEST);
  // More legs take longer, though not in proportion.
  journey.value = { legs, crossing: pass / Math.sqrt(2 * Math.max(legs.length, 2)) };
}

/** A slow Play shows each Propagate and each Learn for half a step. A faster one shows no step. */
function beat(): Journey | undefined {
  const pass = { propagated: forward, learned: backward, ready: undefined, probing: undefined };
  const [legs, { speed }] = [pass[phase.value]?.(), choices.value];
  if (!legs || !speed || !playing.value) return undefined;
  // The last neurons need a moment to glow.
  return { legs, crossing: 500 / speed / (legs.length + 0.5) };
}

export const followSteps = () =>
  scene.subscribe(() => {
    journey.value = beat();
  });
