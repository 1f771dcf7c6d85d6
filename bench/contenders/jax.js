import {
  defaultDevice,
  grad,
  init as initDevices,
  jit,
  lax,
  nn,
  numpy as np,
  tree,
} from "@jax-js/jax";
import { rates } from "./rates.js";

export const name = "jax-js";

export async function init() {
  await initDevices("wasm");
  defaultDevice("wasm");
}

const array = (rows, shape) => np.array(Float32Array.from(rows.flat())).reshape(shape);

// Its pictures have their channels first.
const pictures = (rows, shape) => array(rows, [rows.length, ...shape]).transpose([0, 3, 1, 2]);

function parametersOf({ kind, filters, kernel, weights, biases }) {
  if (kind === "pooling") return [];
  if (kind === "embedding") return [array(weights, [weights.length, -1]).transpose()];
  if (kind === "attention") {
    const size = biases.length;
    const run = (from, to) =>
      array(
        weights.map((row) => row.slice(from, to)),
        [size, -1],
      ).transpose();
    const [query, key, value] = [0, 1, 2].map((role) => run(role * size, (role + 1) * size));
    return [query, key, value, run(3 * size), array(biases, [-1])];
  }
  if (!kind) return [array(weights, [biases.length, -1]).transpose(), array(biases, [-1])];
  const kernels = array(weights, [filters, kernel, kernel, -1]).transpose([0, 3, 1, 2]);
  return [kernels, array(biases, [filters, 1, 1])];
}

function attend(embeddings, [query, key, value, positions, bias], heads) {
  const [batch, context, size] = embeddings.shape;
  const byHead = (values) => values.reshape([batch, -1, heads, size / heads]);
  const tokens = embeddings.ref.add(positions);
  const queries = byHead(np.dot(tokens.ref.slice([], context - 1), query));
  const scores = byHead(np.dot(tokens.ref, key))
    .mul(queries)
    .sum(3)
    .mul(Math.sqrt(heads / size));
  const shares = nn.softmax(scores, 1).reshape([batch, context, heads, 1]);
  const mix = byHead(np.dot(tokens, value)).mul(shares).sum(1).reshape([batch, size]).add(bias);
  return np.concatenate([mix, embeddings.slice([], context - 1)], 1);
}

/** A softmax is left to the loss. */
function forward(layers, parameters, inputs) {
  return layers.reduce((values, { kind, window, heads, activation }, at) => {
    const [weights, biases] = parameters[at];
    if (kind === "embedding") return np.dot(values, weights);
    if (kind === "attention") return attend(values, parameters[at], heads);
    if (kind === "pooling")
      return lax.reduceWindow(values, np.max, [window, window], [window, window]);
    if (kind) return nn.relu(lax.conv(values, weights, [1, 1], "VALID").add(biases));
    const inOrder = values.ndim === 4 ? values.transpose([0, 2, 3, 1]) : values;
    const sums = np.dot(inOrder.reshape([values.shape[0], -1]), weights).add(biases);
    return ACTIVATIONS[activation](sums);
  }, inputs);
}

const ACTIVATIONS = { relu: nn.relu, tanh: np.tanh, sigmoid: nn.sigmoid, softmax: (sums) => sums };

const LOSSES = {
  squared: (outputs, targets) => np.square(outputs.sub(targets)).sum().mul(0.5),
  "cross-entropy": (sums, targets) => nn.logSoftmax(sums).mul(targets).sum().mul(-1),
};

/** Each takes the parameters, with Adam's two means of each, and gives the same after a step. */
const OPTIMISERS = {
  descent: ([values], slopes, rate) => [
    tree.map((value, slope) => value.sub(slope.mul(rate.ref)), values, slopes),
  ],
  adam([values, oldMeans, oldSquares], slopes, rate) {
    const means = tree.map(
      (mean, slope) => mean.mul(0.9).add(slope.ref.mul(0.1)),
      oldMeans,
      slopes,
    );
    const squares = tree.map(
      (square, slope) => square.mul(0.999).add(np.square(slope).mul(0.001)),
      oldSquares,
      slopes,
    );
    const move = (value, mean, square) =>
      value.sub(mean.ref.mul(rate.ref).div(np.sqrt(square.ref).add(1e-8)));
    return [tree.map(move, values, means, squares), means, squares];
  },
};

export function train({ data, layers, loss, batch, rate, optimiser = "descent" }) {
  const tokens = data.targets[0].length;
  // Tokens go in as one-hot rows, since a look-up has no gradient.
  const oneHot = (token) => Array.from({ length: tokens }, (_, at) => Number(at === token));
  function read(rows) {
    if (data.shape) return pictures(rows, data.shape);
    if (data.text) return array(rows.flat().map(oneHot), [rows.length, data.context, tokens]);
    return array(rows, [rows.length, -1]);
  }
  const error = (parameters, inputs, targets) =>
    LOSSES[loss](forward(layers, parameters, inputs), targets).mul(1 / batch);
  const step = jit((state, inputs, targets, rate) => {
    const next = OPTIMISERS[optimiser](
      state,
      grad(error)(tree.ref(state[0]), inputs, targets),
      rate,
    );
    rate.dispose();
    return next;
  });
  const batches = [];
  for (let start = 0; start < data.inputs.length; start += batch) {
    const [inputs, targets] = [data.inputs, data.targets].map((it) =>
      it.slice(start, start + batch),
    );
    batches.push([read(inputs), array(targets, [targets.length, -1])]);
  }
  const parameters = layers.map(parametersOf);
  const zeros = () => tree.map((values) => np.zeros(values.shape), parameters);
  let state = optimiser === "adam" ? [parameters, zeros(), zeros()] : [parameters];
  const nextRate = rates(rate, optimiser);
  return {
    run(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (const [inputs, targets] of batches) {
          state = step(state, inputs.ref, targets.ref, np.array(nextRate()));
          // Its arrays are lazy, and letting the work pile up makes it slower.
          for (const values of state.flat(2)) values.ref.dataSync();
        }
      }
    },
    answers() {
      const last = forward(layers, tree.ref(state[0]), read(data.inputs));
      return (loss === "squared" ? last : nn.softmax(last)).js();
    },
  };
}
