// What users have stored must open in every later version, and go on to the same numbers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, Playground } from "ardoise";

await init();

const fixture = (name) => readFileSync(new URL(`../fixtures/v1/${name}`, import.meta.url), "utf8");

for (const [name, expected] of Object.entries(JSON.parse(fixture("expected.json")))) {
  const forms = {
    file: () => fixture(`${name}.json`),
    link: () => new Playground().linkedDocument(fixture(`${name}.link`).trim()),
  };
  for (const [form, read] of Object.entries(forms)) {
    test(`a version 1 ${form} of ${name} opens whole and trains on to the same weights`, () => {
      const playground = Playground.load(read());
      const { board, step, activity } = playground.status();
      const { counts, classNames } = playground.dataSummary();
      assert.deepEqual(
        { board, step, counts, classNames, title: activity?.title ?? null },
        expected.opened,
      );
      playground.step(expected.steps);
      assert.deepEqual(playground.layers().at(-1).weights, expected.outputWeights);
    });
  }
}
