import { computed, signal } from "@preact/signals";
import type { Parameter } from "../../pkg/ardoise.js";
import { matrices, shape, status, steady } from "./frame";

/**
 * A place in the network. Layer -1 is the inputs; `input` names one of the neuron's weights.
 * In a convolution or a pooling, `neuron` is a cell or, with an `input`, a filter.
 */
export interface Place {
  layer: number;
  neuron: number;
  input?: number | "bias";
}

const chosen = signal<Place & { board: string }>();

export function exists({ layer, neuron, input }: Place) {
  if (input === undefined) return neuron < shape.value[layer + 1];
  const [neurons, inputs] = matrices.value[layer] ?? [0, 0];
  return neuron < neurons && (input === "bias" ? status.value.bias : input < inputs);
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

/** The cell of a feature map that the pointer is on. It comes before the selection. */
export const pointed = signal<Place>();
export const wanted = computed(() => pointed.value ?? selection.value);

/** What the calculation explains when nothing is selected. */
export const suggestion = signal<Place>();
export const explained = computed(() => wanted.value ?? suggestion.value);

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
