// What the page asks of the compiled WebAssembly.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Playground } from "ardoise";

await init();

test("a wrong question is refused by name, and changes nothing", () => {
  const playground = new Playground();
  const before = playground.save();
  for (const [question, message] of [
    [["planeScenery"], /no view named "planeScenery"/],
    [[], /no view named/],
    [["diagram"], /example/],
    [["diagram", -1], /example/],
    [["rawRow", Number.NaN], /row/],
    [["planeNeurons", { width: 4, hight: 4 }], /tile.*hight/],
  ]) {
    assert.throws(() => playground.view(...question), { code: "bad-argument", message });
  }
  assert.equal(playground.save(), before);
});

test("bulk answers are typed arrays, and another board's views have none", () => {
  const playground = new Playground();
  assert.ok(playground.view("planeScene").spots instanceof Float32Array);
  const { data } = playground.view("planeNeurons", { width: 4, height: 4 });
  assert.ok(data instanceof Uint8ClampedArray);
  assert.equal(playground.view("tableColumns", 0, 1), undefined);
  playground.apply({ show: "table" });
  assert.equal(playground.view("tableColumns", 0, 1).length, 1);
  assert.equal(playground.view("planeScene"), undefined);
});

test("scrubbing waits for no step, and ends where Rewind does", () => {
  const [scrubbed, rewound] = [new Playground(), new Playground()];
  for (const playground of [scrubbed, rewound]) playground.step(500);
  for (const scrub of [400, 450]) scrubbed.apply({ scrub });
  assert.ok(scrubbed.view("status").step < 400);
  while (scrubbed.advance(5) !== undefined);
  rewound.apply({ rewind: 450 });
  assert.deepEqual(scrubbed.layers(), rewound.layers());
});

test("a table that is refused leaves the user on their board", () => {
  const playground = new Playground();
  const before = playground.save();
  const open = (names, cells) => {
    const heads = JSON.stringify(names.map((name) => [name, null]));
    playground.openTable("sizes", heads, Float64Array.from(cells), 1);
  };
  assert.throws(() => open(["x"], [1, 2, 3]));
  assert.equal(playground.save(), before);
  open(["x", "y"], [1, 2, 3, 2.5, 4.5, 6.5]);
  assert.equal(playground.view("tableScene").file, "sizes");
});
