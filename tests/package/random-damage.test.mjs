// Stored work of every kind, with one value spoilt, opened with memory capped.
import "../memory-cap.mjs";
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { init, Playground } from "ardoise";
import { commandMaker } from "../random/commands.mjs";
import { draws } from "../random/draws.mjs";
import { lessonEditMaker, lessonMoveMaker } from "../random/lessons.mjs";
import { FIRST_SEED, freshDocument, SEQUENCES, unlessRefused } from "../random/sequences.mjs";
import { lookAt } from "../random/views.mjs";

await init();

const FOLDER = new URL("../fixtures/v2/", import.meta.url);
const fixture = (name) => readFileSync(new URL(name, FOLDER), "utf8");
/** The handwriting would take most of the time. */
const DOCUMENTS = readdirSync(FOLDER).filter((name) =>
  /(?<!expected|handwriting)\.json/.test(name),
);
const JUNK = [null, -1, 0, 1, 2, 1e39, 2 ** 32 - 1, 2 ** 53, 1000, "", "tanh", [], {}, true];

const isHolder = (value) => typeof value === "object" && Object.keys(value ?? {}).length > 0;

/** Spoils or removes one value, and says which. */
function damage(document, { chance, pick }) {
  const path = [pick(Object.keys(document).filter((key) => isHolder(document[key])))];
  let holder = document;
  while (isHolder(holder[path.at(-1)]) && chance(0.95)) {
    holder = holder[path.at(-1)];
    path.push(pick(Object.keys(holder)));
  }
  const key = path.at(-1);
  if (Array.isArray(holder) && chance(0.3))
    holder.splice(key, 1, ...pick([[], [holder[0], holder[0]]]));
  else holder[key] = pick([...JUNK, undefined]);
  return `${path.join(".")} = ${JSON.stringify(holder[key])?.slice(0, 40)}`;
}

function use(playground, random) {
  const nextCommand = commandMaker(random);
  for (const command of ["learn", { step: 9 }, nextCommand(playground), nextCommand(playground)]) {
    unlessRefused(() => playground.apply(command));
    lookAt(playground, random);
  }
  for (let count = 0; count < 3; count++) {
    if (playground.view("status").draft !== undefined) {
      unlessRefused(() => playground.editLesson(lessonEditMaker(random)(playground)));
    } else if (playground.view("lessonStanding")) {
      unlessRefused(() => playground.moveInLesson(lessonMoveMaker(random)(playground)));
    }
  }
  playground.free();
}

test("a damaged document is refused with a code, or opens, works and is marked", () => {
  const teacher = new Playground();
  teacher.markAgainst(fixture("lesson-draft.json"));
  let refused = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + 4 * SEQUENCES; seed++) {
    const random = draws(seed);
    const name = random.pick(DOCUMENTS);
    const document = JSON.parse(fixture(name));
    const change = damage(document, random);
    const text = JSON.stringify(document);
    try {
      unlessRefused(() => teacher.readHandIn(text));
      const playground = unlessRefused(() => Playground.load(text));
      if (playground) use(playground, random);
      else refused++;
    } catch (cause) {
      throw new Error(`Seed ${seed}: ${cause.message}\nin ${name}, with ${change}`, { cause });
    }
  }
  assert.ok(refused > SEQUENCES && refused < 3.8 * SEQUENCES);
});

test("a document that is cut short is named as such", () => {
  const text = freshDocument();
  for (const end of [0, 1, 30, text.indexOf("-0.") + 3, text.length >> 1, text.length - 1]) {
    assert.throws(() => Playground.load(text.slice(0, end)), { code: /^(cut|not-a)-document$/ });
  }
});
