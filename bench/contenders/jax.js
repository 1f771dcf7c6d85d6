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

/** Hidden layers have ReLU, if anything. The last one gives its sums. */
function lastSums(layers, parameters, inputs) {
  return layers.reduce((values, { kind, window, heads, activation }, at) => {
    const [weights, biases] = parameters[at];
    if (kind === "embedding") return np.dot(values, weights);
    if (kind === "attention") return attend(values, parameters[at], heads);
    if (kind === "pooling")
      return lax.reduceWindow(values, np.max, [window, window], [window, window]);
    if (kind) return nn.relu(lax.conv(values, weights, [1, 1], "VALID").add(biases));
    const inOrder = values.ndim === 4 ? values.transpose([0, 2, 3, 1]) : values;
    const sums = np.dot(inOrder.reshape([values.shape[0], -1]), weights).add(biases);
    return activation === "relu" ? nn.relu(sums) : sums;
  }, inputs);
}

// It is here for convolutions, which the wasm backend of TensorFlow.js cannot train, and for text.
export function train({ data, layers, batch, rate }) {
  if (!data.shape && !data.text) return undefined;
  const tokens = data.targets[0].length;
  // Tokens go in as one-hot rows, since a look-up has no gradient.
  const oneHot = (token) => Array.from({ length: tokens }, (_, at) => Number(at === token));
  const read = (rows) =>
    data.shape
      ? pictures(rows, data.shape)
      : array(rows.flat().map(oneHot), [rows.length, data.context, tokens]);
  const error = (parameters, inputs, targets) =>
    nn
      .logSoftmax(lastSums(layers, parameters, inputs))
      .mul(targets)
      .sum()
      .mul(-1 / batch);
  const step = jit((parameters, inputs, targets) => {
    const gradients = grad(error)(tree.ref(parameters), inputs, targets);
    return tree.map((values, slopes) => values.sub(slopes.mul(rate)), parameters, gradients);
  });
  const batches = [];
  for (let start = 0; start < data.inputs.length; start += batch) {
    const [inputs, targets] = [data.inputs, data.targets].map((it) =>
      it.slice(start, start + batch),
    );
    batches.push([read(inputs), array(targets, [targets.length, -1])]);
  }
  let parameters = layers.map(parametersOf);
  return {
    run(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (const [inputs, targets] of batches) {
          parameters = step(parameters, inputs.ref, targets.ref);
          // Its arrays are lazy.
          for (const values of parameters.flat()) values.ref.dataSync();
        }
      }
    },
    answers: () => nn.softmax(lastSums(layers, tree.ref(parameters), read(data.inputs))).js(),
  };
}
