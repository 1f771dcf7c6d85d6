import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import {
  button,
  chooseData,
  counter,
  field,
  openPage,
  pixelsOf,
  playUntil,
  regions,
  switchToFrench,
  tally,
  trainingError,
  type,
} from "./page";

const bias = (page: Page) => field(page, "Bias of h₁");
const exactly = (page: Page) => bias(page).getAttribute("aria-valuenow");

test.beforeEach(({ page }) => openPage(page));

test("Propagate shows values and Learn moves the weights, each due in turn", async ({ page }) => {
  const map = await pixelsOf(regions(page));
  await expect(button(page, "Propagate")).toHaveClass(/primary/);
  await button(page, "Propagate").click();
  await expect(button(page, "Neuron h₁")).toHaveAccessibleName(/output −?\d\.\d{3}/);
  await expect(page.locator(".plane-map .ring")).toHaveCount(1);
  await expect(button(page, "Learn")).toHaveClass(/primary/);
  await expect(bias(page)).toHaveValue("0.000");

  await page.keyboard.press("l");
  await expect(counter(page)).toHaveText("step 1 · epoch 0");
  expect(await exactly(page)).not.toBe("0");
  expect(await pixelsOf(regions(page))).not.toBe(map);
  await expect(button(page, "Propagate")).toHaveClass(/primary/);
  await button(page, "Epoch").click();
  await expect(counter(page)).toHaveText("step 168 · epoch 1");
});

test("dragging a link changes its weight, the map and the error, as one undo entry", async ({
  page,
}) => {
  const error = await trainingError(page).innerText();
  await expect
    .poll(() => regions(page).evaluate((map: HTMLCanvasElement) => map.width))
    .toBeGreaterThan(1);
  const map = await pixelsOf(regions(page));
  const [x, y] = await page
    .locator(".links :is(.positive, .negative)")
    .first()
    .evaluate((link: SVGPathElement) => {
      const point = link.getPointAtLength(0.6 * link.getTotalLength());
      const { x, y } = point.matrixTransform(link.getScreenCTM() ?? undefined);
      return [x, y];
    });
  await page.mouse.move(x, y);
  await page.mouse.down();
  const weight = field(page, "Weight from x₁ to h₁");
  const value = async () => Number(await weight.getAttribute("aria-valuenow"));
  const before = await value();
  await page.mouse.move(x + 100, y, { steps: 5 });
  await page.mouse.up();
  await expect.poll(value).toBeCloseTo(before + 2, 1);
  await expect(trainingError(page)).not.toHaveText(error);
  expect(await pixelsOf(regions(page))).not.toBe(map);
  await page.keyboard.press("Control+z");
  await expect.poll(value).toBe(before);
  await expect(trainingError(page)).toHaveText(error);
});

test("a number is typed in any usual way, and a wrong one changes nothing", async ({ page }) => {
  for (const [typed, shown] of [
    ["0,5", "0.500"],
    ["3/4", "0.750"],
    ["−0.5", "−0.500"],
    ["abc", "−0.500"],
  ]) {
    await type(bias(page), typed);
    await expect(bias(page)).toHaveValue(shown);
  }
  await expect(page.getByText("“abc” is not a number")).toBeVisible();
  await bias(page).click();
  await bias(page).fill("9");
  await bias(page).press("Escape");
  await bias(page).press("ArrowUp");
  await expect(bias(page)).toHaveValue("−0.4");
});

test("neurons and layers are added while training, and the others keep their weights", async ({
  page,
}) => {
  await type(bias(page), "1.25");
  await button(page, "Add a neuron").click();
  await expect(button(page, "Neuron h₆")).toBeVisible();
  await expect(bias(page)).toHaveValue("1.250");
  await playUntil(page, async () => {
    await button(page, "Add a layer").click();
    await button(page, "tanh, activation of layer 2").click();
    await button(page, "ReLU").click();
    await expect(page.getByText("2 → 6 → 6 → 3")).toBeVisible();
  });
  await expect(button(page, "ReLU, activation of layer 2")).toBeVisible();
});

test("rewinding past a hand edit and going on gives the same weights", async ({ page }) => {
  await button(page, "Epoch").click();
  await type(bias(page), "2");
  await button(page, "Epoch").click();
  await expect(counter(page)).toHaveText("step 336 · epoch 2");
  const first = await exactly(page);
  await button(page, "Back one step").click();
  await expect(counter(page)).toHaveText("step 335 · epoch 1");
  await page.getByRole("slider", { name: "Rewind" }).fill("20");
  await expect(counter(page)).toHaveText("step 20 · epoch 0");
  await button(page, "Epoch").click();
  await expect(bias(page)).toHaveValue("2.000");
  await button(page, "Epoch").click();
  await expect(counter(page)).toHaveText("step 336 · epoch 2");
  expect(await exactly(page)).toBe(first);
});

test("Play stops at an epoch count, and a pinned curve stays for the next run", async ({
  page,
}) => {
  await button(page, "Settings").click();
  await page.getByLabel("Optimiser").selectOption("adam");
  await page.getByRole("switch", { name: "At epoch" }).click();
  await type(field(page, "At epoch"), "4");
  await button(page, "Play").click();
  await expect(page.getByText("your limit, epoch 4, is reached")).toBeVisible();
  await expect(counter(page)).toHaveText("step 672 · epoch 4");
  await button(page, "Pin this curve").click();
  await button(page, "Restart").click();
  await button(page, "With new weights").click();
  await expect(counter(page)).toHaveText("step 0 · epoch 0");
  await expect(page.getByText("2-5-3, rate 0.03")).toBeVisible();
});

test("twenty starts on XOR end in different places, and the best can be adopted", async ({
  page,
}) => {
  await chooseData(page, "XOR");
  await type(field(page, "Size of layer 1"), "2");
  await type(field(page, "Learning rate"), "0.1");
  await button(page, "Restart").click();
  await button(page, "Try 20 starts").click();
  await expect(page.getByText(/^([3-9]|1[0-7]) of 20 get every example right/)).toBeVisible({
    timeout: 30_000,
  });
  await button(page, /best$/).click();
  await expect(counter(page)).toHaveText(/epoch [1-9]/);
  await expect(tally(page, "train")).toContainText("4 of 4");
});

test("the confusion matrix shows its examples and follows the threshold", async ({ page }) => {
  await chooseData(page, "Moons");
  await button(page, "Epoch").click();
  await expect(counter(page)).toHaveText("step 168 · epoch 1");
  const cell = button(page, /: B recognised/);
  await cell.click();
  await expect(page.locator(".plane-map .ring")).toHaveCount(Number(await cell.innerText()));
  await page.keyboard.press("Escape");
  await button(page, "Ratios").click();
  await expect(page.getByRole("img", { name: /^ROC curve, area 0\.[89]/ })).toBeVisible();
  await type(field(page, "Threshold"), "1");
  await expect(page.getByRole("row", { name: /^Precision/ })).toContainText(
    "0 / (0 + 0) =undefined",
  );
  await expect(page.getByRole("row", { name: /^Specificity/ })).toContainText(
    "21 / (21 + 0) =100%",
  );
});

test("French has its own words and numbers", async ({ page }) => {
  await switchToFrench(page);
  await button(page, "Propager").click();
  await button(page, "Apprendre").click();
  await expect(counter(page)).toHaveText("pas 1 · époque 0");
  await page.reload();
  await expect(field(page, "Taux d’apprentissage")).toHaveValue("0,03");
});

test("a notice ends with its board", async ({ page }) => {
  await type(field(page, "Learning rate"), "fast");
  await expect(page.locator(".notice")).toBeVisible();
  await page.getByRole("tab", { name: "Sketch" }).click();
  expect(await page.locator(".notice").count()).toBe(0);
});
