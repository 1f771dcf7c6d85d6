// What is measured. Every contender gets the same examples and the same first weights.

const repeat = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** Seeded, uniform in [-1, 1). */
function draws(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 31 - 1;
  };
}

function layers(sizes, hidden, last = hidden) {
  const draw = draws(7);
  return sizes.slice(1).map((size, at) => {
    const limit = Math.sqrt(6 / (sizes[at] + size));
    return {
      size,
      activation: at === sizes.length - 2 ? last : hidden,
      weights: repeat(size, () => repeat(sizes[at], () => Math.fround(draw() * limit))),
      biases: repeat(size, () => Math.fround(draw() * 0.1)),
    };
  });
}

const oneHot = (classes, label) => repeat(classes, (at) => Number(at === label));

const xor = () => ({
  inputs: repeat(4, (row) => [row >> 1, row & 1]),
  targets: [[0], [1], [1], [0]],
});

/** Points of the square from -1 to 1, in rings of equal area. Two classes share one output. */
function rings(rows, classes) {
  const draw = draws(1);
  const inputs = repeat(rows, () => [draw(), draw()]);
  const ring = ([x, y]) => Math.floor((Math.PI / 4) * (x * x + y * y) * classes);
  const labels = inputs.map((point) => Math.min(ring(point), classes - 1));
  const targets = labels.map((label) => (classes === 2 ? [label] : oneHot(classes, label)));
  return { inputs, targets };
}

/** Three classes at random: a network that learns them has a map full of boundaries. */
const noise = (rows) => ({
  inputs: rings(rows, 3).inputs,
  targets: repeat(rows, (row) => oneHot(3, row % 3)),
});

/** Noisy copies of ten random images. No pixel is 0, so nobody gains by skipping some. */
export function images(rows, pixels) {
  const draw = draws(2);
  const originals = repeat(10, () => repeat(pixels, draw));
  return {
    inputs: repeat(rows, (row) => originals[row % 10].map((pixel) => 0.2 * pixel + 0.5 * draw())),
    targets: repeat(rows, (row) => oneHot(10, row % 10)),
  };
}

function training(id, target, sizes, activations, batch, data) {
  const loss = activations.includes("softmax") ? "cross-entropy" : "squared";
  return {
    id,
    target,
    title: `train ${sizes.join("-")} ${activations.join(", ")}, batch ${batch}`,
    kind: "train",
    make: () => ({ data: data(), layers: layers(sizes, ...activations), loss, batch, rate: 0.03 }),
  };
}

/** Two convolutions on 28 x 28 pixels, each with its pooling. */
function convolutional(id, target) {
  const convolution = (channels, filters) => {
    const [{ weights, biases }] = layers([25 * channels, filters], "relu");
    return { kind: "convolution", filters, kernel: 5, activation: "relu", weights, biases };
  };
  const pooling = { kind: "pooling", window: 2 };
  return {
    id,
    target,
    title: "train 8 then 16 filters of 5 x 5, each pooled, softmax, batch 32",
    kind: "train",
    make: () => ({
      data: { ...images(64, 784), shape: [28, 28, 1] },
      layers: [
        convolution(1, 8),
        pooling,
        convolution(8, 16),
        pooling,
        ...layers([256, 10], "softmax"),
      ],
      loss: "cross-entropy",
      batch: 32,
      rate: 0.1,
    }),
  };
}

/** 1,024 letters and ends of lines, of 46 kinds. A letter mostly follows the one before it. */
function letters(context) {
  const draw = draws(3);
  const stream = [];
  for (let letter = 0; stream.length < 1024; letter = (letter + 1) % 45) {
    if (draw() > 0.7) letter = Math.floor(22.5 * (draw() + 1));
    stream.push(stream.length % 16 === 15 ? "\n" : String.fromCodePoint(0x100 + letter));
  }
  // Numbered as Ardoise does: the end of a line, then the commonest first.
  const count = (letter) => stream.filter((one) => one === letter).length;
  const tokens = [...new Set(["\n", ...stream])];
  tokens.push(...tokens.splice(1).sort((a, b) => count(b) - count(a)));
  const numbers = stream.map((letter) => tokens.indexOf(letter));
  const before = (row, back) => (back > row % 16 ? 0 : numbers[row - back]);
  return {
    text: stream.join(""),
    context,
    inputs: numbers.map((_, row) => repeat(context, (at) => before(row, context - at))),
    targets: numbers.map((number) => oneHot(tokens.length, number)),
  };
}

/** The Text board's own network, with or without attention. */
function language(id, target, heads) {
  const [context, size] = [8, 16];
  const weightsFor = (inputs) => layers([inputs, size], "identity")[0];
  return {
    id,
    target,
    title: `train 8 letters, embedding 16, ${heads ? `${heads} heads, ` : ""}128 relu, softmax, batch 64`,
    kind: "train",
    make() {
      const data = letters(context);
      const tokens = data.targets[0].length;
      const { weights, biases } = weightsFor(3 * size + context);
      return {
        data,
        layers: [
          { kind: "embedding", size, weights: weightsFor(tokens).weights },
          ...(heads ? [{ kind: "attention", heads, weights, biases }] : []),
          ...layers([size * (heads ? 2 : context), 128, tokens], "relu", "softmax"),
        ],
        loss: "cross-entropy",
        batch: 64,
        rate: 0.3,
      };
    },
  };
}

function networkMap(id, target, subject, data) {
  const { make } = training(id, target, [2, 8, 8, 3], ["tanh"], 10, data);
  return {
    id,
    target,
    title: `map 2-8-8-3 tanh, 512 x 512, trained on ${subject}`,
    kind: "networkMap",
    make: () => ({ ...make(), trainingSteps: 200_000, side: 512 }),
  };
}

/** `target` is the ratio to the fastest peer that the project aims for. */
export const WORKLOADS = [
  training("W1", 2, [2, 2, 1], ["tanh"], 1, xor),
  training("W2", 15, [2, 8, 8, 1], ["tanh"], 10, () => rings(500, 2)),
  training("W3", 15, [2, 8, 8, 8, 8, 8, 8, 1], ["tanh"], 10, () => rings(500, 2)),
  training("W4", 15, [25, 8, 10], ["sigmoid", "softmax"], 1, () => images(200, 25)),
  training("W5", 8, [64, 32, 10], ["relu", "softmax"], 32, () => images(1024, 64)),
  training("W6", 2, [784, 128, 10], ["relu", "softmax"], 32, () => images(256, 784)),
  networkMap("W7", 15, "three rings", () => rings(500, 3)),
  {
    id: "W8",
    target: 300,
    title: "map of 5 neighbours, 1,000 points, 256 x 256",
    kind: "neighboursMap",
    make: () => ({ data: rings(1000, 3), k: 5, side: 256 }),
  },
  convolutional("C1", 50),
  language("T1", 10),
  language("T2", 10, 4),
  training("odd1", undefined, [2, 7, 5, 3], ["tanh"], 13, () => rings(520, 3)),
  training("odd2", undefined, [37, 19, 10], ["relu", "softmax"], 13, () => images(520, 37)),
  training("odd3", undefined, [2, 8, 8, 1], ["tanh"], 1, () => rings(500, 2)),
  networkMap("odd4", undefined, "noise", () => noise(100)),
];

/** The centres of a map's pixels along x. Along y, from the top, they are the opposites. */
export const centres = (side) => repeat(side, (at) => (2 * at + 1) / side - 1);

/** A peer's map: the winning class at each pixel, with no colouring. */
export function mapOf(side, winnerAt) {
  const xs = centres(side);
  const winners = new Uint8Array(side * side);
  return {
    run(times) {
      for (let time = 0; time < times; time++) {
        for (let row = 0; row < side; row++) {
          for (let column = 0; column < side; column++) {
            winners[row * side + column] = winnerAt(xs[column], -xs[row]);
          }
        }
      }
    },
    winners: () => winners,
  };
}

/** Which of three outputs is largest, without the cost of a general loop. */
export const winnerOfThree = (o) => (o[0] >= o[1] && o[0] >= o[2] ? 0 : o[1] >= o[2] ? 1 : 2);
