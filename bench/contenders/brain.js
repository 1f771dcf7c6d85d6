import { NeuralNetwork } from "brain.js";
import { mapOf, winnerOfThree } from "../workloads.js";

export const name = "brain.js";

function build({ data, layers, rate }) {
  const sizes = layers.map((layer) => layer.size);
  const network = new NeuralNetwork({
    inputSize: data.inputs[0].length,
    hiddenLayers: sizes.slice(0, -1),
    outputSize: sizes.at(-1),
  });
  network.updateTrainingOptions({ activation: layers[0].activation, learningRate: rate });
  network.initialize();
  layers.forEach(({ weights, biases }, at) => {
    network.biases[at + 1].set(biases);
    for (const [neuron, row] of weights.entries()) network.weights[at + 1][neuron].set(row);
  });
  return network;
}

// It has neither softmax nor batches. `trainPattern` is its inner loop, without the bookkeeping.
export function train(job) {
  if (job.loss !== "squared") return undefined;
  const network = build(job);
  const patterns = job.data.inputs.map((input, row) => ({
    input: Float32Array.from(input),
    output: Float32Array.from(job.data.targets[row]),
  }));
  return {
    run(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (let row = 0; row < patterns.length; row++) network.trainPattern(patterns[row], false);
      }
    },
    answers: () => patterns.map(({ input }) => [...network.runInput(input)]),
  };
}

export function networkMap(job) {
  const network = build(job);
  const input = new Float32Array(2);
  return mapOf(job.side, (x, y) => {
    input[0] = x;
    input[1] = y;
    return winnerOfThree(network.runInput(input));
  });
}
