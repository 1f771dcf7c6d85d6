// npm run bench -- [--rounds N] [--turn MILLISECONDS] [W1 W2 ...]
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { findChromium } from "../scripts/steps/setup.js";
import { comparePeers } from "./peers.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "9" }, turn: { type: "string", default: "200" } },
});
const settings = { rounds: Number(values.rounds), turn: Number(values.turn) };
if (!(settings.rounds >= 1 && settings.turn >= 1))
  throw new Error("--rounds and --turn start at 1");
const wanted = (id) => positionals.length === 0 || positionals.includes(id);

const browser = await chromium.launch({ executablePath: findChromium() });
try {
  console.log(`Chromium ${browser.version()}, ${cpus()[0].model}, one thread.`);
  if (!(await comparePeers(browser, wanted, settings))) process.exitCode = 1;
} finally {
  await browser.close();
}
