// For each step of each lesson: the change that it asks for, then the training, as commands.
const board = (name) => (edit) => ({ board: { [name]: edit } });
const [plane, table, rows, sketch] = ["plane", "table", "rows", "sketch"].map(board);

const weight = (layer, neuron, input, value) => ({
  setParameter: { parameter: { layer, neuron, input }, value },
});
const neurons = (size, layer = 0) => ({ resizeLayer: { layer, size } });
const k = (k) => ({ setNeighbours: { k } });

// A function makes its command from the playground as it then is.
const runOf = (playground) => JSON.parse(playground.save()).works.at(-1).run;
const training = (change) => (playground) => ({
  setTraining: { ...playground.status().training, ...change },
});
const sampling = (change) => (playground) =>
  plane({ sampling: { ...runOf(playground).board.plane.sampling, ...change } });
const treat = (column, change) => (playground) => {
  const treatment = { ...runOf(playground).board.table.plan.columns[column], ...change };
  return table({ treat: { column, treatment } });
};

const stroke = (first, ...rest) => [
  { pad: { startStroke: first } },
  { pad: { extendStroke: rest } },
];
const blacken = (...path) => ({ pad: { paint: { path, level: 255 } } });
const symbol = (label, from, [x, y]) =>
  [0, 20].flatMap((shift) => [...stroke(from, [x + shift, y + shift]), { pad: { add: label } }]);
const paint = (index, from, to) => plane({ brush: { from, to, radius: 0.4, class: index } });

const PLAY = ["play"];
const LEARN = ["propagate", "learn"];
const only = (...change) => ({ change, train: [] });
const then = (train, ...change) => ({ change, train });
const play = (...change) => then(PLAY, ...change);

// biome-ignore format: one line for each step
export const SOLUTIONS = {
  "one-neuron": [
    only(weight(0, 0, 1, 1), weight(0, 0, null, 0)),
    play(),
    play(plane({ ready: "or" })),
    play(),
  ],
  xor: [
    only(weight(0, 1, 0, -1), weight(0, 1, 1, 1), weight(1, 0, 0, 1), weight(1, 0, 1, 1)),
    play(),
    play(),
    play({ restart: "new" }),
    play(neurons(4)),
  ],
  "two-bits": [
    then(LEARN),
    then(LEARN, training({ blame: "exact" })),
    then(LEARN),
    play(rows({ flip: { row: 0, output: 0 } })),
  ],
  "one-image": [
    only(blacken([192, 64], [192, 192]), "propagate"),
    then(["learn", "propagate"]),
    then([...Array(9).fill("learn"), "propagate"]),
    then([{ step: 10 }, "propagate"], training({ blame: "shortcut" })),
  ],
  sixteen: [
    play(),
    play({ restart: { initial: { kind: "uniform", low: -1, high: 1 } } }),
    play({ setBias: true }),
    play(neurons(8), training({ loss: "cross-entropy" })),
  ],
  digits: [
    play(),
    play(),
    only(blacken([25, 25], [25, 128], [230, 128]), blacken([180, 25], [180, 230])),
    play({ pad: { add: 4 } }),
    play(),
  ],
  rings: [play(), play(neurons(3)), play(sampling({ fresh: true }))],
  zones: [
    only(paint(0, [-2, -2], [-2, 2]), paint(1, [2, -2], [2, 2])),
    play(),
    play(plane("addClass"), paint(2, [0, -0.3], [0, 0.3]), "addLayer", neurons(8), neurons(8, 1)),
  ],
  rate: [
    play(),
    then([{ step: 5 }], training({ rate: 1.1 })),
    only(training({ rate: 0.5 }), { step: 1 }),
    play(training({ decay: 0.5 })),
  ],
  overfitting: [
    play(),
    play({ removeLayer: 1 }, { removeLayer: 0 }),
    play(sampling({ count: 2000 })),
    play(training({ l2: 0.03 })),
    play({ setStop: { patience: 50 } }),
  ],
  activations: [
    then(["learn"]),
    play(),
    play(...[0, 1, 2, 3].map((layer) => ({ setActivation: { layer, activation: "relu" } }))),
  ],
  sketch: [
    only(sketch({ load: "step" })),
    only(weight(0, 0, 0, 4), weight(0, 0, null, -4)),
    only(weight(1, 0, 1, -1), weight(0, 0, null, 3), weight(0, 1, null, -3)),
    play(),
  ],
  prepare: [
    play(),
    play(treat(0, { encoding: "standard" })),
    play(...[2, 3].map((column) => table({ role: { column, role: "input" } }))),
    play(treat(0, { gaps: "mean" })),
    play(treat(0, { encoding: "bins" })),
    play(table({ split: { shares: { validation: 0, test: 0.2 }, inFileOrder: false, seed: 1 } })),
    play(table({ sample: "penguins" })),
  ],
  "false-alarms": [
    only(plane({ move: { point: 0, to: [2, 2.4] } })),
    play(),
    only({ setThreshold: 0.1 }),
    only({ setThreshold: 0.9 }),
  ],
  "biased-data": [play(), play(neurons(30)), play(table({ sample: "fair-screening" }))],
  "search-or-learn": [null, only(k(2)), only(k(5))],
  iris: [only(k(1)), only(k(7)), play()],
  symbols: [
    only(blacken([192, 64], [192, 192], [64, 192])),
    only(...symbol(0, [50, 128], [200, 128]), ...symbol(1, [128, 50], [128, 200]), ...symbol(2, [50, 50], [200, 150])),
    only(...stroke([50, 120], [200, 170])),
  ],
};
