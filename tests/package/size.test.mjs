import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { siteFolder } from "../../bin/serve.js";

// tests/browser/loading.spec.ts weighs the hosted page's first load.
test("the offline file is at most 6 MB", (context) => {
  const { size } = statSync(join(siteFolder, "ardoise.html"));
  context.diagnostic(`${size} bytes`);
  assert.ok(size <= 6_000_000, `${size} bytes`);
});
