// Whatever a class does, in any order, the promises about scores, locks and work still hold.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Playground } from "ardoise";
import { commandMaker } from "../random/commands.mjs";
import { COMMANDS, forEachSeed, unlessRefused } from "../random/sequences.mjs";

await init();

const accepts = (playground, command) => unlessRefused(() => !playground.apply(command)) ?? false;

function openWork(playground) {
  const { works, tab } = JSON.parse(playground.save());
  const tabOf = ({ run }) =>
    Object.keys(run.board)[0].replace("rows", "table").replace("photos", "images");
  return works.find((work) => tabOf(work) === tab);
}

/** The inputs of the examples that train, and of those that are held out. */
function examples(playground) {
  playground.apply({ setModel: "network" });
  playground.apply({ sharePhotos: true });
  const lines = new TextDecoder().decode(playground.exportFile("examples"));
  const parts = lines.match(/(?<=,")(train|validation|test)(?=",)/g) ?? [];
  const rows = (isWanted) =>
    parts.flatMap((part, row) => (isWanted(part) ? `${playground.view("rawRow", row)}` : []));
  return { train: rows((part) => part === "train"), held: rows((part) => part !== "train") };
}

/** These go to other weights, whose past the test below does not follow. */
const TRAVELS = /^("undo"|"redo"|{"rewind"|{"scrub"|{"show")/;
const PAINTS = /"plane":{"(brush|fill|erase)"/;

test("an example that was learnt from is never held out", () => {
  let checked = 0;
  forEachSeed((playground, random, log) => {
    const nextCommand = commandMaker(random);
    const learnt = new Set();
    for (let count = 0; count < COMMANDS; count++) {
      const command = nextCommand(playground);
      if (TRAVELS.test(JSON.stringify(command))) continue;
      log.push(command);
      const { tab } = playground.view("status");
      if (!accepts(playground, command)) continue;
      if (playground.view("status").step === 0 || playground.view("status").tab !== tab)
        learnt.clear();
      // A text holds out whole lines, and only ever anew with new weights.
      if (playground.view("status").tab === "text") continue;
      const { train, held } = examples(playground);
      // Paint gives new examples at random spots, where others may happen to be.
      if (PAINTS.test(JSON.stringify(command))) for (const row of held) learnt.delete(row);
      if (learnt.size > 0 && held.length > 0) checked++;
      assert.deepEqual(
        held.filter((row) => learnt.has(row)),
        [],
      );
      if (!accepts(playground, { step: 1 })) continue;
      // Rows of a table or of a generator may be equal, and are different examples all the same.
      for (const row of train) if (!held.includes(row)) learnt.add(row);
    }
  });
  assert.ok(checked > 100);
});

const paperOf = ({ run }) => run.board.sketch;
const trainerOf = ({ run }) => run.learner.trainer;

/** For each lock, the part of the saved work that it holds. */
const HELD = {
  model: (work) => work.choices.model,
  rate: (work) => trainerOf(work).training.rate,
  data: (work) => paperOf(work)?.graphs.map(({ runs, dots }) => [runs, dots]) ?? work.run.board,
  layers: (work) =>
    paperOf(work)
      ? [
          paperOf(work).neurons.map(({ id, activation }) => [id, activation]),
          paperOf(work).links.map(({ from, to }) => [from, to]),
        ]
      : trainerOf(work)
          .network.layers.slice(0, -1)
          .map(({ size, activation }) => [size, activation]),
  settings(work) {
    const { neighbours, counted, threshold, stop } = work.choices;
    const { training, network } = trainerOf(work);
    return [{ ...training, rate: 0 }, network.bias, neighbours, counted, threshold, stop];
  },
  // With all else that moves them locked too.
  weights: (work) => trainerOf(work).network.layers.map(({ weights }) => weights),
};
const MOVES_WEIGHTS = ["data", "layers", "learn", "play", "restart"];

test("what an activity locks never changes", () =>
  forEachSeed((playground, random, log) => {
    const nextCommand = commandMaker(random);
    for (let count = 0; count < 12; count++) accepts(playground, nextCommand(playground));
    const watched = Object.keys(HELD).filter((name) =>
      random.chance(name === "weights" ? 0.15 : 0.4),
    );
    const locked = ["boards", ...watched, ...(watched.includes("weights") ? MOVES_WEIGHTS : [])];
    const activity = { title: "Task", instructions: "", goal: [], hidden: [], locked };
    playground.apply({ sharePhotos: true });
    if (random.chance(0.5)) playground.apply({ setActivity: activity });
    else playground.apply({ open: playground.sharedDocument(true, activity) });
    const held = () => {
      const [work, { tab, activity }] = [openWork(playground), playground.view("status")];
      return {
        tab,
        activity,
        ...Object.fromEntries(watched.map((lock) => [lock, HELD[lock](work)])),
      };
    };
    const before = held();
    for (let count = 0; count < COMMANDS; count++) {
      log.push(nextCommand(playground));
      accepts(playground, log.at(-1));
      assert.deepEqual(held(), before);
    }
    // Nor is a pupil who kept to the locks ever flagged.
    assert.deepEqual(playground.view("lessonMarking").steps[0].changed, []);
  }));

/** What was drawn or typed on each board, as marks that can be looked for in any document. */
function marksIn(text) {
  const boards = JSON.parse(text).works.flatMap(({ run, ahead = [] }) => [run, ...ahead]);
  const marks = boards.flatMap(({ board: { plane, images, photos, sketch } = {} }) => [
    ...(plane?.points.filter(({ drawn }) => drawn).map(({ x, y }) => [x, y]) ?? []),
    ...(images?.examples.map(({ drawing }) => drawing) ?? []),
    ...(photos?.bursts.flatMap((burst) => burst.photos) ?? []),
    ...(sketch?.ink.map(({ path }) => path) ?? []),
  ]);
  return marks.map((mark) => JSON.stringify(mark));
}

/** The user's own removals and changes of single things, which Undo takes back. */
const REMOVES = /"(undo|redo|erase|move|remove|removeBurst|removeClass|replace|delete|strokes)"/;
/** These draw nothing, but a ready picture is stored if they move it to training. */
const SETTINGS = /^\{"board":\{"images":\{"(side|centre|copies|moveTest|shares)"/;

test("what the user made can always be found again, and is stored piece by piece", () => {
  let copies = 0;
  forEachSeed((playground, random, log) => {
    const nextCommand = commandMaker(random);
    playground.guardWork();
    const [kept, ready] = [new Set(), []];
    // Rewinding shows these again, but a copy holds the work as the user last left it.
    let removed = [];
    let pieces = [];
    for (let count = 0; count < COMMANDS; count++) {
      const [command, before] = [nextCommand(playground), marksIn(playground.save())];
      log.push(command);
      try {
        playground.apply(command);
      } catch (error) {
        if (error.code !== "would-replace") continue;
        const { text } = playground.view("copyOf", error.tabs);
        Playground.load(text).free();
        for (const mark of marksIn(text)) kept.add(mark);
        playground.noteKept(error.tabs);
        accepts(playground, command);
        copies++;
      }
      pieces = playground.view("savedWork").pieces.map((piece, at) => piece ?? pieces[at]);
      assert.equal(pieces.join(""), playground.save());
      const [written, now] = [JSON.stringify(command), marksIn(playground.save())];
      if (REMOVES.test(written)) {
        removed = [...removed, ...before].filter((mark) => !now.includes(mark));
        continue;
      }
      if (SETTINGS.test(written)) ready.push(...now.filter((mark) => !before.includes(mark)));
      const found = new Set([...kept, ...ready, ...removed, ...now]);
      assert.deepEqual(
        before.filter((mark) => !found.has(mark)),
        [],
      );
    }
  });
  assert.ok(copies > 20);
});
