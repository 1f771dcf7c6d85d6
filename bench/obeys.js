// Whether the page obeys at the limits: how soon it answers, and what Play leaves to training.
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { Playground } from "../lib/node.js";
import { openTable } from "./boards.js";
import { press, withPage } from "./page.js";
import { quantile, rounded, verdict } from "./statistics.js";

const withBatch = (batch) => (playground) => ({
  setTraining: { ...playground.view("status").training, batch },
});

/** A document, from commands that may depend on the playground so far. */
function built(...commands) {
  const playground = new Playground();
  for (const command of commands) {
    playground.apply(typeof command === "function" ? command(playground) : command);
  }
  return playground.save();
}

const LARGEST = [
  (playground) => ({
    board: { plane: { sampling: { ...playground.view("planeScene").sampling, count: 5000 } } },
  }),
  "addLayer",
  ...[0, 1].map((layer) => ({ resizeLayer: { layer, size: 1024 } })),
  (playground) => ({ setTraining: { ...playground.view("status").training, rate: 0.001 } }),
  { restart: "new" },
];

const HANDWRITING = [{ show: "images" }, { board: { images: { ready: "mnist" } } }];

/** The milliseconds allowed, a document, and the rows of a table to open on it. */
const SUBJECTS = {
  "2-1024-1024-3 on 5,000 points": [300, () => built(...LARGEST)],
  "The same in one batch": [300, () => built(...LARGEST, withBatch(5000))],
  Handwriting: [100, () => built(...HANDWRITING)],
  "French towns": [100, () => built({ show: "text" })],
  "450,000 rows": [100, () => built(), 450_000],
};

/** In the page: notes the status, and the time from a click to the answer to its command. */
function listen() {
  const { postMessage } = Worker.prototype;
  let [worker, cause] = [];
  function hear({ data: { frame } }) {
    if (!frame) return;
    probe.status = frame.views.find((view) => view?.value?.revision)?.value ?? probe.status;
    if (cause) Object.assign(probe, { obeyed: performance.now() - cause, cause });
    cause = undefined;
  }
  Worker.prototype.postMessage = function (message, ...rest) {
    if (!worker) {
      worker = this;
      const { onmessage } = worker;
      worker.onmessage = (event) => {
        onmessage(event);
        hear(event);
      };
    }
    if (message.frame?.calls.some(({ method }) => method === "apply")) {
      [cause, probe.clicked] = [probe.clicked, undefined];
    }
    postMessage.call(this, message, ...rest);
  };
}

async function savedFile(page) {
  await press(page, /^File/);
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, /^Save as a file/)]);
  return readFile(await file.path(), "utf8");
}

/** In the worker: the longest time for which it heard nothing, since the last call. */
function longestSilence() {
  globalThis.watch ??= { last: performance.now(), longest: 0 };
  const { watch } = globalThis;
  watch.timer ??= setInterval(() => {
    watch.longest = Math.max(watch.longest, performance.now() - watch.last);
    watch.last = performance.now();
  }, 4);
  const { longest } = watch;
  watch.longest = 0;
  return longest;
}

const settled = (page) => page.waitForFunction(() => probe.isQuiet(300), null, { timeout: 60_000 });

async function obeyed(page, control) {
  await page.evaluate(() => Object.assign(probe, { obeyed: undefined }));
  await control.first().click();
  return (await page.waitForFunction(() => probe.obeyed)).jsonValue();
}

/** Milliseconds that the package takes for a step of this work, with no curve and nothing to show. */
async function stepTime(inBrowser, text) {
  const document = JSON.parse(text);
  for (const work of document.works) work.curve = undefined;
  const rates = await inBrowser("stepRates", JSON.stringify(document), { rounds: 3, turn: 400 });
  return 1000 / quantile(rates, 0.5);
}

async function measure(page, most) {
  const [worker] = page.workers();
  const button = (name) => page.getByRole("button", { name });
  const tab = (name) => page.getByRole("tab", { name, exact: true });
  const home = await page.getByRole("tab", { selected: true }).first().innerText();
  const [answers, silences] = [{}, {}];
  async function through(name, action) {
    await worker.evaluate(longestSilence);
    await action();
    silences[name] = await worker.evaluate(longestSilence);
  }
  async function epochs() {
    for (let epoch = 0; epoch < 20; epoch++) await page.keyboard.press("e");
    await button(/^Cancel/).waitFor();
  }

  let played;
  await through("Play", async () => {
    await obeyed(page, button(/^Play/));
    await sleep(3000);
    const start = await page.evaluate(() => probe.cause);
    answers.Pause = await obeyed(page, button(/^Pause/));
    played = await page.evaluate((start) => [probe.status.step, probe.cause - start], start);
  });
  await through("scores and autosave", () => sleep(1500));
  if (await button(/^Landscape/).count()) {
    await through("landscape and Why?", async () => {
      await press(page, /^Landscape/);
      await sleep(1000);
      await press(page, /^Landscape/);
      await press(page, /^Propagate/);
      await press(page, /^Why/);
      await sleep(1000);
      await page.keyboard.press("Escape");
    });
  }
  await through("epochs", async () => {
    await epochs();
    answers.Cancel = await obeyed(page, button(/^Cancel/));
    await epochs();
    answers.Undo = await obeyed(page, button(/^Undo/));
    await epochs();
    answers["another board"] = await obeyed(page, tab("Sketch"));
    answers.back = await obeyed(page, tab(home));
  });
  const target = page.getByRole("combobox", { name: "Predict" });
  if (await target.count()) {
    await through("an edit of the table", () =>
      target.selectOption({ index: 1 }).then(() => settled(page)),
    );
  }
  const list = (times) => {
    const each = Object.entries(times).map(([name, time]) => `${name} ${time.toFixed(0)}`);
    return `${each.join(", ")} ${verdict(most, Math.max(...Object.values(times)) <= most)}`;
  };
  console.log(`  answers, in ms: ${list(answers)}`);
  console.log(`  longest without listening, in ms: ${list(silences)}`);
  return played;
}

function printShare(each, [steps, time]) {
  const share = (steps * each) / time;
  const aim = verdict("75%", share >= 0.75);
  console.log(
    `  the first ${rounded(time / 1000)} s of Play: ${rounded(steps)} steps, which need ${(100 * share).toFixed(0)}% of that time ${aim}`,
  );
}

export async function obeys({ browser, inBrowser }) {
  for (const [name, [most, document, rows]] of Object.entries(SUBJECTS)) {
    console.log(`\n${name}`);
    await withPage(browser, document(), async (page) => {
      if (rows) await openTable(page, rows);
      await page.evaluate(listen);
      for (const key of ["Home", "End"])
        await page.getByRole("slider", { name: "Speed" }).press(key);
      const text = await savedFile(page);
      await settled(page);
      const played = await measure(page, most);
      await page.close();
      printShare(await stepTime(inBrowser, text), played);
    });
  }
}
