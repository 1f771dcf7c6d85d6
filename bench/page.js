// The page itself: the offline file, driven with the mouse in a laptop's window.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { init, Playground } from "../lib/node.js";
import { buildPage } from "../scripts/steps/compile.js";
import { installProbe } from "./probe.js";
import { quantile, rounded, verdict } from "./statistics.js";

const FILE = new URL("../dist/ardoise.html", import.meta.url).href;
const SECONDS = 3;
/** Milliseconds. Frames come every 16.7, and their times are rounded. */
const FRAME = 17.5;

const SIX_LAYERS = [{ resizeLayer: { layer: 0, size: 8 } }, ...Array(5).fill("addLayer")];

export function saved(...commands) {
  const playground = new Playground();
  for (const command of commands) playground.apply(command);
  return playground.save();
}

/** Documents, all set to play flat out. */
function documents() {
  const first = new Playground();
  const sampling = { ...first.view("planeScene").sampling, count: 250 };
  return {
    "default network": saved({ setSpeed: null }),
    "six layers of 8": saved(
      { setSpeed: null },
      { board: { plane: { sampling: { ...sampling, shares: { validation: 0, test: 0 } } } } },
      ...SIX_LAYERS,
      { setTraining: { ...first.view("status").training, batch: 10 } },
    ),
  };
}

export async function withPage(browser, document, use) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
  try {
    await page.addInitScript(installProbe, document);
    await page.goto(`${FILE}?lang=en&view=full`);
    await page.waitForFunction(
      () => probe.firstMap ?? document.querySelector(".area-data:not(.plane)"),
    );
    return await use(page);
  } finally {
    await page.close();
  }
}

export async function record(page, action = () => sleep(SECONDS * 1000)) {
  await page.evaluate(() => probe.start());
  await action();
  return page.evaluate(() => probe.stop());
}

export const press = (page, name) => page.getByRole("button", { name }).first().click();

async function play(page) {
  await press(page, /^Play/);
  await sleep(1000);
}

/** Presses the mouse at a spot, and swings it around for a while, by `turn` radians a move. */
export async function drag(page, [x, y], radius, turn = 0.1) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  const end = performance.now() + SECONDS * 1000;
  for (let angle = 0.2; performance.now() < end; angle += turn) {
    await page.mouse.move(x + radius * Math.sin(angle), y + radius * (1 - Math.cos(angle)));
  }
  await page.mouse.up();
}

async function dragWeight(page) {
  const spot = await page.evaluate(() => {
    const link = document.querySelector(".links .positive");
    const middle = link.getPointAtLength(link.getTotalLength() / 2);
    const { x, y } = new DOMPoint(middle.x, middle.y).matrixTransform(link.getScreenCTM());
    return [x, y];
  });
  return record(page, () => drag(page, spot, 40));
}

async function paint(page) {
  await page.getByText("Paint", { exact: true }).click();
  const { x, y, width } = await page.getByRole("img", { name: "Decision regions" }).boundingBox();
  // Less than one lap, since paint over the same paint makes no new map.
  return record(page, () => drag(page, [x + width / 2, y + width / 5], width / 4, 0.03));
}

function perSecond({ progress: [first, last] }, count) {
  return (1000 * (last[count] - first[count])) / (last.time - first.time);
}

export function printFrames(label, { frames, longTasks, repaints }, slowed, leastMaps) {
  const gaps = frames.slice(1).map((time, at) => time - frames[at]);
  const seconds = (frames.at(-1) - frames[0]) / 1000;
  const onTime = gaps.filter((gap) => gap <= FRAME).length / gaps.length;
  const [rate, long] = [gaps.length / seconds, longTasks.length];
  const pace = slowed
    ? `${rate.toFixed(0)} frames a second ${verdict(30, rate >= 30)}`
    : `${(100 * onTime).toFixed(0)}% of frames on time, ${long} tasks over 50 ms ${verdict("95%, 0", onTime >= 0.95 && long === 0)}`;
  const mapRate = repaints.length / seconds;
  const maps = mapRate > 0 ? `; ${mapRate.toFixed(0)} maps a second` : "";
  const aim = leastMaps ? ` ${verdict(leastMaps, mapRate >= leastMaps)}` : "";
  console.log(`  ${label}: ${pace}${maps}${aim}`);
}

async function interaction(browser, name, document, slowed) {
  console.log(`\nPage, ${name}${slowed ? ", main thread slowed four times" : ""}`);
  await withPage(browser, document, async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: slowed ? 4 : 1 });
    await play(page);
    printFrames("Play", await record(page), slowed);
    await press(page, /^Pause/);
    const dragged = await dragWeight(page);
    printFrames("dragging a weight", dragged, slowed);
    const [median, worst] = [0.5, 0.95].map((share) => quantile(dragged.delays, share));
    const aim = slowed ? "" : verdict("35 ms", median < 35);
    console.log(`  drag to repainted map: ${rounded(median)} ms ${aim}; 95% in ${rounded(worst)}`);
    printFrames("painting", await paint(page), slowed, slowed ? 25 : 50);
  });
}

/** Clicks Propagate and Learn in turn, each as the pulses of the other arrive. */
async function stepByHand(page) {
  for (const control of ["propagate", "learn", "propagate", "learn"]) {
    await page.locator(`[data-control=${control}]`).click();
    // With no pulses there would be nothing to measure, so this fails.
    await page.waitForSelector(".pulses [d]", { state: "attached" });
    await page.waitForSelector(".pulses [d]", { state: "detached" });
  }
}

async function pulses({ browser }) {
  const networks = {
    "default network": [],
    "six layers of 8": SIX_LAYERS,
    digits: [{ show: "images" }],
  };
  for (const [name, commands] of Object.entries(networks)) {
    console.log(`\nPulses, ${name}`);
    await withPage(browser, saved(...commands, { setSpeed: 1 }), async (page) => {
      printFrames("Propagate and Learn", await record(page, () => stepByHand(page)));
      await play(page);
      printFrames("Play at one step a second", await record(page));
    });
  }
}

async function flatOut({ browser, inBrowser, settings }) {
  for (const [name, document] of Object.entries(documents())) {
    const played = await withPage(browser, document, (page) => play(page).then(() => record(page)));
    const epochs = perSecond(played, "epoch");
    const alone = quantile(await inBrowser("stepRates", document, settings), 0.5);
    const share = perSecond(played, "step") / alone;
    const [ofEpochs, ofShare] =
      name === "default network"
        ? ["", ` ${verdict("70%", share >= 0.7)}`]
        : [` ${verdict("8,000", epochs >= 8000)}`, ""];
    console.log(`\nFlat out, ${name}: ${rounded(epochs)} epochs a second${ofEpochs}`);
    console.log(`  ${(100 * share).toFixed(0)}% of the package's rate${ofShare}`);
  }
}

async function opening({ browser }) {
  const times = [];
  for (let round = 0; round < 5; round++) {
    times.push(await withPage(browser, undefined, (page) => page.evaluate(() => probe.firstMap)));
  }
  const median = quantile(times, 0.5);
  console.log(
    `\nFrom opening the file to the first map: ${rounded(median)} ms ${verdict("500 ms", median < 500)}`,
  );
}

async function renderers(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo.filter(({ type }) => type === "renderer");
}

const total = (values) => values.reduce((sum, value) => sum + value, 0);

const RESTS = {
  Paused: (page) => press(page, /^Pause/),
  // A headless page cannot be hidden, so this does what hiding does to it.
  "Hidden during Play": (page) =>
    page.evaluate(() => {
      window.requestAnimationFrame = () => 0;
      Object.defineProperty(document, "hidden", { value: true });
    }),
};

async function idle({ browser }) {
  for (const [name, rest] of Object.entries(RESTS)) {
    await withPage(browser, undefined, async (page) => {
      await play(page);
      await rest(page);
      await sleep(SECONDS * 1000);
      const used = async () => total((await renderers(browser)).map(({ cpuTime }) => cpuTime));
      const before = await used();
      await sleep(SECONDS * 1000);
      console.log(
        `\n${name}: ${((100 * ((await used()) - before)) / SECONDS).toFixed(1)}% of a core`,
      );
    });
  }
}

async function endurance({ browser }) {
  console.log("\nFive minutes of Play, default network, flat out");
  await withPage(browser, documents()["default network"], async (page) => {
    await play(page);
    const rates = [];
    for (let minute = 0; minute <= 5; minute++) {
      if (minute > 0) await sleep(50_000);
      rates.push(perSecond(await record(page, () => sleep(10_000)), "epoch"));
      const ids = (await renderers(browser)).map(({ id }) => id).join();
      const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids], { encoding: "utf8" });
      const megabytes = total(sizes.trim().split(/\s+/).map(Number)) / 1024;
      console.log(
        `  minute ${minute}: ${rounded(rates.at(-1))} epochs a second, ${rounded(megabytes)} MB`,
      );
    }
    const kept = rates.at(-1) / rates[0];
    console.log(`  ${(100 * kept).toFixed(0)}% of the first speed ${verdict("95%", kept >= 0.95)}`);
  });
}

const frames =
  (slowed) =>
  async ({ browser }) => {
    for (const [name, document] of Object.entries(documents())) {
      await interaction(browser, name, document, slowed);
    }
  };

export const PAGE_MEASURES = {
  opening,
  play: flatOut,
  frames: frames(false),
  slowed: frames(true),
  pulses,
  idle,
  endurance,
};

export async function preparePage() {
  await init();
  await buildPage();
}
