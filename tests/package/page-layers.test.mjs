import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/steps/run.js";

test("the linter reports the page's upward imports, and only those", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "ardoise-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const files = {
    "biome.json": '{ "plugins": ["./layers.grit"], "linter": { "rules": { "preset": "none" } } }',
    "www/engine/fine.ts": 'import init from "../../pkg/ardoise.js";',
    "www/state/upward.ts": 'import {\n  Plane,\n} from "../boards/plane/Plane";\nimport "../i18n";',
    "www/models/network/strip/deep.ts": 'export { App } from "../../../shell/App";',
    "www/ui/types.ts": 'import type { Name } from "../../pkg/ardoise.js";',
    "www/ui/wasm.ts": 'import { Playground } from "../../pkg/ardoise.js";',
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  copyFileSync(join(root, "www", "layers.grit"), join(folder, "layers.grit"));
  const biome = join(root, "node_modules", "@biomejs", "biome", "bin", "biome");
  const options = { cwd: folder, encoding: "utf8" };
  const { stdout } = spawnSync(process.execPath, [biome, "lint", "--reporter=github"], options);
  const faulty = [...stdout.matchAll(/title=plugin,file=[^,]*?(\w+)\.ts,/g)].map(
    ([, name]) => name,
  );
  assert.deepEqual(faulty.sort(), ["deep", "upward", "wasm"]);
});
