// Short ways to write the commands and conditions that lessons are made of.
import type {
  Activation,
  Command,
  Condition,
  GoalMeasure,
  ImageSet,
  ImagesEdit,
  Part,
  PlaneEdit,
  SampleTable,
  Sampling,
  TableEdit,
} from "../../pkg/ardoise.js";

export const plane = (edit: PlaneEdit): Command => ({ board: { plane: edit } });
export const images = (edit: ImagesEdit): Command => ({ board: { images: edit } });
export const table = (edit: TableEdit): Command => ({ board: { table: edit } });

export const imageSet = (ready: ImageSet): Command[] => [{ show: "images" }, images({ ready })];
export const sampleTable = (sample: SampleTable): Command[] => [
  { show: "table" },
  table({ sample }),
];

export const held = (test: number, validation = 0) => ({ test, validation });

export const sampling = (change: Partial<Sampling>) =>
  plane({
    sampling: { count: 210, noise: 0, shares: held(0.2), seed: 1, fresh: false, ...change },
  });

/** Replaces the one hidden layer that every board starts with, and draws the weights anew. */
export const hiddenLayers = (sizes: number[], activation: Activation, seed = 1): Command[] => [
  { removeLayer: 0 },
  ...sizes.flatMap((size, layer): Command[] => [
    "addLayer",
    { resizeLayer: { layer, size } },
    { setActivation: { layer, activation } },
  ]),
  { restart: { seed } },
];

/** One row for each neuron: its weights, then its bias. */
export const weights = (layer: number, rows: number[][]) =>
  rows.flatMap((row, neuron) =>
    row.map((value, at): Command => {
      const input = at < row.length - 1 ? at : null;
      return { setParameter: { parameter: { layer, neuron, input }, value } };
    }),
  );

/** Play goes at this many steps a second, and pauses by itself at this epoch. */
export const playFor = (epochs: number, speed: number): Command[] => [
  { setStop: { epochs } },
  { setSpeed: speed },
];

export const right = (part: Part, least = 1): Condition => ({ accuracy: { part, least } });
export const errorUnder = (part: Part, most: number): Condition => ({ error: { part, most } });

export const atLeast = (measure: GoalMeasure, least: number): Condition => ({
  between: { measure, least },
});
export const atMost = (measure: GoalMeasure, most: number): Condition => ({
  between: { measure, most },
});
export const exactly = (measure: GoalMeasure, value: number): Condition => ({
  between: { measure, least: value, most: value },
});
