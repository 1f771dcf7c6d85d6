// Class results: from dropping a zip of generated hand-ins to the last mark.
import { strToU8, zipSync } from "fflate";
import { Playground } from "../lib/node.js";
import { press, record, withPage } from "./page.js";
import { quantile, rounded, verdict } from "./statistics.js";

const ROUNDS = 3;
/** One on the plane and one on a table, each with several parts. */
const LESSONS = ["overfitting", "prepare"];

/** Each pupil answers every part, and trains it for another number of steps where they may. */
function handIn(lesson, number) {
  const pupil = Playground.load(new Playground().view("lessonOpening", lesson, lesson));
  for (const step of pupil.view("lessonStanding").done.keys()) {
    pupil.moveInLesson({ goTo: step });
    pupil.view("curves");
    pupil.moveInLesson({ answer: { step, answer: { choice: number % 2 } } });
    if (!pupil.view("status").activity.hidden.includes("play")) pupil.apply({ step: 200 + number });
  }
  const text = pupil.handInDocument(true, { name: `Pupil ${number}`, at: number });
  pupil.free();
  return [`Pupil ${number}_${number}_assignsubmission_file/work.json`, strToU8(text)];
}

async function mark(page, files) {
  const buffer = Buffer.from(zipSync(Object.fromEntries(files)));
  await press(page, "Lessons");
  await press(page, "Class results");
  const input = page.getByRole("dialog").locator("input[type=file]");
  let time;
  const { longTasks } = await record(page, async () => {
    await page.evaluate(() =>
      addEventListener("change", () => Object.assign(probe, { dropped: performance.now() }), true),
    );
    await input.setInputFiles({ name: "class.zip", mimeType: "application/zip", buffer });
    const end = await page.waitForFunction(
      (count) =>
        document.querySelector(".roll-tally[aria-busy=false]") &&
        document.querySelectorAll("td[data-kind=mark] b").length === count &&
        performance.now() - probe.dropped,
      files.length,
      { timeout: 600_000, polling: 20 },
    );
    time = await end.jsonValue();
  });
  return { time, long: longTasks.length };
}

export async function classResults({ browser, settings }) {
  for (const lesson of LESSONS) {
    const files = Array.from({ length: 350 }, (_, number) => handIn(lesson, number));
    console.log(
      `\nClass results, lesson "${lesson}", ${rounded(files[0][1].length / 1024)} KB each`,
    );
    let usual;
    for (const count of [35, 350]) {
      const runs = [];
      for (let round = 0; round < Math.min(ROUNDS, settings.rounds); round++) {
        runs.push(await withPage(browser, undefined, (page) => mark(page, files.slice(0, count))));
      }
      const [time, long] = ["time", "long"].map((key) =>
        quantile(
          runs.map((run) => run[key]),
          0.5,
        ),
      );
      const aim = usual
        ? `${rounded(time / usual)} times as long ${verdict("10", time <= 10 * usual)}`
        : verdict("3,000 ms", time < 3000);
      console.log(`  ${count} files: ${rounded(time)} ms ${aim}; ${long} tasks over 50 ms`);
      usual = time;
    }
  }
}
