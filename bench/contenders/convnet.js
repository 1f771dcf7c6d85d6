import convnet from "convnetjs";
import { mapOf, winnerOfThree } from "../workloads.js";

export const name = "ConvNetJS";

const shapeOf = ({ shape, inputs }) => shape ?? [1, 1, inputs[0].length];

function definition({ kind, size, filters, kernel, window, activation }) {
  if (kind === "convolution") return { type: "conv", sx: kernel, filters, activation };
  if (kind === "pooling") return { type: "pool", sx: window, stride: window };
  return { type: "fc", num_neurons: size, activation };
}

function build({ data, layers }) {
  const network = new convnet.Net();
  const last = layers.at(-1);
  const [height, width, channels] = shapeOf(data);
  network.makeLayers([
    { type: "input", out_sx: width, out_sy: height, out_depth: channels },
    ...layers.slice(0, -1).map(definition),
    last.activation === "softmax"
      ? { type: "softmax", num_classes: last.size }
      : { type: "regression", num_neurons: last.size },
  ]);
  if (last.activation === "tanh") {
    // `makeLayers` leaves a regression linear.
    network.layers.splice(
      -1,
      0,
      new convnet.TanhLayer({ in_sx: 1, in_sy: 1, in_depth: last.size }),
    );
  }
  const connected = network.layers.filter((layer) => layer.filters);
  layers
    .filter((layer) => layer.weights)
    .forEach(({ weights, biases }, at) => {
      connected[at].biases.w.set(biases);
      for (const [neuron, row] of weights.entries()) connected[at].filters[neuron].w.set(row);
    });
  return network;
}

export function train(job) {
  // It has neither embeddings nor attention.
  if (job.data.text) return undefined;
  const network = build(job);
  // It has no Adam, and is spared that work.
  const rate = job.optimiser ? 0.1 : job.rate;
  const options = { learning_rate: rate, batch_size: job.batch, momentum: 0, l2_decay: job.l2 };
  const trainer = new convnet.Trainer(network, options);
  const [height, width, channels] = shapeOf(job.data);
  const inputs = job.data.inputs.map((input) => {
    const volume = new convnet.Vol(width, height, channels, 0);
    volume.w.set(input);
    return volume;
  });
  const targets = job.data.targets.map((row) => (job.loss === "squared" ? row : row.indexOf(1)));
  return {
    run(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (let row = 0; row < inputs.length; row++) trainer.train(inputs[row], targets[row]);
      }
    },
    answers: () => inputs.map((input) => [...network.forward(input).w]),
  };
}

export function networkMap(job) {
  const network = build(job);
  const input = new convnet.Vol([0, 0]);
  return mapOf(job.side, (x, y) => {
    input.w[0] = x;
    input.w[1] = y;
    return winnerOfThree(network.forward(input).w);
  });
}
