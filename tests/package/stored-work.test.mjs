// What users have stored must open in every later version, and go on to the same numbers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, Playground } from "ardoise";

await init();

const fixture = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url), "utf8");

const CASES = ["v1", "v2"].flatMap((version) =>
  Object.entries(JSON.parse(fixture(`${version}/expected.json`))).map(([name, expected]) => [
    `${version}/${name}`,
    expected,
  ]),
);

for (const [name, expected] of CASES) {
  const forms = {
    file: () => fixture(`${name}.json`),
    link: () => new Playground().linkedDocument(fixture(`${name}.link`).trim()),
  };
  // A draft's link is that of its handout.
  if (expected.hasLink === false) delete forms.link;
  for (const [form, read] of Object.entries(forms)) {
    test(`the ${form} of ${name} opens whole and trains on to the same weights`, () => {
      const playground = Playground.load(read());
      const { board, step, activity } = playground.view("status");
      const { counts, classNames } = playground.view("dataSummary");
      assert.deepEqual(
        { board, step, counts, classNames, title: activity?.title ?? null },
        expected.opened,
      );
      playground.step(expected.steps);
      assert.deepEqual(playground.layers().at(-1).weights, expected.outputWeights);
    });
  }
}

test("a stored hand-in keeps its name and its marks against the stored draft", () => {
  const teacher = new Playground();
  teacher.markAgainst(fixture("v2/lesson-draft.json"));
  const { signature, marking } = teacher.readHandIn(fixture("v2/hand-in.json")).handIn;
  assert.deepEqual([signature.name, marking.earned, marking.possible], ["Élève 1", 3, 3]);
  assert.deepEqual(marking.steps[2].answer, { text: "Deux droites." });
  assert.ok(marking.finished && !marking.lessonChanged);
});
