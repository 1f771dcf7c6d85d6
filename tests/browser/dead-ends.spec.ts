import type { Page } from "@playwright/test";
import { openActivity, openSet } from "./boards";
import { expect, test } from "./fixtures";
import {
  button,
  chooseData,
  counter,
  field,
  openPage,
  playUntil,
  regions,
  tally,
  trainingError,
  type,
} from "./page";

const advice = (page: Page) => page.locator(".training .advice");
const error = async (page: Page) => Number(await trainingError(page).innerText());

test("equal weights on all the images are named, and one click learns them", async ({ page }) => {
  await openSet(page, "One 2 × 2 image");
  await button(page, "All images").click();
  await button(page, "Play").click();
  await expect(advice(page)).toContainText("equal weights");
  await button(page, "Use the suggested network").click();
  await expect(tally(page, "train")).toContainText("16 of 16");
  await expect(advice(page)).toHaveCount(0);
});

test("one neuron on XOR is offered a hidden layer, unless layers are locked", async ({ page }) => {
  const start = [{ board: { plane: { ready: "xor" as const } } }, { removeLayer: 0 }];
  await openActivity(page, start, ["layers"]);
  await button(page, "Play").click();
  await expect(advice(page)).toContainText("straight lines");
  await expect(advice(page).getByRole("button")).toHaveAccessibleName("Close");
  await advice(page).getByRole("button").click();
  await expect(advice(page)).toHaveCount(0);

  await openActivity(page, start, ["data"]);
  await button(page, "Play").click();
  await button(page, "Use a tanh hidden layer").click();
  await expect(tally(page, "train")).toContainText("4 of 4");
});

test("the advice does not move the map under a stroke", async ({ page }) => {
  await openActivity(page, [{ removeLayer: 0 }], []);
  await playUntil(page, () => expect(advice(page)).toBeVisible());
  await button(page, "Erase").click();
  const before = await regions(page).boundingBox();
  await regions(page).hover();
  await page.mouse.down();
  await expect(tally(page, "train")).not.toContainText("of 168");
  expect(await regions(page).boundingBox()).toEqual(before);
  await page.mouse.up();
  await expect(advice(page)).toHaveCount(0);
});

for (const way of ["in one click", "by hand"]) {
  test(`a run that diverges goes back to its last good weights, ${way}`, async ({ page }) => {
    await openPage(page);
    await chooseData(page, "Curve");
    await button(page, "Play").click();
    await expect.poll(() => error(page)).toBeLessThan(0.005);
    await type(field(page, "Learning rate"), "20");
    await expect(advice(page)).toContainText("the learning rate, 20, is too large");
    await button(page, "Propagate").click();
    await expect(button(page, "Learn")).toHaveClass(/primary/);
    expect(await page.locator("#app").innerHTML()).not.toMatch(/NaN|Infinity|∞/);

    const reached = await counter(page).innerText();
    if (way === "by hand") await type(field(page, "Learning rate"), "0.1");
    else await button(page, "Back to the last good weights, at rate 0.1").click();
    await expect.poll(() => error(page)).toBeLessThan(0.01);
    await expect(field(page, "Learning rate")).toHaveValue("0.1");
    await expect(counter(page)).toHaveText(reached);
    await button(page, "Step").click();
    await expect(counter(page)).not.toHaveText(reached);
  });
}

test("an epoch to pause at that has passed pauses Play, and can be lifted", async ({ page }) => {
  await openPage(page);
  for (let epoch = 0; epoch < 3; epoch++) await button(page, "Epoch").click();
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "At epoch" }).click();
  await type(field(page, "At epoch"), "2");
  await button(page, "Play").click();
  await expect(advice(page)).toContainText("epoch 2");
  await expect(counter(page)).toHaveText("step 672 · epoch 4");
  await button(page, "Play on without").click();
  await expect(counter(page)).toHaveText(/epoch \d\d/);
});

test("with nothing to learn, each board says what it needs", async ({ page }) => {
  await openActivity(page, [{ newBoard: "rows" }], []);
  for (const row of [1, 2, 3, 4]) await page.getByLabel(`Keep row ${row} for`).check();
  await button(page, "Play").click();
  await expect(page.getByText(/nothing to learn from/)).not.toContainText("sketch");
  await page.getByRole("tab", { name: "Sketch" }).click();
  await button(page, "Play").click();
  await expect(page.getByText(/needs an example/)).toContainText("plot a neuron on a graph");
});
