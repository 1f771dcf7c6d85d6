// A program's own text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Playground } from "ardoise";

await init();

const text = "Léa\r\nZoe\u0301 👩‍🚀\n\nZut";
const layers = [
  { kind: "embedding", size: 8 },
  { kind: "attention", heads: 2 },
  { size: 16, activation: "relu" },
];

test("all of a text trains as it is written, and the network then writes its lines", () => {
  for (const network of [undefined, { layers }]) {
    const playground = new Playground({ data: { text }, network, seed: 1 });
    playground.step(600);
    assert.deepEqual([playground.scores().train.count, playground.scores().test], [14, undefined]);
    const next = playground.nextTokens("Z");
    assert.deepEqual(new Set(next.slice(0, 2).map(({ token }) => token)), new Set("ou"));
    assert.ok(Math.abs(next.reduce((sum, it) => sum + it.probability, 0) - 1) < 1e-9);
    assert.equal(playground.nextTokens("Léa")[0].token, "\n");
    const lines = Array.from({ length: 12 }, (_, seed) => playground.generate({ seed }));
    assert.deepEqual(new Set(lines), new Set(["Léa", "Zoé 👩‍🚀", "Zut"]));
    assert.equal(Playground.load(playground.save()).generate({ seed: 5 }), lines[5]);
  }
});

test("its layers can be given back, and its loss is the cross-entropy unless given", () => {
  const data = { text: "the cat sleeps.\nthe cats sleep.", unit: "word", context: 3 };
  const first = new Playground({ data, network: { layers }, training: { rate: 0.05 } });
  first.step(2000);
  assert.equal(first.view("status").training.loss, "cross-entropy");
  const copy = new Playground({ data, network: { layers: first.layers() } });
  assert.deepEqual(copy.nextTokens("the"), first.nextTokens("the"));
  assert.equal(copy.generate({ start: "the cats", temperature: 0 }), "the cats sleep.");
});

test("an accent counts the same joined to its letter or apart, and leaves a vowel a vowel", () => {
  const playground = new Playground({ data: { text }, seed: 1 });
  assert.deepEqual(playground.nextTokens("Le\u0301"), playground.nextTokens("Lé"));
  const vowels = playground.view("embeddingMap", 20).points.filter(({ vowel }) => vowel);
  assert.deepEqual(new Set(vowels.map(({ token }) => token.text)), new Set("éaou"));
});

test("what cannot be done is refused by its cause", () => {
  const playground = new Playground({ data: { text } });
  const rows = { inputs: [[0]], targets: [[1]] };
  for (const [action, code] of [
    [() => new Playground({ data: { text: "" } }), "text-too-short"],
    [() => new Playground({ data: { text: "ab".repeat(600_000) } }), "text-too-long"],
    [() => new Playground({ data: { text, context: 0 } }), "context-range"],
    [() => new Playground({ data: { text, unit: "letters" } }), "bad-argument"],
    [() => new Playground({ data: { text, ...rows } }), "bad-argument"],
    [() => new Playground({ data: { text }, network: { layers: [layers[2]] } }), "text-network"],
    [() => new Playground({ data: rows, network: { layers } }), "needs-text"],
    [() => playground.generate({ temperature: -1 }), "bad-argument"],
    [() => playground.nextTokens(3), "bad-argument"],
    [() => new Playground().generate(), "only-for-text"],
    ...["keras", "onnx", "examples"].map((it) => [() => playground.exportFile(it), "not-for-text"]),
  ]) {
    assert.throws(action, { code });
  }
});
