// Commands as a class would give them: mostly sensible, now and then absurd.

const ABSURD = [0, -1, 1e-40, 1e9, -3e38, 3e38, 1e300, 2 ** 32 - 1];
const words = (text) => text.split(" ");
const ACTIVATIONS = words("sigmoid tanh relu leaky-relu identity step softmax");
const ENCODINGS = words("as-is by-maximum min-max standard bins one-hot ordered");
const REMEDIES = words(
  "suggested new-weights hidden-layer fewer-layers more-neurons biases higher-rate lower-rate",
);
const ROLES = words("input input target ignored");

/** Returns a function that makes a command for the playground as it is. */
export function commandMaker({ below, between, chance, pick }) {
  const usually = (value) => (chance(0.03) ? pick(ABSURD) : value);
  const number = (low, high) => usually(between(low, high));
  const index = (count) => usually(below(count));
  const some = (most, make) => Array.from({ length: below(most + 1) }, make);
  const spot = (low, high) => [number(low, high), number(low, high)];
  const shares = () => ({ validation: pick([0, 0, 0.2, 0.9]), test: pick([0, 0.2, 0.5]) });
  const name = () => pick(["<b>", "=1+1", '"""', "", "A", "é".repeat(50), "\n"]);
  const parameter = () => ({
    layer: index(3),
    neuron: index(4),
    input: chance(0.3) ? null : index(3),
  });
  const oneOf = (...makers) => pick(makers)();
  const classEdit = () =>
    pick([
      "addClass",
      { renameClass: { class: index(4), name: name() } },
      { removeClass: index(4) },
    ]);

  const plane = () => {
    const [at, from, to] = [spot(-3, 3), spot(-3, 3), spot(-3, 3)];
    const radius = number(0, 2);
    return pick([
      {
        ready: pick(
          words("blank blobs quadrants circle rings moons spirals and or xor iris line wave hills"),
        ),
      },
      {
        sampling: {
          count: index(80),
          noise: number(0, 1),
          shares: shares(),
          seed: index(9),
          fresh: chance(0.4),
        },
      },
      {
        extra: {
          extra: pick(words("x1-squared x2-squared product sin-x1 sin-x2")),
          on: chance(0.7),
        },
      },
      { place: { at, value: index(3) } },
      { spray: { at, radius, value: index(3) } },
      { move: { point: index(9), to } },
      { brush: { from, to, radius, class: index(3) } },
      { fill: { at, class: index(3) } },
      { erase: { from, to, radius } },
      classEdit(),
      chance(0.4) ? "clear" : classEdit(),
    ]);
  };

  const padPath = () => some(4, () => spot(0, 255).map(Math.round));
  const images = () =>
    pick([
      {
        ready: chance(0.01)
          ? "handwritten"
          : pick(words("one-image sixteen bars bars three-digits own")),
      },
      { side: usually(pick([2, 5, 8, 16, 28])) },
      { centre: chance(0.5) },
      pick([{ moveTest: index(4) }, { vary: chance(0.7) }]),
      { copies: { count: index(3), shift: index(2), noise: number(0, 0.3) } },
      { shares: shares() },
      { add: { drawing: { strokes: [padPath()] }, label: index(3) } },
      { remove: index(5) },
      "clear",
      classEdit(),
    ]);
  const pad = () =>
    pick([
      { startStroke: spot(0, 255).map(Math.round) },
      { extendStroke: padPath() },
      { paint: { path: padPath(), level: index(256) } },
      { erase: padPath() },
      { target: index(4) },
      { take: index(5) },
      { add: index(3) },
      { replace: index(3) },
      { trainAlone: chance(0.5) },
      pick(["clear", "count", "delete"]),
    ]);

  // Few colours, so that bursts often have frames in common.
  const photo = () => Buffer.alloc(usually(1) === 1 ? 3072 : 3, 6 * below(40)).toString("base64");
  const photos = () =>
    pick([
      { record: { class: index(3), photos: some(4, photo) } },
      { record: { class: index(3), photos: some(4, photo) } },
      { add: { class: index(3), photos: some(3, photo) } },
      { folders: some(2, () => ({ name: name(), photos: some(2, photo) })) },
      pick([{ remove: index(6) }, { removeBurst: index(6) }]),
      { holdOut: { row: index(6), on: chance(0.5) } },
      pick([{ vary: chance(0.5) }, "trainOnAll", "clear"]),
      chance(0.02) ? { ready: pick(words("own usual swapped mixed")) } : classEdit(),
    ]);

  const table = () =>
    pick([
      { sample: pick(words("iris iris penguins wine flats biased-screening")) },
      { predict: index(7) },
      { role: { column: index(7), role: pick(ROLES) } },
      {
        treat: {
          column: index(7),
          treatment: {
            role: pick(ROLES),
            encoding: pick(ENCODINGS),
            bins: usually(2 + below(5)),
            order: some(1, () => index(3)),
            gaps: pick(words("drop-row mean median most-frequent constant own-category")),
            constant: number(0, 2),
            missingValues: some(2, () => index(3)),
          },
        },
      },
      { scaleAll: pick(ENCODINGS) },
      { useOnly: some(3, () => index(6)) },
      { split: { shares: shares(), inFileOrder: chance(0.3), seed: index(9) } },
    ]);

  const rows = () =>
    pick([
      { ready: pick(words("and or xor swap half-adder majority parity adder")) },
      { bits: { inputs: index(6), outputs: index(8) } },
      { flip: { row: index(5), output: index(3) } },
      { holdOut: index(5) },
    ]);

  const sketch = () => {
    const [id, at] = [() => index(14), () => spot(0, 700)];
    return pick([
      { load: pick(words("blank step bump curve tower")) },
      {
        strokes: {
          pen: pick(["draw", "write", "erase"]),
          strokes: some(2, () => some(6, at)),
          pixel: number(0.5, 2),
          value: number(0, 1),
        },
      },
      { addNeuron: { near: at(), activation: pick(ACTIVATIONS) } },
      { addGraph: at() },
      { connect: { from: id(), to: id() } },
      { connect: { from: id(), to: id() } },
      { setActivation: { neuron: id(), activation: pick(ACTIVATIONS) } },
      { setInput: { neuron: id(), value: number(0, 1) } },
      { move: { ids: some(3, id), by: spot(-50, 50) } },
      { resize: { graph: id(), size: at() } },
      { duplicate: some(4, id) },
      { delete: some(2, id) },
      { addTarget: { graph: id(), target: { inputs: spot(0, 1), value: number(0, 1) } } },
      { setTarget: { graph: id(), target: pick(["step", "bump", "wave"]) } },
      { setRange: { graph: id(), range: pick(words("wide signs bits")) } },
      pick([{ clearTargets: id() }, { aim: id() }]),
    ]);
  };

  const line = () =>
    some(6, () => pick(["a", "b", " ", " le", "e\u0301", "👩‍🚀", ",", name()])).join("");
  const text = () =>
    pick([
      // The larger ones would take most of the time.
      { ready: pick(words("first-names-fr trades-en")) },
      { own: { text: some(12, line).join("\n"), name: pick([undefined, name()]) } },
      { own: { text: some(12, line).join("\r\n") } },
      { unit: pick(["letter", "word"]) },
      { context: index(18) },
      { shares: shares() },
    ]);
  const writing = () => {
    const model = pick(["network", "counts"]);
    const kind = chance(0.7)
      ? { kind: "attention", heads: index(5) }
      : { kind: "embedding", size: index(9) };
    return pick([
      { write: pick([{ start: line() }, { temperature: number(0, 3) }, { choose: index(9) }]) },
      { write: pick([{ draw: model }, { finish: model }, "back", "resample"]) },
      { setCounted: index(7) },
      { insertLayer: { at: pick([1, 1, 1, 0, 2]), layer: kind } },
      { insertLayer: { at: 1, layer: { kind: "attention", heads: 2 } } },
      { setLayer: { layer: index(2), to: kind } },
    ]);
  };

  const network = () =>
    pick([
      {
        setParameter: {
          parameter: parameter(),
          value: chance(0.1) ? pick(ABSURD) : between(-5, 5),
        },
      },
      { setLink: { parameter: parameter(), link: pick(["free", "frozen", "cut"]) } },
      { setActivation: { layer: index(3), activation: pick(ACTIVATIONS) } },
      { setBias: chance(0.6) },
      { resizeLayer: { layer: index(2), size: index(14) } },
      { removeNeuron: { layer: index(2), neuron: index(4) } },
      pick(["addLayer", "addLayer", "useSuggested"]),
      { removeLayer: index(2) },
      { remedy: pick(REMEDIES) },
      {
        restart: pick([
          "same",
          "new",
          { seed: index(9) },
          { initial: { kind: "uniform", low: number(-2, 0), high: number(0, 2) } },
        ]),
      },
    ]);

  const filters = () => {
    const [layer, filter] = [index(3), index(3)];
    const kind = chance(0.4)
      ? { kind: "pooling", window: index(4) }
      : {
          kind: "convolution",
          filters: index(5),
          kernel: index(5),
          activation: pick(ACTIVATIONS),
          padding: pick(["valid", "same"]),
        };
    return pick([
      { insertLayer: { at: 0, layer: kind } },
      { insertLayer: { at: layer, layer: kind } },
      { setLayer: { layer, to: kind } },
      { setFilter: { layer, filter, weights: Array(pick([1, 4, 9])).fill(number(-1, 1)) } },
      { setClassicFilter: { layer, filter, classic: pick(["blur", "outline"]) } },
      { setFilterLink: { layer, filter, link: pick(["free", "frozen", "cut"]) } },
    ]);
  };

  const settings = () =>
    pick([
      {
        setTraining: {
          loss: pick(["squared", "absolute", "cross-entropy"]),
          rate: usually(pick([0.01, 0.5, 1000])),
          batch: usually(1 + below(12)),
          order: pick(["sequential", "shuffled", "random"]),
          optimiser: pick(["descent", "momentum", "adam"]),
          decay: usually(pick([0, 0.1])),
          l1: usually(pick([0, 0.01])),
          l2: usually(pick([0, 0.01])),
          blame: pick(["exact", "shortcut", "proportional"]),
        },
      },
      { setModel: pick(["network", "neighbours", "counts", "both"]) },
      {
        setNeighbours: {
          k: index(12),
          metric: pick(["euclidean", "manhattan", "chebyshev"]),
          weighted: chance(0.5),
          scaled: chance(0.5),
        },
      },
      { setThreshold: number(0, 1) },
      { setStop: { error: number(0, 1), epochs: index(3), patience: index(3) } },
      pick(["pin", { unpin: index(2) }, "holdNothingOut", { sharePhotos: chance(0.5) }]),
    ]);

  const time = () =>
    pick([
      "propagate",
      "learn",
      "learn",
      { step: below(40) },
      "epoch",
      "play",
      "pause",
      { [pick(["rewind", "scrub"])]: index(60) },
      { propagateRow: index(20) },
      { choose: index(20) },
      "undo",
      "undo",
      "redo",
    ]);

  const BOARDS = { plane, images, photos, table, rows, text, sketch };
  const ASIDE = { images: () => ({ pad: pad() }), text: writing };
  return (playground) => {
    const { board } = playground.view("status");
    const edit = () =>
      board in ASIDE && chance(0.5) ? ASIDE[board]() : { board: { [board]: BOARDS[board]() } };
    const query = () => ({
      query: chance(0.2)
        ? null
        : Array.from(playground.view("rawRow", 0) ?? [0, 0], () => number(0, 1)),
    });
    const ask = () =>
      pick([
        "queryHeldOut",
        { look: chance(0.2) ? null : photo() },
        { row: { take: index(20) } },
        { row: { cell: { column: index(4), value: chance(0.2) ? null : number(0, 9) } } },
        { row: { place: { axes: [index(3), index(3)], at: [number(0, 1), number(0, 1)] } } },
        { paintWeights: { neuron: index(3), path: null, value: number(-1, 1) } },
      ]);
    const leave = () =>
      chance(0.6)
        ? { show: pick(words("plane images table text sketch")) }
        : {
            newBoard: chance(0.01) ? "images" : pick(words("plane photos table rows rows sketch")),
          };
    return oneOf(
      edit,
      edit,
      edit,
      edit,
      network,
      { images: filters, photos: filters, text: writing }[board] ?? network,
      settings,
      settings,
      time,
      time,
      time,
      time,
      query,
      ask,
      leave,
    );
  };
}
