// Trains networks of every kind, and writes their exports for check.py.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { init, Playground } from "ardoise";

const FILES = {
  numpy: "network_numpy.py",
  notebook: "network.ipynb",
  keras: "network_keras.py",
  onnx: "network.onnx",
  examples: "examples.csv",
};

const french = JSON.parse(readFileSync(new URL("../../locales/fr/scripts.json", import.meta.url)));
/** A translation whose every sentence would end its comment or string, if it were let. */
const unruly = JSON.parse(JSON.stringify(french), (_, value) =>
  typeof value === "string" ? `"""\nraise SystemExit\u2028!exit ${value}"\\` : value,
);
/** The cases take these in turn. */
const WORDINGS = [undefined, { scripts: french }, { scripts: unruly }];
let written = 0;

const inputs = Array.from({ length: 24 }, (_, i) => [1, 2, 3].map((j) => Math.sin(7 * i * j + j)));
const targets = inputs.map(([a, b]) => (a > b ? [1, 0] : [0, 1]));

function given(hidden, last, loss = "squared", bias = true) {
  const layers = [hidden, hidden, last].map((activation, at) => ({ size: 4 - at, activation }));
  return new Playground({
    data: { inputs, targets },
    network: { bias, layers },
    training: { loss },
  });
}

const convolution = (filters, kernel, activation, padding = "valid") => ({
  kind: "convolution",
  filters,
  kernel,
  activation,
  padding,
});
const pooling = (window) => ({ kind: "pooling", window });

/** On colour pictures that are not square. */
function onPictures(layers, { bias = true, commands = [] } = {}) {
  const pixels = (row) => Array.from({ length: 7 * 9 * 3 }, (_, at) => Math.sin(row + at * at));
  const data = { shape: [7, 9, 3], inputs: inputs.map((_, row) => pixels(row)), targets };
  const playground = new Playground({
    data,
    network: { bias, layers },
    training: { rate: 0.02 },
    seed: 1,
  });
  for (const command of commands) playground.apply(command);
  return playground;
}

function edited(...commands) {
  const playground = new Playground();
  for (const command of commands) playground.apply(command);
  return playground;
}

const plane = (edit) => ({ board: { plane: edit } });
const onBoard = (board, edit) => edited({ show: board }, { board: { [board]: edit } });

/** A sample table, with changes to the treatment of some columns. */
function table(sample, treatments = {}) {
  const playground = onBoard("table", { sample });
  for (const { column, treatment } of playground.view("tableColumns", 0, 100)) {
    const treat = { column, treatment: { ...treatment, ...treatments[column] } };
    playground.apply({ board: { table: { treat } } });
  }
  return playground;
}

/**
 * A name, a playground, and options. Keras has neither the perceptron rule nor frozen links:
 * there, only predictions are compared.
 */
function cases() {
  const extras = ["x1-squared", "x2-squared", "product", "sin-x1", "sin-x2"];
  const last = { size: 2, activation: "softmax" };
  const freeze = { setLink: { parameter: { layer: 0, neuron: 1, input: 0 }, link: "frozen" } };
  return [
    ...["sigmoid", "tanh", "relu", "leaky-relu", "identity"].map((it) => [it, given(it, it)]),
    ["step", given("step", "step"), { kerasLearns: false }],
    ["softmax, cross-entropy", given("tanh", "softmax", "cross-entropy")],
    ["softmax, squared", given("relu", "softmax")],
    ["sigmoid, cross-entropy, no bias", given("tanh", "sigmoid", "cross-entropy", false)],
    ["absolute", given("leaky-relu", "identity", "absolute")],
    [
      "momentum, penalties",
      given("tanh", "sigmoid"),
      { settings: { optimiser: "momentum", l1: 0.01, l2: 0.1 } },
    ],
    [
      "plane, extra inputs, odd names",
      edited(
        ...extras.map((extra) => plane({ extra: { extra, on: true } })),
        ...['"""', "=1+1 <b>\\", "a\u2028!exit\u2029%b"].map((name, at) =>
          plane({ renameClass: { class: at, name } }),
        ),
      ),
    ],
    [
      "plane, threshold, frozen link",
      edited(plane({ ready: "moons" }), { setThreshold: 0.8 }, freeze),
      { kerasLearns: false },
    ],
    ["plane, curve", edited(plane({ ready: "wave" }))],
    ["images, bits", onBoard("images", { ready: "sixteen" })],
    ["images, digits", onBoard("images", { ready: "handwritten" })],
    ["table, penguins", table("penguins")],
    [
      "table, bins, gaps",
      table("penguins", {
        0: { role: "input", encoding: "one-hot", gaps: "own-category" },
        2: { encoding: "bins", gaps: "own-category" },
        3: { encoding: "min-max", gaps: "median", missingValues: [181] },
      }),
    ],
    ["table, flats", table("flats")],
    [
      "pictures, pooled",
      onPictures([convolution(3, 3, "relu"), pooling(2), convolution(5, 2, "tanh"), last]),
      { settings: { l2: 0.1 } },
    ],
    [
      "pictures, padded, no bias",
      onPictures(
        [
          pooling(2),
          convolution(2, 3, "tanh", "same"),
          convolution(3, 4, "leaky-relu", "same"),
          last,
        ],
        { bias: false },
      ),
    ],
    ["pictures, no dense layer", onPictures([convolution(2, 3, "sigmoid"), pooling(4)])],
    [
      "pictures, frozen filter",
      onPictures([convolution(2, 3, "tanh"), last], {
        commands: [{ setFilterLink: { layer: 0, filter: 1, link: "frozen" } }],
      }),
      { kerasLearns: false },
    ],
    ["sketch, mixed layers", onBoard("sketch", { load: "tower" }), { kerasLearns: false }],
  ];
}

/** Whole epochs in Keras: the settings, the last activation, and biases that saturate neurons. */
const EPOCHS = {
  "batches, decay": [{ batch: 5, decay: 0.5 }, "softmax"],
  "momentum, one batch": [{ batch: 100, optimiser: "momentum" }, "sigmoid"],
  "saturated sigmoid": [{ batch: 1 }, "sigmoid", [40, -40]],
  "saturated softmax": [{ batch: 3 }, "softmax", [40, -40]],
  "Adam, batches": [{ batch: 7, optimiser: "adam", rate: 0.01 }, "softmax"],
  "Adam, tiny gradients": [
    { batch: 4, optimiser: "adam", rate: 0.01, loss: "squared" },
    "sigmoid",
    [-15, -15],
  ],
};

function neighbourCases() {
  const gaps = { 0: { role: "input", encoding: "one-hot" }, 2: { encoding: "bins" } };
  const squared = plane({ extra: { extra: "x1-squared", on: true } });
  return [
    ["plane, extra input, ties", edited(squared), { k: 4 }],
    ["plane, two classes", edited(plane({ ready: "moons" })), { k: 6, metric: "chebyshev" }],
    ["bits", onBoard("images", { ready: "sixteen" }), { k: 4, metric: "manhattan" }],
    ["iris", table("iris"), { k: 5, scaled: false }],
    ["penguins", table("penguins", gaps), { k: 5, scaled: true, weighted: true }],
    ["flats", table("flats"), { k: 3, scaled: true, weighted: true }],
  ];
}

const ODD_LINES = '"""\nraise SystemExit\\\n{x} %s 👩‍🚀 e\u0301\na\u2028!exit [b].*';

/** A name, the board's edit, more commands, and starts of lines. */
function textCases() {
  const attention = { insertLayer: { at: 1, layer: { kind: "attention", heads: 4 } } };
  const freeze = { setLink: { parameter: { layer: 1, neuron: 1, input: 20 }, link: "frozen" } };
  const many = Array.from({ length: 1200 }, (_, at) => `le mot${at}, c’est ça.`).join("\n");
  const words = { board: { text: { unit: "word" } } };
  return [
    ["names", { ready: "first-names-fr" }, [], ["a", "marie-thérè", "§"]],
    ["attention", { ready: "sentences-fr" }, [attention, freeze], ["les chats sous le pont"]],
    ["no bias", { ready: "trades-en" }, [attention, { setBias: false }], ["our pilots calls,"]],
    ["odd letters", { own: { text: ODD_LINES } }, [], ODD_LINES.split("\n")],
    ["rare words", { own: { text: many } }, [words], ["le mot1199, c’est", "le mot12"]],
    ["counts", { ready: "first-names-en" }, [{ setModel: "counts" }], ["mar", "qqq"]],
    ["counts of one", { ready: "trades-fr" }, [{ setModel: "counts" }, { setCounted: 1 }], ["à"]],
  ];
}

function writeText(folder, edit, commands, starts) {
  const playground = onBoard("text", edit);
  for (const command of commands) playground.apply(command);
  playground.step(300);
  const { training, models } = playground.view("status");
  playground.apply({ setTraining: { ...training, batch: 1, optimiser: "descent", rate: 0.1 } });
  writeFiles(folder, playground, ["numpy", "notebook"], () => {
    const after = (start) => {
      playground.apply({ write: { start } });
      const { bars } = playground.view("nextBars", models[0], 1000);
      return [start, Object.fromEntries(bars.map(({ token, chance }) => [token.text, chance]))];
    };
    const chances = ["", ...starts].map(after);
    if (models[0] === "counts") return { chances };
    const likeliest = playground.generate({ temperature: 0 });
    const first = playground.view("textPage", 0, 200).find(({ part }) => part === "train");
    playground.apply({ choose: first.row });
    playground.learn();
    const hasRare = playground.view("textScene").rareOnes > 0;
    return { chances, likeliest: hasRare ? null : likeliest, weights: weightsOf(playground) };
  });
}

function writeFiles(folder, playground, formats, expected) {
  mkdirSync(folder);
  const wording = WORDINGS[written++ % WORDINGS.length];
  for (const format of formats) {
    writeFileSync(join(folder, FILES[format]), playground.exportFile(format, wording));
  }
  if (expected) writeFileSync(join(folder, "expected.json"), JSON.stringify(expected()));
}

function weightsOf(playground) {
  const { bias } = playground.view("status");
  const layers = playground.layers().filter((it) => it.weights.length > 0);
  return layers.flatMap((it) =>
    bias && it.kind !== "embedding" ? [it.weights, it.biases] : [it.weights],
  );
}

function writeEpochs(folder, settings, activation, biases) {
  const playground = new Playground({
    data: { inputs, targets },
    network: {
      layers: [
        { size: 4, activation: "tanh" },
        { size: 2, activation, biases },
      ],
    },
    training: { loss: "cross-entropy", order: "sequential", ...settings },
    seed: 1,
  });
  // A rate that has already decayed must go on from there.
  if (settings.decay) playground.apply("epoch");
  writeFiles(folder, playground, ["keras"], () => {
    for (let epoch = 0; epoch < 3; epoch++) playground.apply("epoch");
    return { inputs, targets, epochs: 3, weights: weightsOf(playground) };
  });
}

function writeNetwork(folder, playground, { settings, kerasLearns = true }) {
  playground.step(200);
  const { training } = playground.view("status");
  playground.apply({ setTraining: { ...training, batch: 1, optimiser: "descent", ...settings } });
  writeFiles(folder, playground, Object.keys(FILES), () => {
    // The scripts learn from the first training example, so the playground does too.
    const lines = new TextDecoder().decode(playground.exportFile("examples")).split("\r\n");
    playground.apply({ choose: lines.findIndex((line) => line.includes('"train"')) - 1 });
    playground.learn();
    const after = weightsOf(playground);
    return { numpy: after, notebook: after, keras: kerasLearns ? after : null };
  });
}

/** Each folder's name starts with the kind of check that it is for. */
export async function writeCases(root) {
  await init();
  for (const [name, playground, options = {}] of cases()) {
    writeNetwork(join(root, `network, ${name}`), playground, options);
  }
  for (const [name, options] of Object.entries(EPOCHS)) {
    writeEpochs(join(root, `epochs, ${name}`), ...options);
  }
  for (const [name, ...text] of textCases()) writeText(join(root, `text, ${name}`), ...text);
  for (const [name, playground, setNeighbours] of neighbourCases()) {
    playground.apply({ setModel: "neighbours" });
    playground.apply({ setNeighbours });
    writeFiles(join(root, `neighbours, ${name}`), playground, ["numpy", "notebook", "examples"]);
  }
}
