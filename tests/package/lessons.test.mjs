// Every step of every lesson, done in order, in the wrong order, and for too long.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { init, Playground } from "ardoise";
import { runnerImport } from "vite";
import { SOLUTIONS } from "./lesson-solutions.mjs";

await init();

const source = (name) => fileURLToPath(new URL(`../../www/lessons/${name}.ts`, import.meta.url));
const { LESSONS } = (await runnerImport(source("index"))).module;
const { activityOf } = (await runnerImport(source("steps"))).module;

const isMet = (playground) => playground.goal().every((reading) => reading.met);
const errorOn = (playground, part) => playground.scores()[part].error;
const near = (found, quoted, unit) =>
  assert.ok(Math.abs(found - quoted) <= unit / 2, `${found} is not ${quoted}`);

/** Until Play pauses by itself. Where it would not: for as long again, or until the goal is met. */
function play(playground) {
  const { step, epoch, choices } = playground.status();
  if (epoch >= choices.stop.epochs) return playground.apply({ step });
  if (!Object.values(choices.stop).some((rule) => rule !== undefined)) {
    const goesOn = () => !isMet(playground) && playground.status().step < step + 20_000;
    do playground.apply({ step: 100 });
    while (goesOn());
    return;
  }
  playground.apply({ setSpeed: null });
  playground.apply("play");
  while (playground.advance(5) !== undefined && playground.status().step < step + 300_000);
  playground.apply("pause");
}

function perform(playground, commands) {
  for (const command of commands) {
    if (command === "play") play(playground);
    else playground.apply(typeof command === "function" ? command(playground) : command);
  }
  return playground;
}

const outputs = (first, second) => (playground) => {
  const { bars } = playground.imagesAnswer();
  near(bars[0], first, 0.001);
  near(bars[1], second, 0.001);
};
const error = (part, quoted, unit) => (playground) => near(errorOn(playground, part), quoted, unit);
const correct = (count) => (playground) => assert.equal(playground.scores().train.correct, count);
const probability = (quoted) => (playground) =>
  near(playground.imagesAnswer().bars[0], quoted, 0.01);

/** What a lesson's words, or its right prediction, say of a step that is done as asked. */
const QUOTED = {
  "xor 3": error("train", 0.35, 0.01),
  "one-image 1": outputs(0.812, 0.812),
  "one-image 2": outputs(0.816, 0.79),
  "one-image 3": outputs(0.845, 0.497),
  "one-image 4": outputs(0.836, 0.509),
  "sixteen 1": correct(4),
  "sixteen 2": correct(5),
  "sixteen 3": correct(15),
  "digits 1": probability(0.93),
  "digits 2": probability(0.97),
  "overfitting 1": error("validation", 1.3, 0.1),
  "activations 2": error("train", 0.69, 0.01),
  "prepare 1": error("test", 0.5, 0.1),
  "prepare 4": error("test", 0.017, 0.001),
  "prepare 5": error("test", 0.07, 0.01),
};

function opened(lesson, step) {
  const { start } = lesson.steps[step];
  const setActivity = activityOf(lesson, { id: lesson.id, step }, "en");
  if (start) return Playground.load(new Playground().compose([...start, { setActivity }]));
  const { change, train } = SOLUTIONS[lesson.id][step - 1];
  return perform(opened(lesson, step - 1), [...change, ...train, { setActivity }]);
}

const lessonOf = (id) => LESSONS.find((lesson) => lesson.id === id);

for (const lesson of LESSONS) {
  for (const [at, step] of lesson.steps.entries()) {
    if (step.connectFour) continue;
    const name = `${lesson.id} ${at + 1}`;
    const { change, train } = SOLUTIONS[lesson.id][at];

    test(`${name} is met by doing as it says, and training on never strands it`, () => {
      const playground = opened(lesson, at);
      assert.ok(!isMet(playground));
      assert.ok(isMet(perform(playground, [...change, ...train])));
      QUOTED[name]?.(playground);
      perform(playground, [...train, ...train, ...train]);
      const saysTooFar = playground.goal().some((reading) => reading.snag === "too-far");
      assert.ok(isMet(playground) || saysTooFar, JSON.stringify(playground.goal()));
    });

    if (change.length === 0 || train.length === 0) continue;
    test(`${name} does not count the training that comes before its change`, () => {
      const playground = opened(lesson, at);
      assert.ok(!isMet(perform(playground, [...train, ...train])));
      assert.ok(!isMet(perform(playground, change)));
      assert.ok(!isMet(Playground.load(playground.save())));
      assert.ok(isMet(perform(playground, train)), JSON.stringify(playground.goal()));
      QUOTED[name]?.(playground);
    });
  }
}

test("filling the flats' gaps with zeros gives the error that the lesson compares with", () => {
  error("test", 0.038, 0.001)(perform(opened(lessonOf("prepare"), 3), ["play"]));
});

test("each k that meets the irises' goal scores lower on test, as the lesson says", () => {
  const playground = opened(lessonOf("iris"), 1);
  const gaps = [];
  for (let k = 1; k <= 75; k++) {
    if (!isMet(perform(playground, [{ setNeighbours: { k } }]))) continue;
    const [, validation, test] = playground.neighbourScores().parts;
    gaps.push(validation.correct / validation.count - test.correct / test.count);
  }
  assert.ok(gaps.length > 0 && gaps.every((gap) => gap > 0), String(gaps));
});
