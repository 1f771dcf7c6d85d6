// Backpropagation is written out in ops, with explicit transposes and fused layers: on this backend
// that is several times faster than `optimizer.minimize`.
import { setWasmPaths } from "@tensorflow/tfjs-backend-wasm";
import simd from "@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url";
import * as tf from "@tensorflow/tfjs-core";
import { centres } from "../workloads.js";
import { rates } from "./rates.js";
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

/** The layers' gradients, laid out like them, and the blames of the inputs if asked. */
function backward(layers, { inputs, transposed, targets, scale, passesBack }) {
  const values = forward(layers, inputs);
  const gradients = [];
  // Scaling the blame once spares scaling each gradient.
  let blame = tf.mul(tf.sub(values.at(-1), targets), scale);
  for (let at = layers.length - 1; at >= 0; at--) {
    const { activation, weights } = layers[at];
    const deltas = TIMES_SLOPE[activation](blame, values[at + 1]);
    if (at > 0 || passesBack) blame = tf.matMul(deltas, tf.transpose(weights));
    const before = at > 0 ? tf.transpose(values[at]) : transposed;
    gradients[at] = { weights: tf.matMul(before, deltas), biases: tf.sum(deltas, 0) };
  }
  return { gradients, blame };
}

/** A model is a list of groups of tensors: those that read the text, if any, then the dense layers. */
function backwardText([text, ...layers], { inputs: windows, transposed: oneHot, targets, scale }) {
  const { inputs, gradientsFrom } = readText(text, windows);
  const batch = { inputs, transposed: tf.transpose(inputs), targets, scale, passesBack: true };
  const { gradients, blame } = backward(layers, batch);
  return { gradients: [gradientsFrom(blame, oneHot), ...gradients] };
}

const moved = (model, gradients, move) =>
  model.map((group, at) => {
    const next = { ...group };
    for (const name in gradients[at]) next[name] = move(group[name], gradients[at][name]);
    return next;
  });

/** All gradients go end to end, since each op has a fixed cost. */
function adam({ model, means, squares }, gradients, rate) {
  const slopes = tf.concat(gradients.flatMap(Object.values).map((it) => tf.reshape(it, [-1])));
  // The means are kept 10 and 1,000 times too large, which spares two ops.
  const next = {
    means: tf.add(tf.mul(means ?? 0, 0.9), slopes),
    squares: tf.add(tf.mul(squares ?? 0, 0.999), tf.square(slopes)),
  };
  const roots = tf.add(tf.sqrt(next.squares), 1e-8 * Math.sqrt(1000));
  const changes = tf.mul(tf.div(next.means, roots), rate * Math.sqrt(10));
  let end = 0;
  const move = (values) => {
    end += values.size;
    return tf.sub(
      values,
      tf.reshape(tf.slice(changes, end - values.size, values.size), values.shape),
    );
  };
  return { ...next, model: moved(model, gradients, move) };
}

export function train({ data, layers, batch, rate, optimiser }) {
  // The wasm backend has no kernel for a filter's gradient.
  if (data.shape) return undefined;
  const dense = tensors(layers.filter(({ kind }) => !kind));
  let state = { model: data.text ? [textTensors(layers, data.context), ...dense] : dense };
  const tensor = (rows) => tf.tensor2d(rows, undefined, data.text ? "int32" : "float32");
  const oneHot = (windows) =>
    tf.cast(tf.oneHot(tf.reshape(windows, [-1]), data.targets[0].length), "float32");
  const scale = tf.scalar((optimiser ? 1 : rate) / batch);
  const batches = [];
  for (let row = 0; row < data.inputs.length; row += batch) {
    const inputs = tensor(data.inputs.slice(row, row + batch));
    const transposed = tf.transpose(data.text ? oneHot(inputs) : inputs);
    const targets = tf.tensor2d(data.targets.slice(row, row + batch));
    batches.push({ inputs, transposed, targets, scale });
  }
  const nextRate = rates(rate, optimiser);
  function step(old, batch) {
    const { gradients } = (data.text ? backwardText : backward)(old.model, batch);
    return optimiser
      ? adam(old, gradients, nextRate())
      : { model: moved(old.model, gradients, tf.sub) };
  }
  function answers() {
    const [inputs, [text, ...rest]] = [tensor(data.inputs), state.model];
    const values = data.text
      ? forward(rest, readText(text, inputs).inputs)
      : forward(state.model, inputs);
    return values.at(-1).arraySync();
  }
  return {
    run(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (const batch of batches) {
          const old = state;
          state = tf.tidy(() => step(old, batch));
          tf.dispose(old);
        }
      }
    },
    answers: () => tf.tidy(answers),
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
