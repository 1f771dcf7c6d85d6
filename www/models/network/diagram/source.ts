// Where the diagram reads a neuron or a weight. A network on text chooses which of its own it draws.
import { diagram, traits } from "../../../state/frame";
import { textDiagram } from "../../../state/text";

const ofText = (layer: number) => textDiagram.value?.layers.find((one) => one.layer === layer);

export function neuronAt(layer: number, neuron: number) {
  if (!traits.value.isText) return diagram.value.layers[layer]?.neurons[neuron];
  const own = ofText(layer);
  return own?.cells.neurons[own.drawn.indexOf(neuron)];
}

export function weightAt(layer: number, neuron: number, input: number) {
  const at = traits.value.isText ? (ofText(layer)?.from.indexOf(input) ?? -1) : input;
  return neuronAt(layer, neuron)?.weights[at];
}
