// Backpropagation is written out in ops, with explicit transposes and fused layers: on this backend
// that is several times faster than `optimizer.minimize`.
import { setWasmPaths } from "@tensorflow/tfjs-backend-wasm";
import simd from "@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url";
import * as tf from "@tensorflow/tfjs-core";
import { centres } from "../workloads.js";
import { readText, textTensors } from "./tensorflow-text.js";

export const name = "TensorFlow.js";

export async function init() {
  setWasmPaths({
    "tfjs-backend-wasm.wasm": simd,
    "tfjs-backend-wasm-simd.wasm": simd,
    "tfjs-backend-wasm-threaded-simd.wasm": simd,
  });
  tf.enableProdMode();
  tf.env().set("WASM_HAS_MULTITHREAD_SUPPORT", false);
  if (!(await tf.setBackend("wasm"))) throw new Error("TensorFlow.js has no wasm backend");
}

const UNFUSED = { tanh: tf.tanh, softmax: tf.softmax };

const TIMES_SLOPE = {
  tanh: (blame, output) => tf.mul(blame, tf.sub(1, tf.square(output))),
  sigmoid: (blame, output) => tf.mul(blame, tf.sub(output, tf.square(output))),
  relu: (blame, output) => tf.mul(blame, tf.step(output)),
  // Cross-entropy cancels it.
  softmax: (blame) => blame,
};

const tensors = (layers) =>
  layers.map(({ activation, weights, biases }) => ({
    activation,
    weights: tf.transpose(tf.tensor2d(weights)),
    biases: tf.tensor1d(biases),
  }));

/** The inputs, then each layer's outputs. */
function forward(layers, inputs) {
  const values = [inputs];
  for (const { activation, weights, biases } of layers) {
    const product = { a: values.at(-1), b: weights, bias: biases };

    values.push(
      activation in UNFUSED
        ? UNFUSED[activation](tf.fused.matMul(product))
        : tf.fused.matMul({ ...product, activation }),
    );
  }
  return values;
}

function learn(layers, { inputs, transposed, targets, rate, passesBack }) {
  const values = forward(layers, inputs);
  const next = [];
  // Scaling the blame once spares scaling each gradient.
  let blame = tf.mul(tf.sub(values.at(-1), targets), rate);
  for (let at = layers.length - 1; at >= 0; at--) {
    const { activation, weights, biases } = layers[at];
    const deltas = TIMES_SLOPE[activation](blame, values[at + 1]);
    if (at > 0 || passesBack) blame = tf.matMul(deltas, tf.transpose(weights));
    const before = at > 0 ? tf.transpose(values[at]) : transposed;
    next[at] = {
      activation,
      weights: tf.sub(weights, tf.matMul(before, deltas)),
      biases: tf.sub(biases, tf.sum(deltas, 0)),
    };
  }
  return { next, blame };
}

function learnText({ text, layers }, { inputs: windows, transposed: oneHot, targets, rate }) {
  const { inputs, learn: learnFrom } = readText(text, windows);
  const batch = { inputs, transposed: tf.transpose(inputs), targets, rate, passesBack: true };
  const { next, blame } = learn(layers, batch);
  return { text: learnFrom(blame, oneHot), layers: next };
}

export function train({ data, layers, batch, rate }) {
  // The wasm backend has no kernel for a filter's gradient.
  if (data.shape) return undefined;
  const dense = tensors(layers.filter(({ kind }) => !kind));
  let model = { layers: dense, text: data.text && textTensors(layers, data.context) };
  const tensor = (rows) => tf.tensor2d(rows, undefined, data.text ? "int32" : "float32");
  const oneHot = (windows) =>
    tf.cast(tf.oneHot(tf.reshape(windows, [-1]), data.targets[0].length), "float32");
  const batches = [];
  for (let row = 0; row < data.inputs.length; row += batch) {
    const inputs = tensor(data.inputs.slice(row, row + batch));
    const transposed = tf.transpose(data.text ? oneHot(inputs) : inputs);
    const targets = tf.tensor2d(data.targets.slice(row, row + batch));
    batches.push({ inputs, transposed, targets, rate: tf.scalar(rate / batch) });
  }
  const step = data.text ? learnText : (old, batch) => ({ layers: learn(old.layers, batch).next });
  const read = (inputs) => (data.text ? readText(model.text, inputs).inputs : inputs);
  return {
    run(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (const batch of batches) {
          const old = model;
          model = tf.tidy(() => step(old, batch));
          tf.dispose(old);
        }
      }
    },
    answers: () =>
      tf.tidy(() =>
        forward(model.layers, read(tensor(data.inputs)))
          .at(-1)
          .arraySync(),
      ),
  };
}

export function networkMap(job) {
  const layers = tensors(job.layers);
  const xs = centres(job.side);
  const spots = tf.tensor2d(xs.flatMap((y) => xs.map((x) => [x, -y])));
  let winners;
  return {
    run(times) {
      for (let time = 0; time < times; time++) {
        winners = tf.tidy(() => tf.argMax(forward(layers, spots).at(-1), 1).dataSync());
      }
    },
    winners: () => winners,
  };
}
