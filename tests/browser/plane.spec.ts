import { expect, test } from "./fixtures";
import {
  button,
  chooseData,
  colourAt,
  field,
  openPage,
  pixelsOf,
  playUntil,
  regions,
  stroke,
  tally,
  trainingError,
  type,
} from "./page";

const isBlue = ([red, , blue]: number[]) => blue > red + 20;
const isOrange = ([red, , blue]: number[]) => red > blue + 20;

test.beforeEach(({ page }) => openPage(page));

test("the first problem is drawn at full resolution, and Play solves it", async ({ page }) => {
  await expect
    .poll(() => regions(page).evaluate((map: HTMLCanvasElement) => map.width - map.clientWidth))
    .toBe(0);
  await expect(tally(page, "train")).toContainText("of 168");
  await playUntil(page, () =>
    expect(tally(page, "train")).toContainText(/16[5-8] of 168/, { timeout: 30_000 }),
  );
  expect(isBlue(await colourAt(regions(page), [0.5, 0.5]))).toBe(true);
});

test("points are placed, moved, sprayed and erased, and each gesture undoes whole", async ({
  page,
}) => {
  await chooseData(page, "Blank");
  await expect(page.getByText("No examples yet")).toBeVisible();
  await stroke(regions(page), [0.2, 0.5]);
  await expect(page.getByText("Every training example is “A”")).toBeVisible();
  await button(page, /^B$/).click();
  await stroke(regions(page), [0.8, 0.5]);
  await expect(tally(page, "train")).toContainText("of 2");
  await playUntil(page, () =>
    expect.poll(async () => Number(await trainingError(page).innerText())).toBeLessThan(0.01),
  );
  expect(isBlue(await colourAt(regions(page), [0.2, 0.5]))).toBe(true);
  expect(isOrange(await colourAt(regions(page), [0.8, 0.5]))).toBe(true);

  await stroke(regions(page), [0.8, 0.5], [0.1, 0.5]);
  await expect(tally(page, "train")).toContainText("1 of 2");
  await stroke(regions(page), [0.6, 0.1], [0.9, 0.9]);
  await expect(tally(page, "train")).toContainText(/of [4-9]/);
  await button(page, "Undo").click();
  await expect(tally(page, "train")).toContainText("1 of 2");
  await button(page, "Erase").click();
  await stroke(regions(page), [0.05, 0.5], [0.3, 0.5]);
  await expect(page.getByText("No examples yet")).toBeVisible();
});

test("examples are drawn from painted zones, which stay visible", async ({ page }) => {
  await chooseData(page, "Blank");
  await button(page, "Paint").click();
  await stroke(regions(page), [0.5, 0.01], [0.5, 0.99]);
  await button(page, /^B$/).click();
  await button(page, "Fill").click();
  await stroke(regions(page), [0.85, 0.5]);
  await expect(tally(page, "train")).toContainText(/of 1\d\d/);
  await playUntil(page, () =>
    expect.poll(async () => Number(await trainingError(page).innerText())).toBeLessThan(0.08),
  );
  expect(isBlue(await colourAt(regions(page), [0.47, 0.5]))).toBe(true);
  expect(isOrange(await colourAt(regions(page), [0.85, 0.5]))).toBe(true);
  const paint = page.locator("canvas.zones");
  const across = (from: number) =>
    Promise.all([...Array(10).keys()].map((step) => colourAt(paint, [from + step / 390, 0.5])));
  expect((await across(0.85)).some(isOrange)).toBe(true);
  expect((await across(0.1)).flat()).toEqual(Array(40).fill(0));
});

test("the probe puts a spot's values on the neurons, with the extra inputs", async ({ page }) => {
  await button(page, "Options").click();
  await button(page, "x₁·x₂").click();
  await page.keyboard.press("Escape");
  await button(page, "Probe").click();
  await stroke(regions(page), [0.75, 0.25]);
  await expect(button(page, "Neuron x₁,")).toHaveAccessibleName(/output 1\.(49|50|51)0/);
  await expect(button(page, "Neuron x₁·x₂")).toHaveAccessibleName(/output 2\.2/);
});

test("a class is added and renamed, and its name stays text", async ({ page }) => {
  await button(page, "Add a class").click();
  await button(page, "Rename").click();
  await page.getByLabel("Name of class 4").fill("<b>x</b>");
  await page.keyboard.press("Enter");
  await expect(button(page, "Neuron <b>x</b>")).toBeVisible();
});

test("a curve is fitted through its points", async ({ page }) => {
  await chooseData(page, "Curve");
  const curve = page.locator("polyline.answer");
  const before = await curve.getAttribute("points");
  await playUntil(page, () =>
    expect.poll(async () => Number(await trainingError(page).innerText())).toBeLessThan(0.02),
  );
  expect(await curve.getAttribute("points")).not.toBe(before);
});

test("the keyboard alone places a point", async ({ page }) => {
  await chooseData(page, "Blank");
  const before = await pixelsOf(page.locator("canvas.points"));
  await regions(page).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(tally(page, "train")).toContainText("of 1");
  expect(await pixelsOf(page.locator("canvas.points"))).not.toBe(before);
});

test("the size and the test share change the examples", async ({ page }) => {
  await button(page, "Options").click();
  await type(field(page, "Size"), "600");
  await type(field(page, "Test share"), "50");
  await expect(tally(page, "test")).toContainText("of 300");
});
