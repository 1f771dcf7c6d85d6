// The largest work that the package and the page take.
import { setTimeout as sleep } from "node:timers/promises";
import { Playground } from "../lib/node.js";
import { openTable } from "./boards.js";
import { press, saved, withPage } from "./page.js";
import { quantile, rounded, verdict } from "./statistics.js";

const ROWS = 450_000;
const COLUMNS = 20;
const ROUNDS = 3;
/** Milliseconds of silence from the engine that mean it has finished. */
const QUIET = 400;

const repeat = (count, make) => Array.from({ length: count }, (_, at) => make(at));

function print(label, times, target) {
  const time = quantile([times].flat(), 0.5);
  const aim = target ? ` ${verdict(`${rounded(target)} ms`, time < target)}` : "";
  console.log(`  ${label}: ${rounded(time)} ms${aim}`);
}

function timeCall(action) {
  return repeat(ROUNDS, () => {
    const start = performance.now();
    const result = action();
    const time = performance.now() - start;
    result.free?.();
    return time;
  });
}

function inPackage() {
  console.log(`\nPackage, ${rounded(ROWS)} rows of ${COLUMNS} inputs`);
  const rowOf = (row) => repeat(COLUMNS, (at) => Math.sin(row * COLUMNS + at));
  const [inputs, targets] = [repeat(ROWS, rowOf), repeat(ROWS, (row) => [row % 2])];
  const flat = Float32Array.from({ length: ROWS * COLUMNS }, (_, at) => Math.sin(at));
  const make = (inputs) => new Playground({ data: { inputs, targets }, seed: 1 });
  const forms = {
    arrays: inputs,
    "typed rows": repeat(ROWS, (row) => flat.subarray(row * COLUMNS, (row + 1) * COLUMNS)),
    "one typed array": flat,
  };
  const playground = make(inputs);
  for (const [form, rows] of Object.entries(forms)) {
    const [construct, predict] = [() => make(rows), () => playground.predict(rows)].map(timeCall);
    print(`construct, from ${form}`, construct, 625);
    print(`predict, from ${form}`, predict, 300);
  }
  const text = playground.save();
  playground.free();
  const loading = timeCall(() => Playground.load(text));
  print(`load ${rounded(text.length / 2 ** 20)} MB`, loading, 1275);
}

const settled = (page) =>
  page.waitForFunction((quiet) => probe.isQuiet(quiet), QUIET, { timeout: 60_000 });

/** Milliseconds from the last click until `condition` holds in the page. */
async function sinceClick(page, condition, argument) {
  await page.waitForFunction(condition, argument, { timeout: 60_000 });
  return page.evaluate(() => performance.now() - probe.clicked);
}

/** Milliseconds from a click to the engine's last answer to it. */
async function answerTo(page, name) {
  await press(page, name);
  await sleep(QUIET);
  await settled(page);
  return page.evaluate(() => probe.answered - probe.clicked);
}

async function neighbours(page) {
  await openTable(page, 50_000);
  await settled(page);
  await press(page, /^Neighbours/);
  for (const least of [100, 1000]) {
    const scored = (least) => {
      const tally =
        document.querySelector(".k-chart") && document.querySelector("[data-part=test]");
      return tally?.textContent.match(/of ([\d,]+)/)?.[1].replace(",", "") >= least;
    };
    const label = `neighbours on 50,000 rows, a score on ${rounded(least)} test rows or more`;
    print(label, await sinceClick(page, scored, least), least === 100 && 300);
  }
  print("on every row", await sinceClick(page, () => !document.querySelector(".scoring")));
  await settled(page);
  const changes = [];
  for (let round = 0; round < ROUNDS; round++)
    changes.push(await answerTo(page, /^One neighbour more/));
  print("on every row again, with another k and its map", changes);
}

async function starts(page) {
  await openTable(page, 10_000);
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await settled(page);
    for (const button of [/^Restart/, /^Try 20/]) await press(page, button);
    times.push(
      await sinceClick(page, () => document.querySelector(".starts [role=status]")?.textContent),
    );
    await page.keyboard.press("Escape");
  }
  print("twenty starts on 10,000 rows", times, 800);
}

/** A loop of 60 points, which differs for each `number`. */
function drawing(number) {
  const along = (angle) => Math.round(128 + 100 * Math.sin(angle));
  const point = (at) => [along(at / 9 + number), along(at / (5 + number / 200))];
  return { strokes: [repeat(60, point)] };
}

const photo = (number) =>
  Buffer.from(repeat(32 * 32 * 3, (at) => 128 + 127 * Math.sin(at * (number + 1)))).toString(
    "base64",
  );

/** What sets each board up, and what adds one more picture to it. */
const GALLERIES = {
  "drawing at 28 x 28": [
    [
      { show: "images" },
      { board: { images: { ready: "own" } } },
      { board: { images: { side: 28 } } },
    ],
    (number) => ({ images: { add: { drawing: drawing(number), label: number % 2 } } }),
  ],
  photo: [
    [{ newBoard: "photos" }],
    (number) => ({ photos: { add: { class: number % 2, photos: [photo(number)] } } }),
  ],
};

function galleries() {
  for (const [name, [setUp, adding]] of Object.entries(GALLERIES)) {
    const playground = Playground.load(saved(...setUp));
    const times = repeat(999, (number) => {
      const [board, start] = [adding(number), performance.now()];
      playground.apply({ board });
      return performance.now() - start;
    });
    print(`adding the 100th ${name}`, times.slice(95, 104));
    print(`adding the 999th ${name}`, times.slice(-9), 30);
    playground.free();
  }
}

export async function sizes({ browser }) {
  console.log("\nPage, large tables");
  for (const measure of [neighbours, starts]) await withPage(browser, undefined, measure);
  console.log("\nPackage, full galleries");
  galleries();
  inPackage();
}
