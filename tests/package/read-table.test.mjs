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

test("readTable says what it left out, and takes lines and an encoding", () => {
  const bytes = Buffer.from("# by Zo\x8e\ncl\x8e;n\na;1\nb;2\nTotal;3\n", "latin1");
  const { columns, rows, notes } = readTable(bytes, { encoding: "macintosh" });
  assert.deepEqual([columns[0].name, rows.length], ["clé", 2]);
  assert.deepEqual(
    notes.map(({ role, line }) => [role, line]),
    [
      ["comment", 1],
      ["total", 5],
    ],
  );
  const chosen = readTable(bytes, { headerLines: [3], keep: [5], leaveOut: [4] });
  assert.deepEqual([chosen.columns[0].name, chosen.rows], ["a", [["Total", 3]]]);
});
