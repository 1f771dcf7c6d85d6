import { signal } from "@preact/signals";
import type { Shape } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { subscript } from "../../i18n/numbers";
import { filtersText, networkText } from "../../i18n/texts";
import { className } from "../../panels/AnswerLabel";
import { pictureLayers, shape, summary, traits } from "../../state/frame";
import type { Place } from "../../state/selection";
import { cellName, columnName, rowName } from "./text/names";
import { firstDense } from "./text/state";

/** Set by a board that names its own neurons. */
export const ownNeuronNames = signal<(layer: number, neuron: number) => string | undefined>();

export const isOnPictures = (layer: number) => layer >= 0 && layer < pictureLayers.value.length;

const isOnText = (layer: number) => traits.value.isText && layer < firstDense.value;

/** Cells, and a filter's weights, are counted by row, then column, then map. */
export function placeInMaps([, width, maps]: Shape, cell: number) {
  const position = Math.floor(cell / maps);
  return { row: Math.floor(position / width), column: position % width, map: cell % maps };
}

export const cellAt = ([, width, maps]: Shape, at: ReturnType<typeof placeInMaps>) =>
  (at.row * width + at.column) * maps + at.map;

const indices = (...all: number[]) => `[${all.map((at) => at + 1).join(",\u00a0")}]`;

/** f₃ is a filter and its map, and p₃ that map once pooled. In a second convolution, it is f₂,₃. */
export function mapName(layer: number, map: number) {
  const kinds = pictureLayers.value.map(({ spec }) => spec.kind);
  const alike = (layers: string[]) => layers.filter((kind) => kind === kinds[layer]).length;
  const rank = alike(kinds) > 1 ? `${subscript(alike(kinds.slice(0, layer + 1)))},` : "";
  return `${kinds[layer] === "pooling" ? "p" : "f"}${rank}${subscript(map + 1)}`;
}

/** What has the weights: a neuron, or a filter. */
export const ownerName = (layer: number, neuron: number) =>
  (isOnText(layer) ? rowName : isOnPictures(layer) ? mapName : neuronName)(layer, neuron);

/** What a weight reads or, in a filter, its row, its column and its channel if there are several. */
export function inputName(layer: number, input: number) {
  if (isOnText(layer)) return columnName(layer, input);
  const { spec, input: shape } = pictureLayers.value[layer] ?? {};
  if (spec?.kind !== "convolution") return neuronName(layer - 1, input);
  const { row, column, map } = placeInMaps([spec.kernel, spec.kernel, shape[2]], input);
  return `w${indices(row, column, ...(shape[2] > 1 ? [map] : []))}`;
}

export const weightName = (layer: number, neuron: number, input: number) =>
  `${inputName(layer, input)} → ${ownerName(layer, neuron)}`;

/** Layer -1 is the inputs. With several hidden layers, h₂,₃ is the third neuron of the second. */
export function neuronName(layer: number, neuron: number) {
  const own = ownNeuronNames.value?.(layer, neuron);
  if (own !== undefined) return own;
  const hiddenLayers = shape.value.length - 2;
  if (isOnText(layer)) return cellName(layer, neuron);
  if (layer < 0) return nameOf(summary.value.inputNames[neuron]);
  if (isOnPictures(layer)) {
    const { row, column, map } = placeInMaps(pictureLayers.value[layer].output, neuron);
    return `${mapName(layer, map)}${indices(row, column)}`;
  }
  if (layer >= hiddenLayers) {
    if (traits.value.isText) return className(neuron);
    const { outputNames } = summary.value;
    const name = nameOf(outputNames[neuron]);
    // Between the classes 0 and 1, the lone output's name would read as a value.
    return outputNames.length === 1 && name === "1" ? "y" : name;
  }
  const first = traits.value.isText ? firstDense.value : pictureLayers.value.length;
  return `h${hiddenLayers - first > 1 ? `${subscript(layer - first + 1)},` : ""}${subscript(neuron + 1)}`;
}

export function placeName({ layer, neuron, input }: Place) {
  const text = networkText.value;
  if (input === undefined) {
    return (isOnPictures(layer) ? filtersText.value.cell : text.neuron)({
      name: neuronName(layer, neuron),
    });
  }
  const name = ownerName(layer, neuron);
  if (input !== "bias" && isOnPictures(layer)) {
    return filtersText.value.weight({ square: inputName(layer, input), name });
  }
  return input === "bias"
    ? text.bias({ name })
    : text.weight({ from: inputName(layer, input), to: name });
}
