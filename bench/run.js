// npm run bench -- [--rounds N] [--turn MILLISECONDS] [NAME...]
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { findChromium } from "../scripts/steps/setup.js";
import { actions } from "./actions.js";
import { boards } from "./boards.js";
import { classResults } from "./class.js";
import { learning } from "./learning.js";
import { obeys } from "./obeys.js";
import { PAGE_MEASURES, preparePage } from "./page.js";
import { comparePeers } from "./peers.js";
import { sizes } from "./sizes.js";
import { WORKLOADS } from "./workloads.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const VITE = {
  configFile: false,
  root: path("."),
  logLevel: "error",
  resolve: { alias: { ardoise: path("../lib/index.js") } },
  build: { outDir: "node_modules/.page", emptyOutDir: true, minify: false },
  preview: { host: "127.0.0.1", port: 0 },
};

async function printFeatures({ inBrowser }) {
  for (const [title, rows] of Object.entries(await inBrowser("features"))) {
    console.log(`\n${title}, in milliseconds`);
    for (const [name, ...times] of rows) {
      console.log(
        `  ${name.padEnd(36)}${times.map((time) => time.toFixed(1).padStart(10)).join("")}`,
      );
    }
  }
}

const IN_PAGE = { ...PAGE_MEASURES, boards, learning, actions, obeys, sizes, class: classResults };

const MEASURES = {
  ...Object.fromEntries(WORKLOADS.map((each) => [each.id, (bench) => comparePeers(bench, each)])),
  features: printFeatures,
  ...IN_PAGE,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "9" }, turn: { type: "string", default: "150" } },
});
const settings = { rounds: Number(values.rounds), turn: Number(values.turn) };
const known = Object.keys(MEASURES);
const names = positionals.length > 0 ? positionals : known.filter((name) => name !== "endurance");
if (!(settings.rounds >= 1 && settings.turn >= 1 && names.every((name) => known.includes(name)))) {
  console.error("Usage: npm run bench -- [--rounds N] [--turn MILLISECONDS] [NAME...]");
  console.error(`Names: ${known.join(" ")}`);
  process.exit(2);
}

if (names.some((name) => name in IN_PAGE)) await preparePage();
await build(VITE);
const server = await preview(VITE);
const browser = await chromium.launch({ executablePath: findChromium() });

/** Calls a function of measure.js in a new page, so that no code stays tuned to an earlier shape. */
async function inBrowser(name, ...args) {
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  const result = await page.evaluate(([name, args]) => globalThis[name](...args), [name, args]);
  await page.close();
  return result;
}

try {
  console.log(`Chromium ${browser.version()}, ${cpus()[0].model}, ${cpus().length} cores`);
  for (const name of names) {
    if ((await MEASURES[name]({ browser, inBrowser, settings })) === false) process.exitCode = 1;
  }
} finally {
  await browser.close();
  await server.close();
}
