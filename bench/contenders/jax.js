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
  if (!kind) return [array(weights, [biases.length, -1]).transpose(), array(biases, [-1])];
  const kernels = array(weights, [filters, kernel, kernel, -1]).transpose([0, 3, 1, 2]);
  return [kernels, array(biases, [filters, 1, 1])];
}

/** Convolutions with ReLU and poolings, then the sums of one dense layer. */
function lastSums(layers, parameters, inputs) {
  return layers.reduce((values, { kind, window }, at) => {
    const [weights, biases] = parameters[at];
    if (kind === "pooling")
      return lax.reduceWindow(values, np.max, [window, window], [window, window]);
    if (kind) return nn.relu(lax.conv(values, weights, [1, 1], "VALID").add(biases));
    return np
      .dot(values.transpose([0, 2, 3, 1]).reshape([values.shape[0], -1]), weights)
      .add(biases);
  }, inputs);
}

// It is here for convolutions, which the wasm backend of TensorFlow.js cannot train.
export function train({ data, layers, batch, rate }) {
  if (!data.shape) return undefined;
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
    batches.push([pictures(inputs, data.shape), array(targets, [targets.length, -1])]);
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
    answers: () =>
      nn.softmax(lastSums(layers, tree.ref(parameters), pictures(data.inputs, data.shape))).js(),
  };
}
