import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { importOrderFaults } from "../../scripts/steps/import-order.js";

test("the import check reports upward imports, and only those", (context) => {
  const root = mkdtempSync(join(tmpdir(), "ardoise-"));
  context.after(() => rmSync(root, { recursive: true }));
  const files = {
    "crates/engine/src/lib.rs": "",
    "src/lib.rs": "pub mod math;\npub mod data;\nmod map;\n",
    "src/math/mod.rs": "// See crate::map.\nuse crate::{math::{Matrix, map}, data::Name};",
    "src/data/mod.rs": "use crate::math::Matrix;\nfn f() { crate::map::draw() }",
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const faults = importOrderFaults(root).map((fault) => fault.match(/^\S+ imports \w+/)[0]);
  assert.deepEqual(faults.sort(), ["src/data/mod.rs imports map", "src/math/mod.rs imports data"]);
});
