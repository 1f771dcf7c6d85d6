import type { Page } from "@playwright/test";
import { openSet, pad, tiles } from "./boards";
import { expect, test } from "./fixtures";
import { button, colourAt, field, playUntil, shelf, stroke, tally, type } from "./page";
import { finger, line } from "./sketch-hands";

type Spot = [number, number];

const verdict = (page: Page) => page.locator(".pad-verdict");
const bitAnswers = (page: Page) => page.locator(".bit-answer");
const prepared = (page: Page) =>
  page.getByRole("img", { name: "What the models read" }).locator("canvas");
const inkAt = async (page: Page, spot: Spot) => (await colourAt(prepared(page), spot))[3];

/** Strokes in a unit square, as pairs of digits in tenths: "00 99" is a diagonal. */
const SYMBOLS = {
  cross: ["00 99", "90 09"],
  ring: ["40 81 95 88 49 18 05 11 40"],
  triangle: ["50 99 09 50"],
};

const DIGITS = [
  ["40 22 15 28 49 78 85 72 40"],
  ["32 50 59"],
  ["22 40 61 64 19 89"],
  ["21 40 71 44 76 68 29"],
  ["40 16 86", "63 59"],
  ["70 30 24 54 76 58 29"],
  ["60 33 27 49 77 55 27"],
  ["10 80 39", "35 85"],
  ["71 40 21 66 68 49 28 26 71"],
  ["71 40 22 44 72 77 59 28"],
];

/** Draws in a square of the pad, each point off by up to `shake` of its size. */
async function draw(page: Page, strokes: string[], [left, top, size]: number[], shake = 0) {
  for (const points of strokes) {
    const spots = points.split(" ").map(([x, y], at): Spot => {
      const off = (phase: number) => shake * Math.sin(97 * left + 53 * top + 7 * at + phase);
      return [left + size * (Number(x) / 9 + off(0)), top + size * (Number(y) / 9 + off(2))];
    });
    await stroke(pad(page), ...spots);
  }
}

test("a drawn 2 x 2 image learns with the numbers worked out by hand", async ({ page }) => {
  await openSet(page, "One 2 × 2 image");
  await button(page, "Clear").click();
  await expect(bitAnswers(page)).toHaveText(["0.731059", "0.731059"]);
  await stroke(pad(page), [0.75, 0.25]);
  await expect(button(page, "Target y₂")).toHaveText("1");
  await stroke(pad(page), [0.75, 0.75]);
  await expect(page.locator(".pixel-values text")).toHaveText(["0", "1", "0", "1"]);
  await expect(button(page, "Target y₁")).toHaveText("1");
  await expect(button(page, "Target y₂")).toHaveText("0");

  await button(page, "Propagate").click();
  await expect(button(page, "Neuron h₁")).toHaveAccessibleName(/0\.731/);
  await expect(bitAnswers(page)).toHaveText(["0.811856", "0.811856"]);
  await button(page, "Learn").click();
  await expect(bitAnswers(page)).toHaveText(["0.815938", "0.790213"]);
  for (let step = 1; step < 10; step++) await page.keyboard.press("s");
  // The sixth decimal is at the limit of 32-bit numbers.
  await expect(bitAnswers(page)).toHaveText(["0.845455", /^0\.49670[78]$/]);
  await expect(tiles(page).nth(5)).toHaveAccessibleName(/target 1 0, answer 0.85 0.50$/);

  await button(page, "Target y₂").click();
  await expect(tally(page, "train")).toContainText("0 of 1");
  await button(page, "Count the black pixels").click();
  await expect(tally(page, "train")).toContainText("1 of 1");
  await button(page, "All images").click();
  await expect(tally(page, "train")).toContainText("of 16");
});

test("all 16 images are learnt, and a target can be changed in the gallery", async ({ page }) => {
  await openSet(page, "All 16 images");
  await expect(tiles(page)).toHaveCount(16);
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await playUntil(page, () => expect(button(page, "Wrong")).toHaveText("Wrong: 0 of 16"));
  await tiles(page).last().click();
  await expect(page.locator(".pixel-values text")).toHaveText(["1", "1", "1", "1"]);
  await button(page, "Target y₁").click();
  await button(page, "Save").click();
  await button(page, "Wrong").click();
  await expect(tiles(page)).toHaveCount(1);
  await expect(tiles(page)).toHaveAccessibleName(/^Image 16 .*target 1 0.*wrong$/);
});

test("both models name a new symbol, drawn small and elsewhere on the pad", async ({ page }) => {
  test.slow();
  await openSet(page, "Your symbols");
  const gallery = page.getByRole("region", { name: "Gallery" });
  await expect(gallery).toContainText("No images yet");
  await button(page, "Rename or remove classes").click();
  for (const [index, name] of Object.keys(SYMBOLS).entries()) {
    await type(page.getByRole("textbox", { name: `Name of class ${index + 1}` }), name);
  }
  await page.keyboard.press("Escape");

  for (const [name, strokes] of Object.entries(SYMBOLS)) {
    if (name === "triangle") await expect(gallery).toContainText("No example of triangle");
    await page.locator(".class-bars").getByRole("button", { name }).click();
    for (const place of [0.1, 0.15, 0.2]) {
      await draw(page, strokes, [place, 0.3 - place, 0.8 - place], 0.07);
      await button(page, `Add to ${name}`).click();
    }
  }
  await expect(tiles(page)).toHaveCount(9);
  await playUntil(page, () => expect(button(page, "Wrong")).toHaveText("Wrong: 0 of 9"));

  await button(page, "Both").click();
  for (const [name, strokes] of Object.entries(SYMBOLS).reverse()) {
    await draw(page, strokes, [0.65, 0.68, 0.27], 0.07);
    await expect(verdict(page)).toHaveText(`Network: ${name}`);
    await expect(page.locator(".vote-answer")).toContainText(name);
    if (name !== "cross") await button(page, "Clear").click();
  }
  expect(await inkAt(page, [0.5, 0.5])).toBeGreaterThan(0);
  await button(page, "Options").click();
  await page.getByRole("switch", { name: "Centre and scale" }).click();
  await expect.poll(() => inkAt(page, [0.5, 0.5])).toBe(0);
  expect(await inkAt(page, [0.79, 0.82])).toBeGreaterThan(0);
});

test("drawn digits are recognised, and the mistakes are one click away", async ({ page }) => {
  test.slow();
  await openSet(page, "Real digits");
  // A fixed number of epochs, so that the same network is judged on every run.
  for (let epoch = 0; epoch < 25; epoch++) await page.keyboard.press("e");
  await expect(page.locator(".counter")).toContainText("epoch 25");
  await expect(tally(page, "test")).toContainText(/^9[5-9]%/);
  for (const [digit, strokes] of DIGITS.entries()) {
    await draw(page, strokes, [0.05 * digit, 0.45 - 0.04 * digit, 0.5]);
    await expect(verdict(page)).toHaveText(`Network: ${digit}`);
    await expect(page.locator(".class-bars .winner").getByText(/\d%$/)).toBeVisible();
    await button(page, "Clear").click();
  }

  await page.getByRole("combobox", { name: "Show" }).selectOption("Test");
  await expect(button(page, "Wrong")).toHaveText(/of 367$/);
  const [right] = (await tally(page, "test").innerText()).match(/\d+(?= of)/) ?? [];
  await button(page, "Wrong").click();
  await expect(tiles(page)).toHaveCount(367 - Number(right));
  const [, target, answer] =
    (await tiles(page).first().getAttribute("title"))?.match(/target (.), answer (.)/) ?? [];
  await tiles(page).first().click();
  await expect(verdict(page)).toHaveText(`Network: ${answer}`);
  await expect(button(page, "Add to")).toHaveText(`Add to ${target}`);
});

test("copies only train, and the gallery scrolls to its last image", async ({ page }) => {
  await openSet(page, "Real digits");
  await page.locator(".gallery .tile-grid").evaluate((grid) => grid.scrollTo(0, 1e6));
  await expect(tiles(page).last()).toHaveAccessibleName(/^Image 1797 /);
  await button(page, "Options").click();
  await type(field(page, "Copies"), "1");
  await expect(tally(page, "train")).toContainText("of 2,860");
  await expect(tally(page, "test")).toContainText("of 367");
});

test("an image is painted in grey, saved, deleted, and survives a reload", async ({ page }) => {
  await openSet(page, "Three digits");
  const corner = page.locator(".pixel-values text").first();
  await tiles(page).nth(1).click();
  await expect(page.locator(".pixel-values text").nth(6)).toHaveText("0.78");
  await type(field(page, "Grey level"), "51");
  await pad(page).press("Enter");
  await expect(corner).toHaveText("0.2");
  await button(page, "Save").click();
  await tiles(page).first().click();
  await button(page, "Delete this image").click();
  await expect(tiles(page)).toHaveCount(2);
  await expect.poll(async () => (await shelf(page)).join()).toContain('"removed":[0]');

  await page.reload();
  await expect(tiles(page)).toHaveCount(2);
  await tiles(page).first().click();
  await expect(corner).toHaveText("0.2");
});

test("painted weights show in the diagram and change the answer", async ({ page }) => {
  await openSet(page, "One 2 × 2 image");
  await button(page, /^Weights$/).click();
  await button(page, "Paint the weights of h₂").click();
  await type(field(page, "Weight to paint"), "−2");
  await stroke(page.getByRole("application", { name: "Weights of h₂" }), [0.8, 0.2], [0.8, 0.8]);
  const picture = button(page, "Neuron h₂").locator("canvas");
  const isPink = async (spot: Spot) => colourAt(picture, spot).then(([red, , blue]) => red > blue);
  await expect.poll(() => isPink([0.8, 0.8])).toBe(true);
  expect(await isPink([0.2, 0.8])).toBe(false);

  await button(page, "Pixels").click();
  const sigmoid = (sum: number) => 1 / (1 + Math.exp(-sum));
  const output = sigmoid(0.5 * (3 * sigmoid(1) + sigmoid(-4)));
  await expect(bitAnswers(page).first()).toContainText(output.toFixed(6).slice(0, -1));
  await button(page, "Undo").click();
  await expect(bitAnswers(page).first()).toHaveText("0.811856");
});

test.describe("on a tablet held upright, whose page scrolls", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 768, height: 1024 } });

  test("a finger draws on a 28 x 28 grid, and the eraser takes the stroke away", async ({
    page,
  }) => {
    await openSet(page, "Your symbols");
    await page.getByRole("combobox", { name: "Grid" }).selectOption("28");
    await expect(prepared(page)).toHaveAttribute("width", "28");
    const hand = await finger(page, pad(page));
    await hand.stroke(line([30, 200], [30, 20]));
    await expect.poll(() => inkAt(page, [0.5, 0.8])).toBe(255);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await button(page, "Erase").tap();
    await hand.tap([30, 60]);
    await expect(pad(page)).toContainText("Draw here");
  });

  test("the tap that follows a brisk stroke is not lost", async ({ page }) => {
    await openSet(page, "Your symbols");
    const hand = await finger(page, pad(page));
    for (let count = 1; count <= 5; count++) {
      await hand.stroke(line([30, 260], [30, 20]));
      await button(page, "Add to").tap();
      await expect(tiles(page)).toHaveCount(count);
    }
  });

  test("a finger reads the weight that it painted, and scrolls the gallery", async ({ page }) => {
    await openSet(page, "Real digits");
    await button(page, /^Weights$/).tap();
    await page
      .getByRole("application", { name: "Weights of h₁" })
      .tap({ position: { x: 9, y: 9 } });
    await expect(page.locator(".weight-legend")).toHaveText("x₁ → h₁ = 1.000");
    const grid = page.locator(".gallery .tile-grid");
    await (await finger(page, grid)).stroke(line([100, 140], [100, 10]));
    await expect.poll(() => grid.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(50);
  });
});
