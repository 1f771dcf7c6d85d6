// Short ways to write the commands and conditions that lessons are made of.
import type {
  Activation,
  Command,
  Condition,
  GoalMeasure,
  ImageSet,
  ImagesEdit,
  Initial,
  Part,
  PlaneEdit,
  Ready,
  SampleTable,
  Sampling,
  StartCommand,
  TableEdit,
  Training,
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

export const planeSet = (ready: Ready, change: Partial<Sampling> = {}): Command[] => [
  plane({
    sampling: { count: 210, noise: 0, shares: held(0.2), seed: 1, fresh: false, ...change },
  }),
  plane({ ready }),
];

interface NetworkChoices {
  bias?: boolean;
  initial?: Initial;
  seed?: number;
}

/** Spelt out, because a lesson's words must not depend on the network that a board suggests. */
export const network = (
  hidden: number[],
  activation: Activation,
  training: Training,
  { bias = true, initial = { kind: "glorot" }, seed = 1 }: NetworkChoices = {},
): StartCommand[] => [
  "removeHiddenLayers",
  ...hidden.flatMap((size, layer): Command[] => [
    "addLayer",
    { resizeLayer: { layer, size } },
    { setActivation: { layer, activation } },
  ]),
  { setBias: bias },
  { setTraining: training },
  { restart: { initial } },
  { restart: { seed } },
  { setSpeed: 5000 },
];

export const squared = (rate: number): Training => ({ loss: "squared", rate });
export const crossEntropy = (rate = 0.03): Training => ({ loss: "cross-entropy", rate });
export const uniform = (low: number, high: number): Initial => ({ kind: "uniform", low, high });

export const neighbours = (k: number): Command[] => [
  { setModel: "neighbours" },
  { setNeighbours: { k, metric: "euclidean", weighted: false, scaled: false } },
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

/** Like any count of steps, it makes training start again once the rest is set up as asked. */
export const STARTED = atLeast("steps", 1);
