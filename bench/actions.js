// Each feature through the page: from a click to the engine's last answer to it.
import { setTimeout as sleep } from "node:timers/promises";
import { Playground } from "../lib/node.js";
import { openTable } from "./boards.js";
import { images } from "./examples.js";
import { press, withPage } from "./page.js";

/** Milliseconds of silence from the engine that mean it has finished. */
const QUIET = 400;

const dismiss = (page) => page.keyboard.press("Escape");

/** The buttons to press, of which the last is timed, and how to put the page back. */
const ACTIONS = {
  "an epoch": [[/^Epoch/]],
  "back one step": [[/^Back one step/]],
  Propagate: [[/^Propagate/]],
  undo: [[/^Undo/]],
  landscape: [[/^Landscape/], (page) => press(page, /^Landscape/)],
  "twenty starts": [[/^Restart/, /^Try 20/], dismiss],
  link: [[/^Share/], dismiss],
  "export NumPy": [[/^File/, /^NumPy/]],
  "neighbours, scores and k": [[/^Neighbours/]],
};

async function timeActions(page) {
  const times = {};
  const settled = () =>
    page.waitForFunction((quiet) => probe.isQuiet(quiet), QUIET, { timeout: 120_000 });
  for (const [name, [buttons, putBack]] of Object.entries(ACTIONS)) {
    await settled();
    for (const button of buttons) await press(page, button);
    await sleep(QUIET);
    await settled();
    times[name] = await page.evaluate(() => probe.answered - probe.clicked);
    await putBack?.(page);
  }
  return { ...times, autosave: await page.evaluate(() => probe.saveTime) };
}

function wideNetwork(count) {
  const layers = [
    { size: 128, activation: "relu" },
    { size: 10, activation: "softmax" },
  ];
  const training = { loss: "cross-entropy", batch: 32 };
  return new Playground({
    data: images(count, 784),
    network: { layers },
    training,
    seed: 1,
  }).save();
}

const SUBJECTS = {
  "Table of 1,000 and 10,000 rows, 20 columns": (browser, scale) =>
    withPage(browser, undefined, (page) =>
      openTable(page, 1000 * scale).then(() => timeActions(page)),
    ),
  "784-128-10 on 100 and 1,000 images": (browser, scale) =>
    withPage(browser, wideNetwork(100 * scale), timeActions),
};

export async function actions({ browser }) {
  for (const [title, measure] of Object.entries(SUBJECTS)) {
    const columns = [await measure(browser, 1), await measure(browser, 10)];
    console.log(`\nPage: ${title}, in milliseconds`);
    for (const name of Object.keys(columns[0])) {
      console.log(
        `  ${name.padEnd(36)}${columns.map((times) => times[name].toFixed(0).padStart(10)).join("")}`,
      );
    }
  }
}
