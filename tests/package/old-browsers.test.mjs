import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { tooNewFeatures } from "../../scripts/steps/old-browsers.js";

test("the check on features reports what old browsers lack, and only that", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "ardoise-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const sheet = [
    ".a:has(b) { color: red }",
    ".b { color: color-mix(in srgb, red, blue) }",
    ".c:not(.a, .b) { --zoom: 2; background-color: rgb(0 0 0 / 5%); width: min(1rem, 2cqw) }",
  ];
  const script = [
    "list.toSorted();",
    'node.closest("p:has(b)");',
    "Math.round([...list].sort()[0]);",
  ];
  writeFileSync(join(folder, "a.css"), sheet.join("\n"));
  writeFileSync(join(folder, "b.tsx"), script.join("\n"));
  const places = tooNewFeatures(folder).map((fault) => fault.split(" ")[0]);
  assert.deepEqual(places.sort(), ["a.css:1", "a.css:2", "b.tsx:1", "b.tsx:2"]);
});
