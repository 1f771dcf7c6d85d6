// Runs in the browser: how long each feature of the package takes, at a usual size and ten times it.
import { Playground, readTable } from "ardoise";
import { images } from "./examples.js";
import { quantile } from "./statistics.js";

const COLUMNS = 12;
const ROUNDS = 3;

function csv(rows) {
  const names = Array.from({ length: COLUMNS }, (_, at) => `x${at}`);
  const { inputs } = images(rows, COLUMNS);
  const lines = inputs.map((row, at) => [...row.map((x) => x.toFixed(4)), `kind ${at % 10}`]);
  return new TextEncoder().encode([[...names, "kind"], ...lines].join("\n"));
}

/** Each makes its examples at a scale, and returns the actions that open them. */
const SUBJECTS = {
  "Table of 1,000 and 10,000 rows, 13 columns": (scale) => {
    const { inputs } = images(1000 * scale, COLUMNS);
    const kinds = Array.from({ length: 10 }, (_, at) => `kind ${at}`);
    const heads = [...inputs[0].map((_, at) => [`x${at}`, null]), ["kind", kinds]];
    const cell = (column) => inputs.map((row, at) => row[column] ?? at % 10);
    const cells = Float64Array.from(heads.flatMap((_, column) => cell(column)));
    const bytes = csv(inputs.length);
    return {
      read: () => readTable(bytes),
      open() {
        const playground = new Playground();
        playground.openTable("bench", JSON.stringify(heads), cells, 1);
        return playground;
      },
    };
  },
  "784-128-10 on 100 and 1,000 images": (scale) => {
    const data = images(100 * scale, 784);
    const layers = [
      { size: 128, activation: "relu" },
      { size: 10, activation: "softmax" },
    ];
    const training = { loss: "cross-entropy", batch: 32 };
    return { open: () => new Playground({ data, network: { layers }, training, seed: 1 }) };
  },
};

const weight = (input) => ({ layer: 0, neuron: 0, input });
const edit = (p, value) => p.apply({ setParameter: { parameter: weight(0), value } });

/** In order, on one playground. */
const FEATURES = {
  "ten epochs": (p) => {
    for (let epoch = 0; epoch < 10; epoch++) p.apply("epoch");
  },
  "rewind half-way": (p) => p.apply({ rewind: p.view("status").step >> 1 }),
  "edit a weight; scores and diagram": (p) => [edit(p, 0.5), p.scores(), p.view("diagram", 0)],
  undo: (p) => p.apply("undo"),
  "Propagate, Learn; diagram": (p) => [
    p.apply("propagate"),
    p.apply("learn"),
    p.view("diagram", 0),
  ],
  landscape: (p) => p.view("errorMap", { axes: [weight(0), weight(1)], hurry: false }),
  "neighbours, first scores": (p) => p.view("neighbourScores"),
  "neighbours, every example and k": (p) => {
    while (p.view("survey", "neighbours"));
    p.view("neighbourScores");
  },
  "twenty starts of one epoch": (p) => {
    p.apply({ tryStarts: { epochs: 1, patient: false } });
    while (p.view("continueStarts").progress < 1);
  },
  save: (p) => p.save(),
  "save and load": (p) => Playground.load(p.save()).free(),
  link: (p) => p.link(false),
  "export NumPy": (p) => p.exportFile("numpy"),
  "export ONNX": (p) => p.exportFile("onnx"),
};

/** For each subject and feature, the median milliseconds at both sizes. */
export function timeFeatures(clock = () => performance.now()) {
  const results = {};
  for (const [title, setUp] of Object.entries(SUBJECTS)) {
    const times = {};
    for (const [size, scale] of [1, 10].entries()) {
      const time = (name, action) => {
        const start = clock();
        const result = action();
        times[name] ??= [[], []];
        times[name][size].push(clock() - start);
        return result;
      };
      const { read, open } = setUp(scale);
      for (let round = 0; round < ROUNDS; round++) {
        if (read) time("read the CSV", read);
        const playground = time("open", open);
        // From here on it keeps its error curve, as it does in the page.
        playground.view("curves");
        for (const [name, feature] of Object.entries(FEATURES)) {
          time(name, () => unlessTooLarge(() => feature(playground)));
        }
        playground.free();
      }
    }
    const medians = (sizes) => sizes.map((samples) => quantile(samples, 0.5));
    results[title] = Object.entries(times).map(([name, sizes]) => [name, ...medians(sizes)]);
  }
  return results;
}

/** A document too large for a link is refused, and the time that takes counts too. */
function unlessTooLarge(action) {
  try {
    action();
  } catch (error) {
    if (error.code !== "link-too-large") throw error;
  }
}
