// Convolution and pooling, as a program and the page's panels use them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Playground } from "ardoise";

await init();

const repeat = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const shape = [6, 7, 2];
const data = {
  shape,
  inputs: repeat(9, (row) => repeat(84, (at) => Math.sin(row * at + at))),
  targets: repeat(9, (row) => repeat(3, (at) => Number(at === row % 3))),
};
const convolution = { kind: "convolution", filters: 3, kernel: 4, activation: "relu" };
const pooling = { kind: "pooling", window: 2 };
const last = { size: 3, activation: "softmax" };
const detail = { digits: 3, unfolded: false };
const training = { loss: "cross-entropy", optimiser: "adam", rate: 0.02, batch: 4 };

function made(layers = [{ ...convolution, padding: "same" }, pooling, last]) {
  return new Playground({ data, network: { layers }, training, seed: 1 });
}

test("it learns, and its layers make the same network again", () => {
  const playground = made();
  playground.step(150);
  assert.equal(playground.scores().train.correct, 9);
  const layers = playground.layers();
  assert.deepEqual([layers[0].weights.length, layers[0].weights[0].length], [3, 32]);
  assert.deepEqual(layers[1], { ...pooling, weights: [], biases: [] });
  assert.deepEqual(made(layers).predict(data.inputs), playground.predict(data.inputs));
  const sizes = ({ deltas, weightGradients }) => [deltas.length, weightGradients.flat().length];
  assert.deepEqual(playground.learn().layers.flatMap(sizes), [126, 96, 27, 0, 3, 81]);
});

test("a document, a link, rewind and undo all lead to the same bits", () => {
  const playground = made();
  playground.step(10);
  const [early, saved, link] = [playground.layers(), playground.save(), playground.link(false)];
  playground.step(10);
  const late = playground.layers();
  for (const text of [saved, playground.linkedDocument(link)]) {
    const copy = Playground.load(text);
    copy.step(10);
    assert.deepEqual(copy.layers(), late);
  }
  for (const command of [
    { insertLayer: { at: 2, layer: { ...convolution, kernel: 2 } } },
    { setLayer: { layer: 0, to: { ...convolution, kernel: 3 } } },
    { resizeLayer: { layer: 0, size: 5 } },
    { removeNeuron: { layer: 0, neuron: 1 } },
    { removeLayer: 0 },
    { setClassicFilter: { layer: 0, filter: 2, classic: "outline" } },
    { setFilter: { layer: 0, filter: 0, weights: Array(32).fill(1) } },
    "addLayer",
  ]) {
    const copy = Playground.load(saved);
    copy.apply(command);
    assert.notDeepEqual(copy.layers(), early);
    Playground.load(copy.save()).step(2);
    copy.apply("undo");
    assert.deepEqual(copy.layers(), early);
  }
  playground.apply({ rewind: 10 });
  assert.deepEqual(playground.layers(), early);
});

test("shapes that do not agree are refused", () => {
  const network = { layers: [convolution, last] };
  for (const [wrong, code] of [
    [undefined, "needs-picture"],
    [[6, 7, 3], "row-shape"],
    [[6, 14], "bad-argument"],
    [[6, 7, 1.5], "bad-argument"],
    [[2, 42, 1], "picture-too-small"],
  ]) {
    assert.throws(() => new Playground({ data: { ...data, shape: wrong }, network }), { code });
  }
  const turned = made().save().replace("[6,7,2]", "[7,6,2]");
  assert.throws(() => Playground.load(turned), /pictures of another shape/);
});

test("the maps on display are those of the step, and only winners take blame", () => {
  const playground = made();
  const step = playground.propagate();
  const { layers } = playground.view("featureMaps", 0);
  assert.deepEqual([...layers[0].outputs], step.layers[0].outputs);
  for (const [cell, won] of layers[1].winners.entries()) {
    assert.equal(layers[0].outputs[won], layers[1].outputs[cell]);
    if (layers[1].outputs[cell] > 0) assert.equal(layers[0].deltas[won], layers[1].deltas[cell]);
  }
  assert.ok(layers[0].deltas.every((delta, at) => delta === 0 || layers[1].winners.includes(at)));
});

test("every view of the network answers at every place", () => {
  const deep = [pooling, { ...convolution, kernel: 2 }, { size: 4, activation: "tanh" }, last];
  const headless = [convolution, { ...pooling, window: 3 }];
  for (const layers of [undefined, deep, headless]) {
    const playground = new Playground({ data, network: { layers: layers ?? made().layers() } });
    for (const command of ["pause", "propagate", "learn", { query: data.inputs[0] }]) {
      playground.apply(command);
      const count = playground.layers().length;
      assert.equal(playground.view("diagram", 0).layers.length, count);
      assert.equal(playground.view("gradientSizes").length, count);
      for (const name of ["status", "stuckNeurons", "offeredExamples", "stall", "offeredLayers"]) {
        playground.view(name);
      }
      playground.view("featureMaps", 99);
      playground.view("errorMap", { axes: [null, null], hurry: true });
      for (let layer = 0; layer <= count; layer++) {
        playground.view("matrixCells", { layer, neurons: [0, 999], inputs: [0, 999] });
        for (const neuron of [0, 2, 5, 999]) {
          const parameter = { layer, neuron, input: neuron };
          playground.view("patchesBehind", layer, neuron);
          for (const site of [undefined, { neuron: [layer, neuron] }, { parameter }]) {
            for (const backward of [false, true]) {
              playground.view("calculation", { site, layer, example: 0, backward, detail });
            }
          }
        }
      }
    }
  }
});
