import assert from "node:assert/strict";
import { test } from "node:test";
import { init, readTable } from "ardoise";

await init();

test("readTable gives typed columns and rows, with null for a gap", () => {
  const { columns, rows } = readTable(Buffer.from("durée;été\r1,5;thé\rNA;café\r2;", "latin1"));
  assert.deepEqual(columns, [
    { name: "durée", kind: "number" },
    { name: "été", kind: "text" },
  ]);
  assert.deepEqual(rows, [
    [1.5, "thé"],
    [null, "café"],
    [2, null],
  ]);
});

test("readTable names the line of a doubt, and takes an option that settles it", () => {
  const bytes = Buffer.from("a;b\n1.234;x");
  assert.throws(() => readTable(bytes), { code: "ambiguous-number", line: 2, message: /line 2/ });
  assert.deepEqual(readTable(bytes, { decimal: "comma" }).rows, [[1234, "x"]]);
  assert.throws(() => readTable(bytes, { decimals: "comma" }), { code: "bad-argument" });
  assert.throws(() => readTable("a,b\n1,2"), { code: "bad-argument" });
});
