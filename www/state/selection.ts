import { computed, signal } from "@preact/signals";
import type { Parameter } from "../../pkg/ardoise.js";
import { shape, status, steady } from "./frame";

/** A place in the network. Layer -1 is the inputs; `input` names one of the neuron's weights. */
export interface Place {
  layer: number;
  neuron: number;
  input?: number | "bias";
}

const chosen = signal<Place & { board: string }>();

export function exists({ layer, neuron, input }: Place) {
  const sizes = shape.value;
  if (input === "bias" && !status.value.bias) return false;
  return neuron < sizes[layer + 1] && (typeof input !== "number" || input < sizes[layer]);
}

/** What the user selected, for as long as it is in the open network. */
export const selection = steady((): Place | undefined => {
  if (chosen.value?.board !== status.value.board) return undefined;
  const { board: _, ...place } = chosen.value;
  return exists(place) ? place : undefined;
});

export function select(place: Place | undefined) {
  chosen.value = place && { ...place, board: status.peek().board };
}

/** What the calculation explains when nothing is selected. */
export const suggestion = signal<Place>();
export const explained = computed(() => selection.value ?? suggestion.value);

/** The place of the term that the pointer is on, in the calculation. */
export const highlight = signal<Place>();

/** The examples of the open cell of the confusion matrix. */
export const markedRows = signal<number[]>([]);

export const isSame = (a: Place | undefined, b: Place) =>
  a?.layer === b.layer && a.neuron === b.neuron && a.input === b.input;

export const parameterOf = ({ layer, neuron, input }: Place): Parameter => ({
  layer,
  neuron,
  input: input === "bias" ? null : input,
});
