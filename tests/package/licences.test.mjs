import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { siteFolder } from "../../bin/serve.js";
import { root } from "../../scripts/steps/run.js";

const read = (...path) => readFileSync(join(...path), "utf8");

/** A compiled module names the source files in which it may panic. */
const cratesSeenIn = (module) =>
  [
    ...read(root, "pkg", module).matchAll(/registry.src.[^/\\]+.([\w-]+?)-(\d+\.\d+\.\d+)[/\\]/g),
  ].map(([, name, version]) => `${name} ${version}`);

const INSIDE = /<script type="application\/json" id="licences">(.*?)<\/script>/s;

for (const [page, json] of [
  ["the site", read(siteFolder, "licences.json")],
  ["the offline file", read(siteFolder, "ardoise.html").match(INSIDE)[1]],
]) {
  test(`${page} holds the notices of its font, libraries and crates`, () => {
    const { works, texts } = JSON.parse(json);
    const noticeOf = (start) =>
      works
        .find(({ name }) => `${name} `.startsWith(`${start} `))
        ?.texts.map((at) => texts[at])
        .join() ?? "";

    assert.match(noticeOf("Inter"), /Inter Project Authors.*SIL OPEN FONT LICENSE/s);
    assert.match(noticeOf("Faker’s"), /Faker.*Permission is hereby granted/s);
    for (const library of ["preact", "@preact/signals-core", "uplot", "lean-qr"]) {
      const own = read(root, "node_modules", library, "LICENSE").trim();
      assert.equal(noticeOf(library).replace(/\s+/g, " "), own.replace(/\s+/g, " "));
    }
    const crates = new Set(["ardoise_bg.wasm", "ardoise_reader_bg.wasm"].flatMap(cratesSeenIn));
    assert.ok(crates.size > 5);
    for (const crate of crates) assert.match(noticeOf(crate), /copyright|permission/i, crate);
    assert.equal(noticeOf("proptest") + noticeOf("typescript"), "");
  });
}
