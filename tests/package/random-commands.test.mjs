// Thirty pupils clicking at random.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Playground } from "ardoise";
import { commandMaker } from "../random/commands.mjs";
import { COMMANDS, forEachSeed, freshDocument, unlessRefused } from "../random/sequences.mjs";
import { ask, DRAWN, lookAt, PRINTED } from "../random/views.mjs";

await init();

/** The work, without what only says where one is looking. */
const undoable = (playground) =>
  JSON.parse(playground.save()).works.map(
    ({ run, pinned, choices: { query, row, speed, writing, ...choices } }) => ({
      run,
      pinned,
      choices,
    }),
  );

function runSequence(playground, random, log) {
  const nextCommand = commandMaker(random);
  const before = undoable(playground);
  for (let count = 0; count < COMMANDS; count++) {
    const command = nextCommand(playground);
    log.push(command);
    unlessRefused(() => playground.apply(command, random.chance(0.2) ? 1 : undefined));
    if (random.chance(0.1)) playground.advance(0.01);
    lookAt(playground, random);
  }
  playground.apply("pause"); // A scrub may still be on its way.
  const saved = playground.save();
  const loaded = Playground.load(saved);
  assert.equal(loaded.save(), saved);
  for (const copy of [playground, loaded]) unlessRefused(() => copy.step(3));
  assert.deepEqual(loaded.layers(), playground.layers());
  while (playground.view("status").canUndo) playground.apply("undo");
  assert.deepEqual(undoable(playground), before);
  loaded.free();
}

test("random commands never crash, show only finite numbers, undo whole and reload whole", () =>
  forEachSeed(runSequence));

test("every view answers or refuses on a text, whichever board it is for", () => {
  const playground = Playground.load(freshDocument());
  playground.apply({ show: "text" });
  playground.apply({ insertLayer: { at: 1, layer: { kind: "attention", heads: 2 } } });
  let answered = 0;
  for (const command of [{ setModel: "both" }, "learn", { query: Array(8).fill(1e9) }]) {
    playground.apply(command);
    for (const view of [...PRINTED, ...DRAWN]) answered += ask(playground, view) ? 1 : 0;
  }
  assert.ok(answered > 90);
});
