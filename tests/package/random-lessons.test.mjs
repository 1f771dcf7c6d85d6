// A teacher writes a lesson at random, a pupil takes it at random, and every mark agrees.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Playground } from "ardoise";
import { LESSONS } from "../lessons.mjs";
import { commandMaker } from "../random/commands.mjs";
import { lessonEditMaker, lessonMoveMaker } from "../random/lessons.mjs";
import { forEachSeed, SEQUENCES, unlessRefused } from "../random/sequences.mjs";

await init();

/** The others take seconds to train their starts. */
const QUICK = LESSONS.filter(({ theme }) => !["vision", "text", "images"].includes(theme));
const SIGNATURE = { name: "A", at: 0 };

function withLoaded(text, use) {
  const playground = Playground.load(text);
  try {
    return use(playground);
  } finally {
    playground.free();
  }
}

function assertReloads(playground) {
  const saved = playground.save();
  withLoaded(saved, (loaded) => assert.equal(loaded.save(), saved));
}

/** Calls `method` with what `next` makes, or else applies any command. */
function actAtRandom(playground, count, method, next, random, log) {
  const nextCommand = commandMaker(random);
  for (let done = 0; done < count; done++) {
    const isCommand = random.chance(0.5);
    log.push((isCommand ? nextCommand : next)(playground));
    unlessRefused(() => playground[isCommand ? "apply" : method](log.at(-1)));
    // The page ticks a goal as soon as it is met.
    const standing = playground.view("lessonStanding");
    if (standing) playground.moveInLesson({ reach: standing.at });
  }
}

/** The teacher's copy, and the handout. */
function written(playground, random, log) {
  const nextCommand = commandMaker(random);
  for (let count = 0; count < 6; count++) {
    unlessRefused(() => playground.apply(nextCommand(playground)));
  }
  return withLoaded(playground.view("newLesson", "own"), (teacher) => {
    actAtRandom(teacher, 24, "editLesson", lessonEditMaker(random), random, log);
    assertReloads(teacher);
    teacher.editLesson({ showStart: teacher.view("lessonOutline").steps[0].id });
    teacher.apply({ sharePhotos: true });
    return [teacher.save(), teacher.sharedDocument(false)];
  });
}

function report(playground, bookmark) {
  const said = playground.view("scormReport", { bookmark, status: "", interactions: 0 });
  return { ...said, score: Number(new Map(said.values).get("cmi.core.score.raw") ?? 0) };
}

/** On another computer, which has the bookmark and none of the work. No point is lost. */
function assertResumes(handout, { bookmark, score }) {
  assert.ok(bookmark.length <= 4096);
  const { document } = withLoaded(handout, (fresh) => fresh.view("scormResume", bookmark));
  withLoaded(document, (resumed) => assert.ok(report(resumed, bookmark).score >= score));
}

function assertMarkedAlike(teacher, pupil) {
  const own = pupil.view("lessonMarking");
  assert.ok(own.earned <= own.possible && !own.lessonChanged);
  for (const { changed } of own.steps) assert.deepEqual(changed, []);

  pupil.apply({ sharePhotos: true });
  const file = pupil.handInDocument(true, SIGNATURE);
  const { handIn } = teacher.readHandIn(file);
  assert.deepEqual(handIn.marking, own);
  const link = unlessRefused(() => pupil.handInLink(SIGNATURE));
  if (link) assert.deepEqual(teacher.readHandIn(teacher.linkedDocument(link)).handIn, handIn);

  const before = teacher.save();
  teacher.beginReview(file);
  unlessRefused(() => teacher.step(1));
  teacher.endReview();
  assert.equal(teacher.save(), before);
}

test("the pupil, the class's table and the platform give one mark, and flag no honest work", () => {
  let withPoints = 0;
  forEachSeed((teacher, random, log) => {
    const [copy, handout] = random.chance(0.2)
      ? Array(2).fill(teacher.view("lessonOpening", random.pick(QUICK).id, ""))
      : written(teacher, random, log);
    teacher.markAgainst(copy);
    withLoaded(handout, (pupil) => {
      let said = { bookmark: "" };
      for (let round = 0; round < 3; round++) {
        actAtRandom(pupil, 10, "moveInLesson", lessonMoveMaker(random), random, log);
        said = report(pupil, said.bookmark);
      }
      assertReloads(pupil);
      assertMarkedAlike(teacher, pupil);
      if (said.bookmark) assertResumes(handout, said);
      withPoints += Number(said.score > 0);
    });
  }, SEQUENCES / 3);
  assert.ok(withPoints > SEQUENCES / 30);
});
