// What the calculation strip, the weight matrix and the error landscape are showing.

import { computed, signal } from "@preact/signals";
import type { Parameter, Site, StuckNeuron } from "../../pkg/ardoise.js";
import { phase, shape } from "./frame";
import { remembered } from "./preferences";
import { type Place, parameterOf, wanted } from "./selection";
import { simpleView } from "./view";
import { layerByLayer, layersBackward, layersForward } from "./walk";

export type Direction = "forward" | "backward";

/** The user's choice, which lasts until the next Propagate or Learn. */
export const chosenDirection = signal<Direction>();
export const moreDigits = remembered("digits", (stored) => stored === true);
/** The simple view shows the calculation only when asked. */
export const calculationUnfolded = signal(false);
export const calculationIsFolded = computed(() => simpleView.value && !calculationUnfolded.value);
export const landscapeOpen = signal(false);
/** The layer whose weights are open as a matrix. */
export const matrixLayer = signal<number>();
export const stuck = signal<StuckNeuron[]>([]);

/** The inputs, layer -1, are the columns of the first layer. */
export function openMatrix(layer: number) {
  matrixLayer.value = Math.max(layer, 0);
}

/** The layer that a walk has just crossed. */
export const walkedLayer = computed(() => {
  if (!layerByLayer.value || phase.value === "ready" || phase.value === "probing") return undefined;
  const back = layersBackward.value;
  return back > 0 ? shape.value.length - 1 - back : layersForward.value - 1;
});

/** After Propagate, a neuron shows its sum, and a weight what Learn is about to do to it. */
export const direction = computed((): Direction => {
  if (chosenDirection.value) return chosenDirection.value;
  if (layersBackward.value > 0) return "backward";
  if (phase.value === "probing" || walkedLayer.value !== undefined) return "forward";
  const learns = wanted.value ? wanted.value.input !== undefined : phase.value === "ready";
  return learns ? "backward" : "forward";
});

export const placeOfParameter = ({ layer, neuron, input }: Parameter): Place => ({
  layer,
  neuron,
  input: input ?? "bias",
});

export function placeOf(site: Site): Place {
  if ("input" in site) return { layer: -1, neuron: site.input };
  if ("neuron" in site) return { layer: site.neuron[0], neuron: site.neuron[1] };
  return placeOfParameter(site.parameter);
}

export function siteOf(place: Place): Site {
  if (place.layer < 0) return { input: place.neuron };
  if (place.input === undefined) return { neuron: [place.layer, place.neuron] };
  return { parameter: parameterOf(place) };
}
