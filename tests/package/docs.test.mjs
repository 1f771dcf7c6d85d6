import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const root = new URL("../../", import.meta.url);

test("the API page's examples give the values in their comments", async () => {
  const page = readFileSync(new URL("docs/api.md", root), "utf8");
  const code = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, block]) => block).join("\n");
  const script = code
    .replace('"ardoise"', JSON.stringify(import.meta.resolve("ardoise")))
    .replace(/^(.+); \/\/ ([["\d].*)$/gm, "claims.push([$1, $2]);");
  const source = `export const claims = [];\n${script}`;
  const { claims } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  assert.ok(claims.length >= 8);
  for (const [found, expected] of claims) assert.deepEqual(found, expected);
});

test("links between the pages lead somewhere", () => {
  const pages = readdirSync(new URL("docs", root)).filter((name) => name.endsWith(".md"));
  for (const path of ["README.md", ...pages.map((name) => `docs/${name}`)]) {
    const page = new URL(path, root);
    for (const [, target] of readFileSync(page, "utf8").matchAll(/\]\((?!https?:|#)([^)#]+)/g)) {
      assert.ok(existsSync(new URL(target, page)), `${path} links to ${target}`);
    }
  }
});
