// What the diagram and the filter's window share of convolutions and poolings.
import { computed, signal, useSignalEffect } from "@preact/signals";
import type { FeatureMaps, Patch } from "../../../../pkg/ardoise.js";
import { matrixLayer } from "../../../state/calculation";
import { useCalmView } from "../../../state/calm";
import { useView } from "../../../state/engine";
import { board, example, pictureLayers, steady } from "../../../state/frame";
import { explained, type Place } from "../../../state/selection";
import { simpleView } from "../../../state/view";
import { layersForward } from "../../../state/walk";
import { hasLearnt } from "../diagram/WeightField";

export const maps = signal<FeatureMaps>();
/** From the input to the cell in focus. */
export const patches = signal<Patch[]>();

/** Layer -1 is the picture itself. */
export const shapeOf = (layer: number) =>
  layer < 0 ? pictureLayers.value[0]?.input : pictureLayers.value[layer]?.output;

export const isCell = (place: Place | undefined): place is Place =>
  !!place && place.input === undefined && place.layer < pictureLayers.value.length;

export const focus = steady(() => {
  const place = explained.value;
  return isCell(place) ? { layer: place.layer, neuron: place.neuron } : undefined;
});

const opened = signal<{ layer: number; filter: number; board: string }>();

/** The filter whose window is open, for as long as its layer is there. */
export const openedFilter = steady(() => {
  if (opened.value?.board !== board.value || matrixLayer.value !== undefined) return undefined;
  const { layer, filter } = opened.value;
  const spec = pictureLayers.value[layer]?.spec;
  if (spec?.kind !== "convolution") return undefined;
  return { layer, filter: Math.min(filter, spec.filters - 1), spec };
});

export function openFilter(layer: number, filter: number) {
  matrixLayer.value = undefined;
  opened.value = { layer, filter, board: board.peek() };
}

export function closeFilter() {
  opened.value = undefined;
}

export const showsDeltas = (layer: number) => layer >= 0 && !simpleView.value && hasLearnt(layer);

export const largestSize = (values: ArrayLike<number> = []) =>
  Array.from(values).reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);

/** For the picture and each layer: the numbers on display, and the size with the strongest colour. */
const displays = computed(() =>
  [maps.value?.input, ...(maps.value?.layers ?? [])].map((_, index) => {
    const layer = index - 1;
    const { outputs, deltas } = maps.value?.layers[layer] ?? { outputs: maps.value?.input };
    const values = layer >= layersForward.value ? undefined : showsDeltas(layer) ? deltas : outputs;
    return { values, scale: largestSize(values) };
  }),
);

export const displayOf = (layer: number) => displays.value.at(layer + 1);

/** Keeps `maps` and `patches` up to date. */
export function MapsFollower() {
  const latestMaps = useCalmView("featureMaps", [example.value]);
  const { layer = -1, neuron = 0 } = focus.value ?? {};
  const latestPatches = useView("patchesBehind", layer < 0 ? undefined : [layer, neuron]);
  useSignalEffect(() => {
    maps.value = latestMaps.value;
  });
  useSignalEffect(() => {
    if (JSON.stringify(latestPatches.value) !== JSON.stringify(patches.peek())) {
      patches.value = latestPatches.value;
    }
  });
  // A window does not come back with a later layer in the same place.
  useSignalEffect(() => {
    if (!openedFilter.value) closeFilter();
    return () => void (pictureLayers.peek().length === 0 && closeFilter());
  });
  return null;
}
