import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { siteFolder } from "../../bin/serve.js";

const read = (...path) => readFileSync(join(siteFolder, ...path));

// The table reader is fetched when a file is first opened. A browser test holds it to that.
const assets = readdirSync(join(siteFolder, "assets")).filter((name) => !name.includes("reader"));
const firstLoad = [read("index.html"), ...assets.map((name) => read("assets", name))]
  .map((file) => gzipSync(file).length)
  .reduce((sum, bytes) => sum + bytes);

const atMost = (bytes, most) => (context) => {
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= most, `${bytes} bytes`);
};

const todo = "not met: the data sets, the lessons and every board's panel are in the first load";
test("the first load is at most 700 KB gzipped", { todo }, atMost(firstLoad, 700_000));

test("until then, the first load stays under 880 KB gzipped", atMost(firstLoad, 880_000));

test("the offline file is at most 3 MB", atMost(read("ardoise.html").length, 3_000_000));
