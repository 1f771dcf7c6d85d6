// What a pupil does in each step of each lesson, and the figures that its text then quotes.
import type { Page } from "@playwright/test";
import { expect } from "./fixtures";
import { stroke, type } from "./page";
import { circle, line, mouse, type Point } from "./sketch-hands";

type Move = (page: Page) => Promise<unknown>;
type Spot = [number, number];

const named = (page: Page, label: string) => page.locator(`[aria-label="${label}"]`);

const click =
  (selector: string): Move =>
  (page) =>
    page.locator(selector).first().click();
const press = (text: string) => click(`button:not(.guide *):has-text("${text}")`);
const tap = (label: string) => click(`button[aria-label*="${label}"]`);
const keys =
  (letters: string): Move =>
  (page) =>
    page.keyboard.type(letters);
const set =
  (label: string, value: number): Move =>
  (page) =>
    type(named(page, label).and(page.getByRole("spinbutton")).first(), String(value));
const choose =
  (label: string, option: string): Move =>
  (page) =>
    page.locator(`select[aria-label^="${label}"]`).last().selectOption({ label: option });
const draw =
  (selector: string, ...spots: Spot[]): Move =>
  (page) =>
    stroke(page.locator(selector), ...spots);
const within = (opener: Move, ...moves: Move[]) => [opener, ...moves, escapeMenu];
const escapeMenu: Move = (page) => page.keyboard.press("Escape");
const shows =
  (selector: string, text: string | RegExp): Move =>
  (page) =>
    expect(page.locator(selector).first()).toContainText(text, { useInnerText: true });

/** Flat out, which changes how long a run takes and nothing else. */
const play: Move = async (page) => {
  await named(page, "Speed").press("End");
  await press("Play")(page);
};

const drawn = click(".guide .drawn");
const settings = (...moves: Move[]) => within(tap("Settings"), ...moves);
const options = (...moves: Move[]) => within(press("Options"), ...moves);
const prepare = (...moves: Move[]) => [press("Prepare"), ...moves, press("Done")];
const threshold = (value: number) => within(tap("Ratios"), set("Threshold", value));
const neurons = (size: number) => set("Size of layer 1", size);
const k = (value: number) => set("Number of neighbours, k", value);
const onMap = (...spots: Spot[]) => draw(".plane-map", ...spots);
const onPad = (...spots: Spot[]) => draw(".studio .surface", ...spots);
const chip = (name: string) => click(`.class-chips button:has-text("${name}")`);
const imageClass = (at: number) => click(`.class-bars button >> nth=${at}`);
const input = (column: string) => [
  choose("Column", column),
  click(".column-editor button:text-is('Input')"),
];
const outputs = (first: string, second: string) =>
  shows(".bit-bars", new RegExp(`${first}[^]*${second}`));
const testError = (value: string) => shows(".legend [data-part=test]", value);
const right = (part: string, count: string) => shows(`.accuracy [data-part=${part}]`, count);

const symbol = (at: number, ...spots: Spot[]) => [
  imageClass(at),
  ...[spots, spots.map(([x, y]): Spot => [x + y / 10, y])].flatMap((path) => [
    onPad(...path),
    click(".add-image"),
  ]),
];

const sketchOneNeuron: Move = async (page) => {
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

const openFile: Move = (page) => {
  const rows = Array.from(
    { length: 40 },
    (_, at) => `${(at * 7) % 20},${at % 3},${(at * 7) % 20 < 10 ? "short" : "long"}`,
  );
  const buffer = Buffer.from(["length,width,kind", ...rows].join("\n"));
  return page
    .locator(".table-panel input[type=file]")
    .setInputFiles({ name: "grains.csv", mimeType: "text/csv", buffer });
};

// biome-ignore format: one line for each step
export const PLAYS: Record<string, Move[][]> = {
  "one-neuron": [
    [set("Weight from x₂ to dogs", 1), set("Bias of dogs", 0)],
    [play],
    [play, right("train", "4 of 4"), tap("Ready data"), click(".ready-data button:text-is('OR')"), play],
    [play],
  ],
  xor: [
    [set("Weight from x₁ to h₂", -1), set("Weight from x₂ to h₂", 1), set("Weight from h₁ to y", 1), set("Weight from h₂ to y", 1)],
    [play],
    [play, shows(".counter", "epoch 5,000"), shows(".legend [data-part=train]", "0.347")],
    [tap("Restart"), press("With new weights"), play],
    [neurons(4), play],
  ],
  "two-bits": [
    [keys("pl"), shows(".strip", "−0.6075")],
    [...settings(choose("Backward rule", "exact gradient")), keys("pl"), shows(".strip", "−0.037")],
    [keys("pl"), shows(".strip", "−0.15")],
    [click(".rows-table .bit"), play],
  ],
  "one-image": [
    [onPad([0.75, 0.25], [0.75, 0.75]), keys("p"), outputs("0.811856", "0.811856")],
    [keys("lp"), outputs("0.815938", "0.790213")],
    [keys(`${"pl".repeat(9)}p`), outputs("0.84545", "0.49670")],
    [...settings(choose("Backward rule", "shortcut")), keys(`${"s".repeat(10)}p`), outputs("0.83596", "0.50908")],
  ],
  sixteen: [
    [play, shows(".counter", "epoch 3,000"), right("train", "4 of 16")],
    [...settings(choose("Initial weights", "uniform")), play, shows(".counter", "epoch 3,000"), right("train", "5 of 16")],
    [...settings(tap("Biases")), play, shows(".counter", "epoch 3,000"), right("train", "15 of 16")],
    [neurons(8), ...settings(choose("Error", "cross-entropy")), play],
  ],
  digits: [
    [play, shows(".class-bars .winner", "93%")],
    [play, shows(".class-bars .winner", "97%")],
    [onPad([0.1, 0.1], [0.1, 0.5], [0.7, 0.5], [0.7, 0.9]), onPad([0.7, 0.1], [0.7, 0.3]), drawn],
    [imageClass(4), click(".add-image"), play],
    [play],
  ],
  rings: [[play], [neurons(3), play], [...options(tap("Endless examples")), play]],
  zones: [
    [press("Paint"), onMap([0.15, 0.2], [0.15, 0.8]), chip("B"), onMap([0.85, 0.2], [0.85, 0.8])],
    [play],
    [tap("Add a class"), chip("C"), onMap([0.5, 0.45], [0.5, 0.55]), tap("Add a layer"), neurons(4), play],
  ],
  rate: [
    [play],
    [set("Learning rate", 1.1), keys("sssss")],
    [set("Learning rate", 0.5), keys("s")],
    [...settings(set("Rate decay", 0.5)), play],
  ],
  overfitting: [
    [play, shows(".counter", "epoch 500"), right("train", "40 of 40"), right("validation", "63 of 80")],
    [tap("Remove the last"), shows(".network-shape", "2 → 12 → 1"), tap("Remove the last"), play],
    [...options(set("Size", 2000)), play],
    [...settings(set("L2 penalty", 0.03)), play],
    [...settings(tap("At the best validation")), play],
  ],
  activations: [
    [tap("Landscape"), keys("l")],
    [play, shows(".counter", "epoch 50"), shows(".legend [data-part=train]", "0.69")],
    [...[1, 2, 3, 4].flatMap((layer) => [tap(`activation of layer ${layer}`), press("0 below zero")]), play],
  ],
  sketch: [
    [sketchOneNeuron],
    [press("Weights"), set("Weight from x to y", 4), set("Bias of y", -4)],
    [set("Weight from h₂ to y", -1), set("Bias of h₁", 3), set("Bias of h₂", -3)],
    [play],
  ],
  prepare: [
    [play, shows(".counter", "epoch 100"), testError("0.5")],
    [...prepare(choose("Becomes", "Standardised")), play, shows(".counter", "epoch 100"), testError("0.2")],
    [...prepare(...input("district"), ...input("energy grade")), shows(".network-shape", "11 →"), play],
    [...prepare(choose("Missing cells", "The mean")), play, shows(".counter", "epoch 100"), testError("0.017")],
    [...prepare(choose("Becomes", "Cut into bins")), play, shows(".counter", "epoch 100"), testError("0.073")],
    [...prepare(set("Share of test rows, in percent", 20)), play],
    [openFile, press("Use this table"), shows(".table-source", "grains"), play],
  ],
  "false-alarms": [
    [shows(".confusion tbody", /3\s+0\s+0\D+0\s+1\s+2\D+2\s+1\s+3/), press("Points"), onMap([1 / 6, 0.8 / 6], [5 / 6, 0.1])],
    [play, shows(".counter", "epoch 20"), right("test", "89%")],
    threshold(0.1),
    threshold(0.9),
  ],
  "biased-data": [
    [press("Errors"), play],
    [neurons(30), play, shows(".counter", "epoch 30"), right("train", "96%")],
    [click(".table-source"), press("Fair screening"), play],
  ],
  "search-or-learn": [
    [(page) => named(page, "Moves ahead").press("End"), shows(".connect-four", "79,792,266,297,612,001")],
    [k(2)],
    [k(5)],
  ],
  iris: [[k(1), right("train", "100%")], [k(7)], [press("Both"), play]],
  symbols: [
    [onPad([0.75, 0.25], [0.75, 0.75], [0.25, 0.75])],
    [...symbol(0, [0.2, 0.5], [0.8, 0.5]), ...symbol(1, [0.5, 0.2], [0.5, 0.8]), ...symbol(2, [0.2, 0.2], [0.5, 0.8], [0.8, 0.2])],
    [onPad([0.2, 0.3], [0.45, 0.8], [0.8, 0.1]), drawn],
  ],
};
