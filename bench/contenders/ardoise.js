import { Playground } from "ardoise";

export { init } from "ardoise";

export const name = "Ardoise";

// In order, like the peers, which do not shuffle.
function trainer({ data, layers, loss, rate, batch, optimiser, l2 }) {
  const training = { loss, rate, batch, optimiser, l2, order: "sequential" };
  const given = data.text ? { text: data.text, context: data.context } : data;
  return new Playground({ data: given, network: { layers }, training, seed: 1 });
}

export const tokensOf = (text) => new Playground({ data: { text } }).view("dataSummary").classNames;

export function train(job) {
  const playground = trainer(job);
  const steps = Math.ceil(job.data.inputs.length / job.batch);
  return {
    run: (epochs) => playground.step(epochs * steps),
    answers: () => playground.predict(job.data.inputs),
  };
}

/** Layers for everybody to draw. An untrained network's map would be unfairly plain. */
export function trainedLayers(job) {
  const playground = trainer(job);
  playground.step(job.trainingSteps);
  return playground.layers();
}

/** The first Plane board, which has three classes, and the half-width of its square. */
function plane() {
  const playground = new Playground();
  return { playground, reach: playground.view("planeScene").extent.xMax };
}

/** Reads the winners back from the colours: on white paper, a tint keeps its colour's hue. */
function colouredMap(playground, draw) {
  const channels = (colour) => [16, 8, 0].map((shift) => 255 - ((colour >> shift) & 255));
  const hues = playground.view("palette", false).classes.slice(0, 3).map(channels);
  let pixels;
  function winnerAt(_, at) {
    const along = (hue) => hue.reduce((sum, c, i) => sum + c * (255 - pixels[4 * at + i]), 0);
    const likeness = hues.map((hue) => along(hue) / Math.hypot(...hue));
    return likeness.indexOf(Math.max(...likeness));
  }
  return {
    run(times) {
      for (let time = 0; time < times; time++) pixels = draw().data;
    },
    winners: () => Uint8Array.from({ length: pixels.length / 4 }, winnerAt),
  };
}

export function networkMap({ layers, side }) {
  const { playground, reach } = plane();
  while (playground.layers().length < layers.length) playground.apply("addLayer");
  layers.forEach(({ size, activation, weights, biases }, layer) => {
    if (layer + 1 < layers.length) playground.apply({ resizeLayer: { layer, size } });
    playground.apply({ setActivation: { layer, activation } });
    const set = (neuron, input, value) =>
      playground.apply({ setParameter: { parameter: { layer, neuron, input }, value } });
    for (const [neuron, row] of weights.entries()) {
      set(neuron, undefined, biases[neuron]);
      for (const [input, weight] of row.entries()) {
        set(neuron, input, layer === 0 ? weight / reach : weight);
      }
    }
  });
  return colouredMap(playground, () => playground.planeRegions({ width: side, height: side }));
}

export function neighboursMap({ data, k, side }) {
  const { playground, reach } = plane();
  const edit = (plane) => playground.apply({ board: { plane } });
  edit("clear");
  edit({
    sampling: { ...playground.view("planeScene").sampling, shares: { validation: 0, test: 0 } },
  });
  for (const [row, [x, y]] of data.inputs.entries()) {
    edit({ place: { at: [x * reach, y * reach], value: data.targets[row].indexOf(1) } });
  }
  playground.apply({ setNeighbours: { k, metric: "euclidean", weighted: false, scaled: false } });
  return colouredMap(playground, () =>
    playground.planeNeighbourRegions({ width: side, height: side }),
  );
}
