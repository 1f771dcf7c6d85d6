// Plays the `moves` of a lesson's solution.json, as a pupil would.
import type { Page } from "@playwright/test";
import { lessonOf } from "../lessons.mjs";
import { expect } from "./fixtures";
import { stroke, type } from "./page";
import { circle, line, mouse, type Point } from "./sketch-hands";

type Spot = [number, number];

const named = (page: Page, label: string) => page.locator(`[aria-label="${label}"]`);
const click = (page: Page, selector: string) => page.locator(selector).first().click();
const press = (page: Page, text: string) => click(page, `button:not(.guide *):has-text("${text}")`);
const shows = (page: Page, selector: string, text: string | RegExp) =>
  expect(page.locator(selector).first()).toContainText(text, { useInnerText: true });

const sketchOneNeuron = async (page: Page) => {
  const hand = mouse(page);
  const [x, y]: Point[] = [
    [70, 150],
    [230, 150],
  ];
  for (const path of [
    circle(x),
    circle(y),
    line([380, 45], [383, 255]),
    line([375, 253], [660, 250]),
  ]) {
    await hand.stroke(path);
  }
  await expect(page.locator(".sketch-graph")).toBeVisible();
  await hand.stroke(line(x, y));
  await hand.stroke(line(y, [460, 150]));
};

const openTableFile = (page: Page) => {
  const rows = Array.from(
    { length: 40 },
    (_, at) => `${(at * 7) % 20},${at % 3},${(at * 7) % 20 < 10 ? "short" : "long"}`,
  );
  const buffer = Buffer.from(["length,width,kind", ...rows].join("\n"));
  return page
    .locator(".table-panel input[type=file]")
    .setInputFiles({ name: "grains.csv", mimeType: "text/csv", buffer });
};

const MOVES = {
  click,
  press,
  tap: (page: Page, label: string) => click(page, `button[aria-label*="${label}"]`),
  keys: (page: Page, letters: string) => page.keyboard.type(letters),
  escape: (page: Page) => page.keyboard.press("Escape"),
  set: (page: Page, label: string, value: number) =>
    type(named(page, label).and(page.getByRole("spinbutton")).first(), String(value)),
  choose: (page: Page, label: string, option: string) =>
    page.locator(`select[aria-label^="${label}"]`).last().selectOption({ label: option }),
  fill: (page: Page, label: string, text: string) => named(page, label).first().fill(text),
  slideToStart: (page: Page, label: string) => named(page, label).press("Home"),
  slideToEnd: (page: Page, label: string) => named(page, label).press("End"),
  onMap: (page: Page, ...spots: Spot[]) => stroke(page.locator("[data-control=map]"), ...spots),
  onPad: (page: Page, ...spots: Spot[]) => stroke(page.locator("[data-control=pad]"), ...spots),
  shows,
  matches: (page: Page, selector: string, pattern: string) =>
    shows(page, selector, new RegExp(pattern)),
  /** Flat out, which changes how long a run takes and nothing else. */
  async play(page: Page) {
    await named(page, "Speed").press("End");
    await press(page, "Play");
  },
  sketchOneNeuron,
  openTableFile,
};

/** A move is its name alone, or `{ name: argument }`, or `{ name: [arguments] }`. */
export async function playStep(page: Page, lesson: string, at: number, firstMoves?: number) {
  for (const move of lessonOf(lesson).steps[at].moves.slice(0, firstMoves)) {
    const [name, given] = typeof move === "string" ? [move, []] : Object.entries(move)[0];
    await Reflect.apply(MOVES[name as keyof typeof MOVES], undefined, [page, ...[given].flat()]);
  }
}
