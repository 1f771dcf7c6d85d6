import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { importOrderFaults } from "../../scripts/steps/import-order.js";

const ENGINE = "crates/engine/src";
const LISTS = {
  [`${ENGINE}/lib.rs`]: "pub mod math;\npub mod data;\npub mod models;\nmod map;\n",
  [`${ENGINE}/models/mod.rs`]: "pub mod network;\npub mod neighbours;\n",
  "src/lib.rs": "pub mod boards;\npub mod view;\npub mod wasm;\n",
};

/** The later modules that the check finds `code` to import, when it stands at `path`. */
function faults(path, code) {
  const root = mkdtempSync(join(tmpdir(), "ardoise-"));
  try {
    for (const [file, text] of Object.entries({ ...LISTS, [path]: code })) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), text);
    }
    return importOrderFaults(root).map(
      (fault) => fault.replace(`${path} imports `, "").split(",")[0],
    );
  } finally {
    rmSync(root, { recursive: true });
  }
}

test("the import check reports a later module, however it is reached", () => {
  for (const [path, code, later] of [
    [`${ENGINE}/math/mod.rs`, "use crate::{math::{Matrix, map}, data::Name};", "data"],
    [`${ENGINE}/data/mod.rs`, "use crate::math::Matrix;\nfn f() { crate::map::draw() }", "map"],
    [`${ENGINE}/data/mod.rs`, "use super::map as pixels;", "map"],
    [`${ENGINE}/data/name.rs`, "use super::super::map::Grid;", "map"],
    [`${ENGINE}/data/name.rs`, "use super::{Part, super::{math, map::Grid}};", "map"],
    [`${ENGINE}/data/name.rs`, "mod tests { use super::super::super::map; }", "map"],
    [`${ENGINE}/data/name.rs`, 'const A: &str = "a//b"; use crate::map;', "map"],
    [`${ENGINE}/models/network/edit.rs`, "use crate::models::neighbours::Vote;", "neighbours"],
    [
      `${ENGINE}/models/network/layers/dense.rs`,
      "use super::super::super::neighbours;",
      "neighbours",
    ],
    ["src/boards/plane/edit.rs", "use super::super::super::wasm::Playground;", "wasm"],
    ["src/boards/plane/views.rs", "use crate::{view::Floats, wasm};", "wasm"],
    ["src/view/mod.rs", "use crate::*;", "wasm"],
  ]) {
    assert.deepEqual(faults(path, code), [later], code);
  }
});

test("the import check lets earlier modules, namesakes and comments be", () => {
  for (const code of [
    "use super::super::math::Matrix;",
    "use super::map;",
    "mod tests { use super::super::map; use super::*; }",
    '// See crate::map.\nconst QUOTE: char = \'"\'; const PATH: &str = "crate::map";',
  ]) {
    assert.deepEqual(faults(`${ENGINE}/data/name.rs`, code), [], code);
  }
});
