import { signal } from "@preact/signals";
import { nameOf } from "../../i18n/names";
import { subscript } from "../../i18n/numbers";
import { networkText } from "../../i18n/texts";
import { shape, summary } from "../../state/frame";
import type { Place } from "../../state/selection";

/** Set by a board that names its own neurons. */
export const ownNeuronNames = signal<(layer: number, neuron: number) => string | undefined>();

/** Layer -1 is the inputs. With several hidden layers, h₂,₃ is the third neuron of the second. */
export function neuronName(layer: number, neuron: number) {
  const own = ownNeuronNames.value?.(layer, neuron);
  if (own !== undefined) return own;
  const hiddenLayers = shape.value.length - 2;
  if (layer < 0) return nameOf(summary.value.inputNames[neuron]);
  if (layer >= hiddenLayers) {
    const { outputNames } = summary.value;
    const name = nameOf(outputNames[neuron]);
    // Between the classes 0 and 1, the lone output's name would read as a value.
    return outputNames.length === 1 && name === "1" ? "y" : name;
  }
  return `h${hiddenLayers > 1 ? `${subscript(layer + 1)},` : ""}${subscript(neuron + 1)}`;
}

export function placeName({ layer, neuron, input }: Place) {
  const text = networkText.value;
  const name = neuronName(layer, neuron);
  if (input === undefined) return text.neuron({ name });
  return input === "bias"
    ? text.bias({ name })
    : text.weight({ from: neuronName(layer - 1, input), to: name });
}
