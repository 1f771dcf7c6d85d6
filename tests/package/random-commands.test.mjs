// Thirty pupils clicking at random.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Playground } from "ardoise";
import { commandMaker } from "../random/commands.mjs";
import { draws } from "../random/draws.mjs";
import {
  COMMANDS,
  FIRST_SEED,
  forEachSeed,
  freshDocument,
  SEQUENCES,
  unlessRefused,
} from "../random/sequences.mjs";

await init();

function firstNonFinite(value, path) {
  if (typeof value === "number") return Number.isFinite(value) ? "" : `${path} is ${value}`;
  const parts = typeof value === "object" && value ? Object.entries(value) : [];
  return parts.map(([key, part]) => firstNonFinite(part, `${path}.${key}`)).find(Boolean) ?? "";
}

const MAP = { width: 6, height: 6 };
const judged = (model) => ({ part: "train", model });

const WEIGHT = { layer: 0, neuron: 0, input: 0 };
const DETAIL = { digits: 3, unfolded: false };
const explained = (site, backward) => [
  "calculation",
  { site, layer: 0, example: 1, backward, detail: DETAIL },
];

/** Views whose numbers are printed, with their arguments. */
const PRINTED = [
  ["status"],
  ["dataSummary"],
  ["scores"],
  ["diagram", 1],
  ["layers"],
  ["goal"],
  ["baseline"],
  ["stall"],
  ["confusion", judged("network")],
  ["confusion", judged("neighbours")],
  ["roc", judged("network")],
  ["results", "network"],
  ["neighbourScores"],
  ["queryReport", 3],
  ["distanceWorking", 0],
  ["planeScene"],
  ["imagesAnswer"],
  ["imagesGallery", "all", false, 0, 4],
  ["rowsPage", 0, 4],
  ["sketchScene", 0],
  ["tableAnswers"],
  ["telling", 1],
  ["why", { model: "network", example: 0 }],
  ["unlike", 0],
  ["textScene"],
  ["textPage", 2, 30],
  ["textExample", 3],
  ["textDiagram", 1],
  ["countsTable", 0, 3, 3],
  ["embeddingMap", 30],
  ["attentionWorking", { example: 1, head: 0, position: 0, detail: DETAIL }],
  ["writing"],
  ["nextBars", "network", 5],
  ["nextBars", "counts", 5],
  ["textSamples", "network", 2],
  ["results", "counts"],
  ["gradientSizes"],
  ["stuckNeurons"],
  ["featureMaps", 0],
  ["patchesBehind", 1, 2],
  explained(undefined, false),
  explained(undefined, true),
  explained({ parameter: WEIGHT }, true),
  explained({ neuron: [1, 0] }, true),
  explained({ input: 1 }, false),
  ["matrixCells", { layer: 1, neurons: [0, 3], inputs: [0, 3] }],
];

/** Views that are drawn, or that mark a missing value by NaN. */
const DRAWN = [
  ["curves"],
  ["survey", "neighbours"],
  ["planeMap", "network", MAP],
  ["planeNeurons", MAP],
  ["planeZones", MAP],
  ["planeCurve", "network"],
  ["planeMap", "neighbours", MAP],
  ["planeCurve", "neighbours"],
  ["imagesScene"],
  ["imagesPad"],
  ["imageWeights", 0],
  ["nearestPictures", 3],
  ["photosScene"],
  ["photoAsked"],
  ["rowsScene"],
  ["sketchInk"],
  ["sketchNames"],
  ["tableScene"],
  ["tableQuery"],
  ["tableWindow", 0, 3, 0, 9],
  ["tableColumns", 0, 9],
  ["tablePlot", 0, 1],
  ["tableRegions", 0, 1, "network", MAP],
  ["tableRegions", 0, 1, "neighbours", MAP],
  ["tableNeurons", 0, 1, MAP],
  ["offeredExamples"],
  ["errorMap", { axes: [WEIGHT, undefined], hurry: true }],
  ["tableErrors", { part: "train", model: "network", target: 0, group: 1 }],
  ["networkSheets", { count: 1, seed: 1 }],
  ["neighboursSheets", { count: 1, seed: 1 }],
  ["exportFile", "numpy"],
  ["exportFile", "onnx"],
];

/** Whether huge weights or inputs could take a value past 32 bits. The page then prints a dash. */
function mayOverflow(playground) {
  const largest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 1);
  const gain = ({ weights, biases }) => largest([...weights.flat(), ...biases]);
  const { choices, halt } = playground.view("status");
  const input = largest(choices.query ?? []);
  return (
    halt?.reason === "diverged" ||
    playground.layers().reduce((bound, layer) => bound * gain(layer), input) > 1e12
  );
}

const ask = (playground, [method, ...args]) =>
  unlessRefused(() =>
    method in playground ? playground[method](...args) : playground.view(method, ...args),
  );

function lookAt(playground, { pick }) {
  for (const views of [PRINTED, PRINTED, DRAWN]) {
    const view = pick(views);
    const answer = ask(playground, view);
    const fault = views === PRINTED && firstNonFinite(answer, view[0]);
    assert.ok(!fault || mayOverflow(playground), fault);
  }
}

/** The work, without what only says where one is looking. */
const undoable = (playground) =>
  JSON.parse(playground.save()).works.map(
    ({ run, pinned, choices: { query, row, speed, writing, ...choices } }) => ({
      run,
      pinned,
      choices,
    }),
  );

function runSequence(playground, random, log) {
  const nextCommand = commandMaker(random);
  const before = undoable(playground);
  for (let count = 0; count < COMMANDS; count++) {
    const command = nextCommand(playground);
    log.push(command);
    unlessRefused(() => playground.apply(command, random.chance(0.2) ? 1 : undefined));
    if (random.chance(0.1)) playground.advance(0.01);
    lookAt(playground, random);
  }
  const saved = playground.save();
  const loaded = Playground.load(saved);
  assert.equal(loaded.save(), saved);
  for (const copy of [playground, loaded]) unlessRefused(() => copy.step(3));
  assert.deepEqual(loaded.layers(), playground.layers());
  while (playground.view("status").canUndo) playground.apply("undo");
  assert.deepEqual(undoable(playground), before);
  loaded.free();
}

test("random commands never crash, show only finite numbers, undo whole and reload whole", () =>
  forEachSeed(runSequence));

test("every view answers or refuses on a text, whichever board it is for", () => {
  const playground = Playground.load(freshDocument());
  playground.apply({ show: "text" });
  playground.apply({ insertLayer: { at: 1, layer: { kind: "attention", heads: 2 } } });
  let answered = 0;
  for (const command of [{ setModel: "both" }, "learn", { query: Array(8).fill(1e9) }]) {
    playground.apply(command);
    for (const view of [...PRINTED, ...DRAWN]) answered += ask(playground, view) ? 1 : 0;
  }
  assert.ok(answered > 90);
});

test("a damaged document is refused with a code, or opens and works", () => {
  const start = freshDocument();
  const JUNK = [null, -1, 0, 1e39, 2 ** 32 - 1, 2 ** 53, 1000, "", "tanh", [], {}, true];
  let refused = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + 4 * SEQUENCES; seed++) {
    const random = draws(seed);
    const document = JSON.parse(start);
    document.works = [random.pick(document.works)];
    document.tab = Object.keys(document.works[0].run.board)[0];
    let [holder, key] = [document.works, 0];
    while (
      typeof holder[key] === "object" &&
      Object.keys(holder[key] ?? {}).length > 0 &&
      random.chance(0.93)
    ) {
      holder = holder[key];
      key = random.pick(Object.keys(holder));
    }
    holder[key] = random.pick(JUNK);
    const playground = unlessRefused(() => Playground.load(JSON.stringify(document)));
    refused += playground ? 0 : 1;
    if (!playground) continue;
    const nextCommand = commandMaker(random);
    for (const command of ["learn", "epoch", nextCommand(playground), nextCommand(playground)]) {
      unlessRefused(() => playground.apply(command));
      lookAt(playground, random);
    }
    playground.free();
  }
  assert.ok(refused > SEQUENCES);
  for (const end of [0, 1, 30, start.indexOf("-0.") + 3, start.length >> 1, start.length - 1]) {
    assert.throws(() => Playground.load(start.slice(0, end)), { code: /^(cut|not-a)-document$/ });
  }
});
