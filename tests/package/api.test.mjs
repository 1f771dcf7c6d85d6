// The public names, on the compiled WebAssembly.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Playground } from "ardoise";

await init();

const XOR = {
  inputs: [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ],
  targets: [[0], [1], [1], [0]],
};
const xorOptions = (changes = {}) => ({
  data: XOR,
  network: {
    layers: [
      { size: 3, activation: "tanh" },
      { size: 1, activation: "sigmoid" },
    ],
  },
  training: { loss: "cross-entropy", rate: 0.1, batch: 3, order: "shuffled" },
  seed: 1,
  ...changes,
});

function assertClose(found, expected, tolerance) {
  const [values, wanted] = [found, expected].map((nested) => [nested].flat(3));
  assert.equal(values.length, wanted.length);
  for (const [at, value] of values.entries()) {
    assert.ok(Math.abs(value - wanted[at]) <= tolerance, `${value} is not ${wanted[at]}`);
  }
}

test("the 2 x 2 image gives its worked values, by the exact and the shortcut rule", () => {
  const halves = (size) => ({
    size,
    activation: "sigmoid",
    weights: Array(size).fill([0.5, 0.5, 0.5, 0.5]),
  });
  const expected = {
    exact: [
      [0.811856, 0.811856],
      [0.815938, 0.790213],
      [0.845455, 0.496708],
    ],
    shortcut: [
      [0.811856, 0.811856],
      [0.812734, 0.787067],
      [0.835964, 0.509086],
    ],
  };
  for (const [blame, outputs] of Object.entries(expected)) {
    const playground = new Playground({
      data: { inputs: [[0, 1, 0, 1]], targets: [[1, 0]] },
      network: { bias: false, layers: [halves(4), halves(2)] },
      training: { loss: "squared", rate: 0.5, batch: 1, order: "sequential", blame },
    });
    const found = [0, 1, 9].map((steps) => {
      playground.step(steps);
      return playground.propagate().layers[1].outputs;
    });
    assertClose(found, outputs, 2e-6);
  }
});

test("XOR is solved as often as an independent implementation solves it", () => {
  const solvedShare = (options, steps, tolerance) => {
    const solves = (seed) => {
      const playground = new Playground({ data: XOR, ...options, seed });
      playground.step(steps);
      const answers = playground.predict(XOR.inputs);
      playground.free();
      return answers.every(([answer], row) => Math.abs(answer - XOR.targets[row][0]) < tolerance);
    };
    return [...Array(200).keys()].filter(solves).length / 200;
  };
  const withoutBiases = {
    network: {
      bias: false,
      initial: { kind: "uniform", low: 0, high: 1 },
      layers: [
        { size: 2, activation: "sigmoid" },
        { size: 1, activation: "identity" },
      ],
    },
    training: { loss: "squared", rate: 0.4, batch: 4 },
  };
  const withHidden = (size) => ({
    network: {
      layers: [
        { size, activation: "tanh" },
        { size: 1, activation: "sigmoid" },
      ],
    },
    training: { loss: "cross-entropy", rate: 0.1, batch: 1 },
  });
  // The margins are three standard deviations of the gap between two samples of 200.
  assertClose(solvedShare(withoutBiases, 20_000, 0.1), 0.99, 0.03);
  assertClose(solvedShare(withHidden(2), 2_000, 0.5), 0.54, 0.15);
  assertClose(solvedShare(withHidden(4), 2_000, 0.5), 0.99, 0.03);
});

test("gradients agree with finite differences for every activation and loss", () => {
  const data = { inputs: [[0.7, -0.4]], targets: [[1, 0]] };
  const kinds = ["sigmoid", "tanh", "relu", "leaky-relu", "identity"];
  const pairs = [...kinds, "softmax"].flatMap((last) =>
    [
      "squared",
      "absolute",
      ...(["sigmoid", "softmax"].includes(last) ? ["cross-entropy"] : []),
    ].map((loss) => [last, loss]),
  );
  for (const hidden of kinds) {
    for (const [last, loss] of pairs) {
      const make = (nudge) =>
        new Playground({
          data,
          training: { loss },
          network: {
            layers: [
              {
                size: 2,
                activation: hidden,
                weights: [
                  [0.9 + nudge, 0.2],
                  [-0.5, 0.3],
                ],
                biases: [0.1, 0.2],
              },
              {
                size: 2,
                activation: last,
                weights: [
                  [0.6, -0.3],
                  [0.4, 0.8],
                ],
                biases: [0.05, 0.3],
              },
            ],
          },
        });
      const slope = (make(0.01).propagate().error - make(-0.01).propagate().error) / 0.02;
      assertClose(make(0).learn().layers[0].weightGradients[0][0], slope, 1e-4);
    }
  }
});

test("propagate and learn, step, and a loaded copy all leave the same bits", () => {
  for (const order of ["sequential", "shuffled", "random"]) {
    const options = xorOptions({ training: { batch: 3, order, optimiser: "adam" } });
    const [byHand, atOnce, saved] = [0, 1, 2].map(() => new Playground(options));
    for (let step = 0; step < 25; step++) {
      if (step % 2) byHand.propagate();
      byHand.learn();
    }
    atOnce.step(25);
    saved.step(7);
    saved.propagate();
    const loaded = Playground.load(saved.save());
    loaded.step(18);
    assert.equal(byHand.save(), atOnce.save());
    assert.equal(loaded.save(), atOnce.save());
    assert.notDeepEqual(atOnce.layers(), new Playground(options).layers());
  }
});

test("bad options are refused with a code and their cause", () => {
  const layers = (...layers) => ({ network: { layers } });
  const cases = [
    [{ data: undefined }, "bad-argument", /data\.inputs/],
    [{ data: { inputs: [[0, "1"]], targets: [[0]] } }, "bad-argument", /inputs\[0\]/],
    [{ data: { inputs: [[0, Number.NaN]], targets: [[0]] } }, "row-value", /inputs\[0\].*NaN/],
    [{ data: { inputs: [[0, 1], [0]], targets: [[0], [1]] } }, "row-length", /inputs\[1\] has 1/],
    [{ data: { inputs: [[0]], targets: [] } }, "uneven-rows", /0 rows of targets/],
    [layers({ size: 2, activation: "sigmoid" }), "outputs-mismatch", /2 outputs/],
    [layers({ size: 1, activation: "swish" }), "bad-argument", /activation.*swish/],
    [layers({ size: 1e9, activation: "tanh" }), "layer-size", /neurons/],
    [layers({ size: 1, activation: "sigmoid", weights: [[1]] }), "weight-shape", /1 rows of 2/],
    [layers({ size: 1, activation: "tanh" }), "loss-needs-probabilities", /cross-entropy/],
    [
      layers({ size: 2, activation: "softmax" }, { size: 1, activation: "sigmoid" }),
      "softmax-place",
      /last layer/,
    ],
    [{ training: { rate: -1 } }, "rate-range", /rate/],
    [{ training: { rate: Number.NaN } }, "bad-argument", /rate.*NaN/],
    [{ training: { batch: 0 } }, "batch-range", /batch/],
    [{ training: { learningRate: 1 } }, "bad-argument", /learningRate/],
    [{ seed: 1.5 }, "bad-argument", /seed/],
  ];
  for (const [changes, code, message] of cases) {
    assert.throws(() => new Playground(xorOptions(changes)), { name: "Error", code, message });
  }
});

test("a refused call changes nothing, and the object stays usable", () => {
  const playground = new Playground(xorOptions());
  const before = playground.save();
  const calls = [
    () => playground.step(-1),
    () => playground.step(1.5),
    () => playground.step("3"),
    () => playground.predict([[1]]),
    () => playground.predict([1, 0]),
    () => playground.apply({ resizeLayer: { layer: 0, size: 0 } }),
    () => playground.apply({ setTraining: { batch: 0 } }),
    () => playground.apply({ open: before.slice(0, 200) }),
    () => playground.apply(undefined),
    () => Playground.load(12),
  ];
  for (const call of calls) assert.throws(call, (error) => typeof error.code === "string");
  assert.equal(playground.save(), before);
  assert.equal(playground.predict([new Float32Array([1, 0])]).length, 1);
});

test("divergence throws and leaves the last finite weights", () => {
  const options = xorOptions({
    network: { layers: [{ size: 1, activation: "identity" }] },
    training: { loss: "squared", rate: 100 },
  });
  const [atOnce, byHand] = [new Playground(options), new Playground(options)];
  assert.throws(() => atOnce.step(10_000), { code: "diverged" });
  assert.throws(
    () => {
      for (let step = 0; step < 10_000; step++) byHand.learn();
    },
    { code: "diverged" },
  );
  assert.deepEqual(atOnce.layers(), byHand.layers());
  assert.ok(atOnce.layers()[0].weights.flat().every(Number.isFinite));
});
