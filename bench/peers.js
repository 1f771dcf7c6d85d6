// Ardoise's package against other libraries, in one browser.
import { fileURLToPath } from "node:url";
import { build, preview } from "vite";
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

/** The median, and half the range of the middle half as a share of it. */
function summarise(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  const quantile = (share) => sorted[Math.round(share * (sorted.length - 1))];
  return { median: quantile(0.5), spread: (quantile(0.75) - quantile(0.25)) / 2 / quantile(0.5) };
}

function report({ id, title, target }, results) {
  const rows = results.map((result) => ({ ...result, ...summarise(result.rates) }));
  const [ours, ...peers] = rows;
  const fastest = peers.reduce((best, peer) => (peer.median > best.median ? peer : best));
  const ratio = ours.median / fastest.median;
  const aim = target ? ` (target ${target}x: ${ratio >= target ? "met" : "MISSED"})` : "";
  console.log(`\n${id} ${title}: ${ratio.toFixed(1)}x ${fastest.name}${aim}`);
  for (const { name, median, spread, check, passed } of rows) {
    const rate = median.toLocaleString("en", { maximumSignificantDigits: 3 }).padStart(8);
    const range = `±${(100 * spread).toFixed(0)}%`.padEnd(5);
    console.log(`  ${name.padEnd(14)}${rate} ${range} ${check}${passed ? "" : " FAILED"}`);
  }
}

/** Prints the workloads that `wanted` accepts. Returns whether everybody's results were sound. */
export async function comparePeers(browser, wanted, settings) {
  const workloads = WORKLOADS.filter(({ id }) => wanted(id));
  if (workloads.length === 0) return true;
  await build(VITE);
  const server = await preview(VITE);
  console.log(`Thousands of examples or pixels a second: medians of ${settings.rounds} turns.`);
  let sound = true;
  try {
    for (const workload of workloads) {
      // A new page each time, so that no library's code stays tuned to an earlier shape.
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls.local[0]);
      const results = await page.evaluate((args) => measure(...args), [workload.id, settings]);
      await page.close();
      report(workload, results);
      sound &&= results.every(({ passed }) => passed);
    }
  } finally {
    await server.close();
  }
  return sound;
}
