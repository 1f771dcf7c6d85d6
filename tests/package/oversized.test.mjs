// Small links and files that ask for a great deal, opened with WebAssembly's memory capped.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { init, Playground } from "ardoise";
import { CAP_PAGES } from "../memory-cap.mjs";

const MB = 2 ** 20;
await init();

const linkOf = (text) => `${deflateSync(text).toString("base64url")}z`;
const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** The text of a fixture, once `change` has had its only work and the document. */
function changed(name, change) {
  const path = new URL(`../fixtures/v1/${name}.json`, import.meta.url);
  const document = JSON.parse(readFileSync(path, "utf8"));
  document.works = [{ ...document.works[0], curve: undefined, ahead: undefined }];
  change(document.works[0], document);
  return JSON.stringify(document);
}

const wide = (...sizes) => sizes.map((size) => ({ size, activation: "tanh" }));

/** `count` later edits, each with this board and one neuron an output. */
function ahead(work, count, board, outputs) {
  const { network, progress } = work.run.learner.trainer;
  const weights = many(outputs, () => many(network.inputs, () => 0));
  const layers = [{ ...wide(outputs)[0], weights, biases: many(outputs, () => 0) }];
  work.ahead = many(count, (at) => ({
    board,
    learner: {
      trainer: {
        network: { inputs: network.inputs, bias: true, initial: network.initial, layers },
        training: {},
        seed: 1,
        progress: { ...progress, step: progress.step + 1 + at },
      },
    },
  }));
}

function fillPlane({ plane }, count = 5000) {
  Object.assign(plane, { readyPoints: true, points: [], zones: [] });
  plane.sampling.count = count;
}

const REFUSED = {
  "a link that inflates to 40 MB": [" ".repeat(40 * MB), "link-too-large"],
  "a billion neurons": [
    changed("plane", ({ run }) => {
      run.learner.trainer.network.layers[0].size = 1e9;
    }),
    /layer/,
  ],
  "thirty layers of a thousand": [
    changed("plane", ({ run }) => {
      run.learner.trainer.network.layers = wide(...many(30, () => 1000));
    }),
    /weights/,
  ],
  "a thousand wide networks without their weights": [
    changed("plane", (work) => {
      ahead(work, 1000, undefined, 3);
      for (const { learner } of work.ahead) learner.trainer.network.layers = wide(1000, 1000, 3);
    }),
    /weights/,
  ],
  "four billion generated points": [
    changed("plane", ({ run }) => fillPlane(run.board, 4e9)),
    /size must be from 2 to 5000/,
  ],
  "thousands of planes of 5,000 generated points": [
    changed("plane", (work) => {
      fillPlane(work.run.board);
      ahead(work, 4000, work.run.board, 3);
    }),
    "document-too-heavy",
  ],
  "more later edits than Rewind keeps": [
    changed("rows", (work) => ahead(work, 8200, undefined, work.run.board.rows.targets[0].length)),
    /later edits/,
  ],
  "a million copies of each image": [
    changed("digits", ({ run }) => {
      run.board.images.copies.count = 1e6;
    }),
    /copies/,
  ],
  "lists nested a million deep": [
    changed("rows", ({ run }) => {
      run.board.rows.inputs = "deep";
    }).replace('"deep"', "[".repeat(1e6) + "]".repeat(1e6)),
    /inputs\[0\]\[0\]/,
  ],
};

test("the cap is in force", () => {
  assert.throws(() => new WebAssembly.Memory({ initial: 1 }).grow(CAP_PAGES), RangeError);
});

for (const [name, [text, cause]] of Object.entries(REFUSED)) {
  test(`${name}: refused with its cause, and the work stays`, () => {
    const playground = new Playground();
    playground.step(3);
    const before = playground.save();
    const open = () => playground.apply({ open: playground.linkedDocument(linkOf(text)) });
    assert.throws(open, typeof cause === "string" ? { code: cause } : { message: cause });
    assert.equal(playground.save(), before);
    playground.free();
  });
}

test("a file of 30 million zeros where boards should be is refused at the first", () => {
  const text = `{"format":"ardoise","version":1,"tab":"plane","works":[${"0,".repeat(3e7)}0]}`;
  assert.throws(() => Playground.load(text), { message: /works\[0\]/ });
});

test("the heaviest past that Rewind keeps is within what reading may take", () => {
  const playground = new Playground();
  const { sampling } = playground.view("planeScene");
  playground.apply({ board: { plane: { sampling: { ...sampling, count: 5000 } } } });
  for (let edit = 0; edit < 290; edit++) {
    playground.apply({ board: { plane: { extra: { extra: "product", on: edit % 2 === 0 } } } }, 1);
    playground.step(1);
  }
  playground.apply({ rewind: 0 });
  const saved = playground.save();
  playground.free();
  assert.equal(JSON.parse(saved).works[0].ahead.length, 289);
  const loaded = Playground.load(saved);
  assert.equal(loaded.save(), saved);
  loaded.free();
});

test("a link with a thousand later galleries opens without drawing them", () => {
  const text = changed("digits", (work) => {
    work.run.board.images.copies.count = 20;
    ahead(work, 1000, work.run.board, 10);
  });
  const playground = Playground.load(text);
  const { step, lastStep } = playground.view("status");
  assert.equal(lastStep, step + 1000);
  playground.free();
});

test("a column with a huge name is not repeated whole in each of its inputs", () => {
  const text = changed("table", ({ run: { board, learner } }) => {
    const { plan, source } = board.table;
    const cells = many(1500, (at) => at).join();
    source.file.table = [
      { name: "x".repeat(MB), cells },
      { name: "y", cells },
    ];
    const treatment = { bins: 4, order: [], gaps: "drop-row", constant: 0, missingValues: [] };
    plan.columns = [
      { ...treatment, role: "input", encoding: "one-hot" },
      { ...treatment, role: "target", encoding: "standard" },
    ];
    plan.split.shares = { validation: 0, test: 0 };
    learner.start = undefined;
    learner.trainer.training = {};
    learner.trainer.network.inputs = 1500;
    learner.trainer.network.layers = [
      { ...wide(1)[0], weights: [many(1500, () => 0)], biases: [0] },
    ];
  });
  const playground = Playground.load(text);
  assert.equal(playground.view("dataSummary").inputNames.length, 1500);
  playground.free();
});
