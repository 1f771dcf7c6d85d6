import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { siteFolder } from "../../bin/serve.js";

const read = (...path) => readFileSync(join(siteFolder, ...path));

test("the first load is at most 700 KB gzipped", (context) => {
  // The table reader is fetched when a file is first opened. A browser test holds it to that.
  const names = readdirSync(join(siteFolder, "assets")).filter((name) => !name.includes("reader"));
  const assets = names.map((name) => read("assets", name));
  const bytes = [read("index.html"), ...assets].reduce(
    (sum, file) => sum + gzipSync(file).length,
    0,
  );
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 700_000, `${bytes} bytes`);
});

test("the offline file is at most 3 MB", (context) => {
  const bytes = read("ardoise.html").length;
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 3_000_000, `${bytes} bytes`);
});
