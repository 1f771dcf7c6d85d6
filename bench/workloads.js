// What is measured. Every contender gets the same examples and the same first weights.
import {
  draws,
  handwriting,
  images,
  noise,
  repeat,
  rings,
  smallDigits,
  towns,
  xor,
} from "./examples.js";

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

const described = ({ optimiser, l2 }) => `${optimiser ? ", Adam" : ""}${l2 ? ", L2" : ""}`;

function training(id, target, sizes, activations, batch, data, options = {}) {
  const loss = activations.includes("softmax") ? "cross-entropy" : "squared";
  const training = { loss, batch, rate: 0.03, ...options };
  return {
    id,
    target,
    title: `train ${sizes.join("-")} ${activations.join(", ")}, batch ${batch}${described(options)}`,
    kind: "train",
    make: async () => ({ data: await data(), layers: layers(sizes, ...activations), ...training }),
  };
}

/** 8 then 16 filters of 5 x 5, each with its pooling. The second has this `window`. */
function convolutional(id, target, shape, window, examples, training) {
  const convolution = (channels, filters) => {
    const [{ weights, biases }] = layers([25 * channels, filters], "relu");
    return { kind: "convolution", filters, kernel: 5, activation: "relu", weights, biases };
  };
  const side = ((shape[0] - 4) / 2 - 4) / window;
  return {
    id,
    target,
    title: `train 8 then 16 filters on ${shape.join(" x ")}, batch ${training.batch}${described(training)}`,
    kind: "train",
    async make() {
      const data = { ...(await examples()), shape };
      return {
        data,
        layers: [
          convolution(shape[2], 8),
          { kind: "pooling", window: 2 },
          convolution(8, 16),
          { kind: "pooling", window },
          ...layers([16 * side * side, data.targets[0].length], "softmax"),
        ],
        loss: "cross-entropy",
        ...training,
      };
    },
  };
}

/** The Text board's own network and training, unless `changes` says otherwise. */
function language(id, target, changes) {
  const usual = { context: 8, size: 16, hidden: 128, batch: 64, optimiser: "adam", rate: 0.003 };
  const { context, size, heads, hidden, ...training } = { ...usual, ...changes };
  const weightsFor = (inputs) => layers([inputs, size], "identity")[0];
  return {
    id,
    target,
    title: `train ${context} letters, embedding ${size}, ${heads ? `${heads} heads, ` : ""}${hidden} relu, batch ${training.batch}${described(training)}`,
    kind: "train",
    async make({ tokensOf }) {
      const data = await towns(context, tokensOf);
      const tokens = data.targets[0].length;
      const { weights, biases } = weightsFor(3 * size + context);
      return {
        data,
        layers: [
          { kind: "embedding", size, weights: weightsFor(tokens).weights },
          ...(heads ? [{ kind: "attention", heads, weights, biases }] : []),
          ...layers([size * (heads ? 2 : context), hidden, tokens], "relu", "softmax"),
        ],
        loss: "cross-entropy",
        ...training,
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
    make: async () => ({ ...(await make()), trainingSteps: 200_000, side: 512 }),
  };
}

const RELU = ["relu", "softmax"];
const ADAM = { optimiser: "adam", rate: 0.003 };

/** `target` is the ratio to the fastest peer that the project aims for. */
export const WORKLOADS = [
  training("W1", 2.5, [2, 2, 1], ["tanh"], 1, xor),
  training("W2", 30, [2, 8, 8, 1], ["tanh"], 10, () => rings(500, 2)),
  training("W2b", 9, [2, 8, 8, 1], ["tanh"], 1, () => rings(500, 2)),
  training("W3", 30, [2, 8, 8, 8, 8, 8, 8, 1], ["tanh"], 10, () => rings(500, 2)),
  training("W4", 30, [25, 8, 10], ["sigmoid", "softmax"], 1, () => images(200, 25)),
  training("W5", 18, [64, 32, 10], RELU, 32, () => images(1024, 64)),
  training("W6", 5, [784, 128, 10], RELU, 32, () => handwriting(256)),
  networkMap("W7", 15, "three rings", () => rings(500, 3)),
  {
    id: "W8",
    target: 300,
    title: "map of 5 neighbours, 1,000 points, 256 x 256",
    kind: "neighboursMap",
    make: () => ({ data: rings(1000, 3), k: 5, side: 256 }),
  },
  convolutional("C1", 80, [28, 28, 1], 2, () => images(64, 784), { batch: 32, rate: 0.1 }),
  // The networks that the boards start with.
  language("T1", 15),
  language("T2", 15, { heads: 4 }),
  training("plane", undefined, [2, 5, 3], ["tanh", "softmax"], 1, () => rings(168, 3)),
  training("table", undefined, [4, 10, 3], RELU, 1, () => images(120, 4, 3), { l2: 0.01 }),
  training("digits", undefined, [64, 32, 10], RELU, 16, () => smallDigits(1424), { l2: 0.001 }),
  convolutional("handwriting", undefined, [28, 28, 1], 2, () => handwriting(64), {
    batch: 32,
    ...ADAM,
  }),
  convolutional("photos", undefined, [32, 32, 3], 10, () => images(32, 3072, 3), {
    batch: 16,
    ...ADAM,
  }),
  // Shapes and data that favour none of our short cuts.
  training("odd1", undefined, [2, 7, 5, 3], ["tanh"], 13, () => rings(520, 3)),
  training("odd2", undefined, [37, 19, 10], RELU, 13, () => images(520, 37)),
  training("odd3", undefined, [784, 128, 10], RELU, 32, () => images(256, 784)),
  networkMap("odd4", undefined, "noise", () => noise(100)),
  language("odd5", undefined, {
    context: 5,
    size: 10,
    hidden: 75,
    batch: 32,
    optimiser: undefined,
    rate: 0.3,
  }),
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
