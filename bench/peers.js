// Ardoise's package against other libraries, in one browser.
import { rounded, summarise, verdict } from "./statistics.js";

/** Prints one workload. Returns whether everybody's results were sound. */
export async function comparePeers({ inBrowser, settings }, { id, title, target }) {
  const results = await inBrowser("measure", id, settings);
  const rows = results.map((result) => ({ ...result, ...summarise(result.rates) }));
  const [ours, ...peers] = rows;
  const fastest = peers.reduce((best, peer) => (peer.median > best.median ? peer : best));
  const ratio = ours.median / fastest.median;
  const aim = target ? verdict(`${target}x`, ratio >= target) : "";
  console.log(`\n${id} ${title}: ${ratio.toFixed(1)}x ${fastest.name} ${aim}`);
  for (const { name, median, spread, check, passed } of rows) {
    const rate = `${rounded(median).padStart(8)} thousand a second ±${(100 * spread).toFixed(0)}%`;
    console.log(`  ${name.padEnd(14)}${rate.padEnd(33)}${check}${passed ? "" : " FAILED"}`);
  }
  return rows.every(({ passed }) => passed);
}
