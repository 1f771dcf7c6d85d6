// `neighbours()`, and the scores of the shipped sets, on the compiled WebAssembly.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Playground } from "ardoise";

await init();

const pictures = () =>
  new Playground({
    data: {
      inputs: [
        [1, 0, 0, 1],
        [0, 1, 1, 1],
        [1, 1, 1, 0],
      ],
      targets: [
        [1, 0],
        [0, 1],
        [1, 1],
      ],
    },
  });

test("neighbours come nearest first, equal distances keep row order, and ties go to the nearest", () => {
  assert.deepEqual(pictures().neighbours([0, 1, 1, 0], { k: 2, metric: "euclidean" }), {
    neighbours: [
      { index: 1, distance: 1 },
      { index: 2, distance: 1 },
    ],
    winner: 1,
  });
});

test("a typed array is a query, and each metric has its own distance", () => {
  const farthest = (metric) =>
    pictures().neighbours(Float64Array.of(0, 1, 1, 0), { metric }).neighbours[2].distance;
  assert.deepEqual(["euclidean", "manhattan", "chebyshev"].map(farthest), [2, 4, 1]);
});

test("a bad request names its cause and leaves the playground usable", () => {
  const playground = pictures();
  const query = [0, 0, 0, 0];
  for (const [code, ...args] of [
    ["k-out-of-range", query, { k: 0 }],
    ["k-above-count", query, { k: 4 }],
    ["bad-argument", query, { k: 1.5 }],
    ["bad-argument", query, { metric: "cosine" }],
    ["bad-argument", "near"],
    ["query-length", [0]],
    ["query-value", [0, Number.NaN, 0, 0]],
  ]) {
    assert.throws(() => playground.neighbours(...args), { code });
  }
  assert.equal(playground.neighbours(query, { k: 1 }).neighbours[0].index, 0);
});

test("the 8 x 8 digits are all scored in one call, and at least 96% of the test set is right", () => {
  const playground = new Playground();
  playground.apply({ show: "images" });
  playground.apply({ setNeighbours: { k: 5 } });
  const { progress, parts } = playground.view("neighbourScores");
  assert.equal(progress, 1);
  assert.equal(parts[0].count + parts[2].count, 1797);
  assert.ok(parts[2].correct / parts[2].count >= 0.96);
});
