// The forms that rows of numbers may take, on their way into the package.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Playground } from "ardoise";

await init();

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const inputs = many(70, (row) => many(6, (at) => Math.fround(Math.sin(6 * row + at))));
const targets = many(70, (row) => many(5, (at) => Number(at === row % 5)));
const network = { layers: [{ size: 5, activation: "softmax" }] };

const flat = (rows) => Float32Array.from(rows.flat());
const FORMS = [
  (rows) => rows,
  (rows) => rows.map((row) => Float32Array.from(row)),
  (rows) => rows.map((row, at) => (at % 2 ? row : Float64Array.from(row))),
  (rows) => rows.map((row) => ({ [Symbol.iterator]: () => row.values() })),
  flat,
  (rows) => Float64Array.from([9, ...rows.flat(), 9]).subarray(1, -1),
];

function trained(data, options = { network }) {
  const playground = new Playground({ data, seed: 1, ...options });
  playground.step(100);
  return playground;
}

test("every form of rows trains, saves and predicts to the same bits", () => {
  const plain = trained({ inputs, targets });
  const answers = inputs.map((row) => plain.predict([row])[0]);
  assert.deepEqual(JSON.parse(plain.save()).works[0].run.board.rows.inputs, inputs);
  for (const form of FORMS) {
    assert.deepEqual(plain.predict(form(inputs)), answers);
    assert.deepEqual(plain.predict(form([])), []);
    for (const other of FORMS) {
      assert.equal(trained({ inputs: form(inputs), targets: other(targets) }).save(), plain.save());
    }
  }
});

test("a shape gives two typed arrays their widths", () => {
  const shape = [2, 3, 1];
  const given = (form) => trained({ inputs: form(inputs), targets: form(targets), shape }, {});
  assert.equal(given(flat).save(), given(FORMS[0]).save());
});

test("a bad row is named, in any form", () => {
  const playground = trained({ inputs, targets });
  const spoilt = (value) => inputs.with(40, inputs[40].with(2, value));
  for (const [rows, code, message] of [
    ...FORMS.map((form) => [form(spoilt(Number.NaN)), "row-value", /\[40\]/]),
    [spoilt(1e39), "row-value", /\[40\]/],
    [spoilt("1"), "bad-argument", /\[40\] must be an array of numbers/],
    [spoilt(null), "bad-argument", /\[40\]/],
    [inputs.with(40, Array(6)), "bad-argument", /\[40\]/],
    [inputs.with(0, undefined), "bad-argument", /\[0\]/],
    [inputs.with(40, new Float32Array(5)), "row-length", /\[40\] has 5 values where 6/],
    [Array(70).fill(new Float32Array(2e6)), "bad-argument", /over \d+ numbers/],
    [new Uint8Array(420), "bad-argument", /must be an array of rows/],
  ]) {
    assert.throws(() => playground.predict(rows), { code, message });
    assert.throws(() => trained({ inputs: rows, targets }), { code, message });
  }
  const cut = flat(inputs).subarray(1);
  assert.throws(() => playground.predict(cut), { code: "row-length", message: /\[69\] has 5/ });
  assert.throws(() => trained({ inputs: cut, targets }), /419 numbers of data.inputs .* 70 /);
  assert.throws(() => trained({ inputs: flat(inputs), targets: flat(targets) }, {}), /how long/);
});

test("many rows are answered in order, and a bad one is numbered among them all", () => {
  const playground = trained({ inputs, targets });
  const repeated = (rows) => many(2_500, (row) => rows[row % 70]);
  for (const form of FORMS) {
    assert.deepEqual(
      playground.predict(form(repeated(inputs))),
      repeated(playground.predict(inputs)),
    );
    const spoilt = form(repeated(inputs).with(2_400, Array(6).fill(Number.NaN)));
    assert.throws(() => playground.predict(spoilt), { message: /rows\[2400\]/ });
  }
});

test("a document opens whatever the number of its accents", () => {
  for (const count of [3, 100_000]) {
    const playground = new Playground({ data: { text: "é€\n".repeat(count) }, seed: 1 });
    assert.equal(Playground.load(playground.save()).save(), playground.save());
  }
});
