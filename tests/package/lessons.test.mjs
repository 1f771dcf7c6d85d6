// Every step of every lesson, done in order, in the wrong order, and for too long.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Playground } from "ardoise";
import { LESSONS, lessonOf } from "../lessons.mjs";

await init();

/** As the page does, it waits until a slow network has answered every example. */
function isMet(playground) {
  while (playground.view("survey", "network"));
  return playground.view("goal").every((reading) => reading.met);
}

/** Until Play pauses by itself. Where it would not: for as long again, or until the goal is met. */
function play(playground) {
  const { step, epoch, choices } = playground.view("status");
  if (epoch >= choices.stop.epochs) return playground.apply({ step });
  if (!Object.values(choices.stop).some((rule) => rule !== undefined)) {
    const goesOn = () => !isMet(playground) && playground.view("status").step < step + 20_000;
    do playground.apply({ step: 100 });
    while (goesOn());
    return;
  }
  playground.apply({ setSpeed: null });
  playground.apply("play");
  while (playground.advance(5) !== undefined && playground.view("status").step < step + 300_000);
  playground.apply("pause");
}

const boardOf = (playground) => JSON.parse(playground.save()).works.at(-1).run.board;

/** Commands that change some fields of a setting, and keep the others as they then are. */
const CHANGES = {
  changeTraining: (playground, change) => ({
    setTraining: { ...playground.view("status").training, ...change },
  }),
  changeSampling: (playground, change) => ({
    board: { plane: { sampling: { ...boardOf(playground).plane.sampling, ...change } } },
  }),
  changeTreatment(playground, { column, ...change }) {
    const treatment = { ...boardOf(playground).table.plan.columns[column], ...change };
    return { board: { table: { treat: { column, treatment } } } };
  },
};

function perform(playground, commands) {
  for (const command of commands) {
    const [[name, change]] = Object.entries(command);
    if (command === "play") play(playground);
    else playground.apply(CHANGES[name]?.(playground, change) ?? command);
  }
  return playground;
}

const score = (part, name) => (playground) => playground.scores()[part][name];
const right = (part) => (playground) =>
  playground.scores()[part].correct / playground.scores()[part].count;
const padOutput = (output) => (playground) => playground.view("imagesAnswer").bars[output];
const bounded = (measure) => (playground) => {
  const { goal } = playground.view("lessonStanding");
  return playground.view("goal")[goal.findIndex((one) => one.between?.measure === measure)].value;
};

const FIGURES = {
  step: (playground) => playground.view("status").step,
  epoch: (playground) => playground.view("status").epoch,
  trainError: score("train", "error"),
  validationError: score("validation", "error"),
  testError: score("test", "error"),
  trainCount: score("train", "count"),
  testCount: score("test", "count"),
  trainCorrect: score("train", "correct"),
  testCorrect: score("test", "correct"),
  trainRight: right("train"),
  validationRight: right("validation"),
  testRight: right("test"),
  sensitivity: bounded("sensitivity"),
  specificity: bounded("specificity"),
  firstOutput: padOutput(0),
  secondOutput: padOutput(1),
  probabilityOfZero: padOutput(0),
  neighboursCorrect: (playground) => playground.view("neighbourScores").parts.at(-1).correct,
};

/** What a lesson's words, its right prediction or its sheet say must hold to their last digit. */
function checkQuoted(playground, quoted = {}) {
  for (const [figure, text] of Object.entries(quoted)) {
    const [, decimals = "", unit] = text.match(/^\d+\.?(\d+)?(%?)$/);
    const value = FIGURES[figure](playground) * (unit ? 100 : 1);
    assert.equal(value.toFixed(decimals.length) + unit, text, figure);
  }
}

/** With the steps that it carries on from done as they ask. */
function opened(lesson, at) {
  const before = lesson.steps[at].start ? undefined : lesson.steps[at - 1];
  const playground = before
    ? perform(opened(lesson, at - 1), [...before.change, ...before.train])
    : Playground.load(new Playground().view("lessonOpening", lesson.id, ""));
  playground.moveInLesson({ goTo: at });
  return playground;
}

const figuresIn = (text) => [...text.matchAll(/{(.*?)}/g)].map(([, name]) => name).sort();

for (const lesson of LESSONS) {
  test(`${lesson.id} is whole in English and French, and every language fits its steps`, () => {
    const { en, fr } = lesson.words;
    assert.ok(en.title && fr.title && en.teaches && fr.teaches && lesson.level);
    for (const { id, choices, figures, quoted } of lesson.steps) {
      for (const figure of figures) assert.ok(quoted?.[figure], `${id} does not quote ${figure}`);
      for (const { predict, task, observe, choices } of [en.steps[id], fr.steps[id]]) {
        assert.ok([predict, task, observe, ...choices].every(Boolean), id);
      }
      const named = figuresIn(Object.values(en.steps[id]).join());
      assert.deepEqual(new Set(named), new Set(figures), id);
      for (const [language, words] of Object.entries(lesson.words)) {
        for (const [key, text] of Object.entries(words.steps?.[id] ?? {})) {
          const place = `${language} ${id} ${key}`;
          if (key === "choices") assert.equal(text.length, choices, place);
          else if (text) assert.deepEqual(figuresIn(text), figuresIn(en.steps[id][key]), place);
        }
      }
    }
  });

  test(`a copy of ${lesson.id} is played from its handout to full marks, with nothing flagged`, () => {
    const teacher = Playground.load(
      new Playground().view("lessonCopy", "own", lesson.id, lesson.words.fr),
    );
    // Networks that read pictures or text are too large for a link.
    const pupil = Playground.load(
      ["vision", "text"].includes(lesson.theme)
        ? teacher.sharedDocument(false)
        : teacher.linkedDocument(teacher.link(false)),
    );
    for (const [at, { change, train, answer }] of lesson.steps.entries()) {
      pupil.moveInLesson({ goTo: at });
      if (answer) pupil.moveInLesson({ answer: { step: at, answer: { choice: answer - 1 } } });
      perform(pupil, [...change, ...train]).moveInLesson({ reach: at });
    }
    const { steps, earned, possible } = Playground.load(pupil.sharedDocument(false)).view(
      "lessonMarking",
    );
    assert.ok(
      steps.every(({ right, changed }) => right !== false && changed.length === 0),
      JSON.stringify(steps),
    );
    assert.ok(earned === possible && possible >= steps.length, JSON.stringify(steps));
  });

  for (const [at, step] of lesson.steps.entries()) {
    if (step.widget === "connect-four") continue;
    const name = `${lesson.id} ${at + 1}`;
    const { change, train } = step;

    test(`${name} is met by doing as it says, and training on never strands it`, () => {
      const playground = opened(lesson, at);
      assert.ok(!isMet(playground));
      assert.ok(isMet(perform(playground, [...change, ...train])));
      checkQuoted(playground, step.quoted);
      perform(playground, [...train, ...train, ...train]);
      const saysTooFar = playground.view("goal").some((reading) => reading.snag === "too-far");
      assert.ok(isMet(playground) || saysTooFar, JSON.stringify(playground.view("goal")));
    });

    if (change.length === 0 || train.length === 0) continue;
    test(`${name} does not count the training that comes before its change`, () => {
      const playground = opened(lesson, at);
      assert.ok(!isMet(perform(playground, [...train, ...train])));
      assert.ok(!isMet(perform(playground, change)));
      assert.ok(!isMet(Playground.load(playground.save())));
      assert.ok(isMet(perform(playground, train)), JSON.stringify(playground.view("goal")));
      checkQuoted(playground, step.quoted);
    });
  }
}

test("filling the flats' gaps with zeros gives the error that the lesson compares with", () => {
  checkQuoted(perform(opened(lessonOf("prepare"), 3), ["play"]), { testError: "0.038" });
});

test("each k that meets the irises' goal scores lower on test, as the lesson says", () => {
  const playground = opened(lessonOf("iris"), 1);
  const gaps = [];
  for (let k = 1; k <= 75; k++) {
    if (!isMet(perform(playground, [{ setNeighbours: { k } }]))) continue;
    const [, validation, test] = playground.view("neighbourScores").parts;
    gaps.push(validation.correct / validation.count - test.correct / test.count);
  }
  assert.ok(gaps.length > 0 && gaps.every((gap) => gap > 0), String(gaps));
});

test("a bookmark that a learning platform has stored still resumes, with its mark", () => {
  const bookmark =
    "eNq9kEEKwjAQRe_y1xFc5yoiJU3HJhhmSialSOndTW0rbkVw-R7kfTIzEqkKw6J1SqfsCikMtNBQHUsr3WNnhb3MiF31PkWOvnrHOlGGneGDRE-w58UgauPHAntzSckgxz58EDkfqFZKHiv24lIzSORymK15uNerxezDRSb-cnaL_rT6PsO_vns1mCTfYXlMySA47tbESssTPGOXMAz";
  const handout = Playground.load(new Playground().view("lessonOpening", "base-rates", ""));
  const pupil = Playground.load(handout.view("scormResume", bookmark).document);
  assert.equal(pupil.view("lessonStanding").at, 2);
  const { values } = pupil.view("scormReport", { bookmark, status: "", interactions: 0 });
  assert.equal(new Map(values).get("cmi.core.score.raw"), "100");
});
