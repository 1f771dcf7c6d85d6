import convnet from "convnetjs";
import { mapOf, winnerOfThree } from "../workloads.js";

export const name = "ConvNetJS";

function build({ data, layers }) {
  const network = new convnet.Net();
  const last = layers.at(-1);
  const dense = ({ size, activation }) => ({ type: "fc", num_neurons: size, activation });
  network.makeLayers([
    { type: "input", out_sx: 1, out_sy: 1, out_depth: data.inputs[0].length },
    ...layers.slice(0, -1).map(dense),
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
  const connected = network.layers.filter((layer) => layer.layer_type === "fc");
  layers.forEach(({ weights, biases }, at) => {
    connected[at].biases.w.set(biases);
    for (const [neuron, row] of weights.entries()) connected[at].filters[neuron].w.set(row);
  });
  return network;
}

export function train(job) {
  const network = build(job);
  const options = { learning_rate: job.rate, batch_size: job.batch, momentum: 0 };
  const trainer = new convnet.Trainer(network, options);
  const inputs = job.data.inputs.map((input) => new convnet.Vol(input));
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
