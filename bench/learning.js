// What Play reaches in a few seconds on the larger ready problems, with no setting touched.
import { setTimeout as sleep } from "node:timers/promises";
import { press, saved, withPage } from "./page.js";

const COLOURS = [
  [200, 60, 50],
  [70, 160, 70],
  [60, 80, 190],
];

/** A disc that wanders over a grainy wall. */
function shot(object, frame) {
  const [x, y] = [16 + 6 * Math.cos(frame / 7), 16 + 6 * Math.sin(frame / 5)];
  const level = (_, at) => {
    const pixel = Math.floor(at / 3);
    const isDisc = Math.hypot((pixel % 32) - x, Math.floor(pixel / 32) - y) < 7;
    return (isDisc ? COLOURS[object][at % 3] : 130) + ((at * 31 + frame * 17) % 29);
  };
  return Buffer.from(Array.from({ length: 32 * 32 * 3 }, level)).toString("base64");
}

/** Five bursts of ten for each object. */
const bursts = () =>
  Array.from({ length: 15 }, (_, burst) => {
    const photos = Array.from({ length: 10 }, (_, at) => shot(burst % 3, 10 * burst + at));
    return { board: { photos: { record: { class: burst % 3, photos } } } };
  });

const PROBLEMS = [
  ["Handwriting", [5, 10], () => [{ show: "images" }, { board: { images: { ready: "mnist" } } }]],
  ["Three objects, 50 shots each", [2, 5], () => [{ newBoard: "photos" }, ...bursts()]],
  ["French towns", [5, 30], () => [{ show: "text" }]],
];

export async function learning({ browser }) {
  console.log("\nLearning");
  for (const [name, times, commands] of PROBLEMS) {
    await withPage(browser, saved(...commands()), async (page) => {
      for (const [at, seconds] of times.entries()) {
        await press(page, /^Play/);
        await sleep(1000 * (seconds - (times[at - 1] ?? 0)));
        await press(page, /^Pause/);
        // A large set is scored in full once training stops.
        await sleep(3000);
        const figures = await page.locator(".area-results [data-part=test]").allTextContents();
        console.log(`  ${name}, after ${seconds} s, held out: ${figures.join("; ")}`);
      }
    });
  }
}
