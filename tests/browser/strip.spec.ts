import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { button, counter, field, openPage, playUntil, type } from "./page";

const strip = (page: Page) => page.getByRole("region", { name: /^Calcul/ });
const line = (page: Page, title: string) => strip(page).locator(`[data-line=${title}]`).first();
const caption = (page: Page) => page.locator(".caption-words");

const plain = (text: string) => text.replaceAll("−", "-").replaceAll(",", ".");

/** What a pupil would type, worked out by JavaScript and by nothing of Ardoise's. */
function calculate(text: string): number {
  const code = plain(text)
    .replaceAll("×", "*")
    .replaceAll("²", "**2")
    .replace(/\|([^|]+)\|/g, "abs($1)")
    .replaceAll("√", "sqrt")
    .replaceAll("ln", "log")
    .replace(/[a-z]{3,}/g, "Math.$&");
  return new Function(`return ${code}`)();
}

/** Half a unit of the last digit written. */
function precision(number: string) {
  const [digits, power = "0"] = plain(number).split("e");
  return 0.5 * 10 ** (Number(power) - (digits.split(".")[1]?.trim().length ?? 0));
}

/** Redoes every line on display. Returns each one's numbers, its result last, by title. */
async function redo(area: Locator) {
  const lines = await area.locator(".working").evaluateAll((all) =>
    all.map((line) => {
      const copy = line.cloneNode(true) as HTMLElement;
      for (const words of copy.querySelectorAll("small, .condition")) words.remove();
      return [copy.dataset.line as string, copy.textContent];
    }),
  );
  expect(lines.length).toBeGreaterThan(0);
  const numbers: Record<string, number[]> = {};
  for (const [title, text] of lines) {
    const [working, result = working] = text.split("=");
    expect(Math.abs(calculate(working) - calculate(result)), text).toBeLessThan(precision(result));
    numbers[title] = (plain(text).match(/-?\d[\d.]*(e-?\d+)?/g) ?? []).map(Number);
  }
  return numbers;
}

const resultOf = (numbers: number[]) => numbers[numbers.length - 1];
const exactValue = async (input: Locator) => Number(await input.getAttribute("aria-valuenow"));

async function selectWeight(page: Page, from: string, to: string) {
  await button(page, `Neuron ${to}`).click();
  const weight = field(page, `Weight from ${from} to ${to}`);
  await weight.focus();
  await weight.blur();
  await expect(caption(page)).toContainText(`${from} → ${to}`);
  return weight;
}

async function press(page: Page, name: "Propagate" | "Learn", then: string) {
  await button(page, name).click();
  await expect(caption(page)).toContainText(then);
}

async function inMenu(page: Page, menu: string, act: () => Promise<unknown>) {
  await button(page, menu).click();
  await act();
  await button(page, menu).click();
}

async function setActivation(page: Page, name: string) {
  await button(page, /activation of layer 1$/).click();
  await page
    .locator(".menu")
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .click();
}

test.beforeEach(({ page }) => openPage(page));

for (const [from, to] of [
  ["h₂", "ring"],
  ["x₁", "h₃"],
]) {
  test(`the strip's arithmetic gives the new weight from ${from} to ${to}`, async ({ page }) => {
    await type(field(page, "Learning rate"), "0.5");
    const weight = await selectWeight(page, from, to);
    for (let step = 0; step < 3; step++) {
      await press(page, "Propagate", "will do");
      const { miss, blame, slope, delta, gradient, update } = await redo(strip(page));
      const shownInput = await button(page, `Neuron ${from}`).getAttribute("aria-label");
      const input = Number(plain(shownInput?.split(" ").pop() ?? ""));
      const ownDelta = miss ? resultOf(miss) : resultOf(blame) * resultOf(slope);
      expect(resultOf(delta ?? miss)).toBeCloseTo(ownDelta, 2);
      expect(resultOf(gradient)).toBeCloseTo(ownDelta * input, 2);
      const [old, rate, slopeOfError, promised] = update;
      expect(old).toBeCloseTo(await exactValue(weight), 3);
      expect(slopeOfError).toBeCloseTo(resultOf(gradient), 2);
      expect(rate).toBe(0.5);
      expect(promised).not.toBe(old);

      await press(page, "Learn", "did");
      expect(await exactValue(weight)).toBeCloseTo(promised, 3);
      expect((await redo(strip(page))).update).toEqual(update);
    }
  });
}

test("after Propagate it works out an output and the error, in French too", async ({ page }) => {
  await openPage(page, "./?lang=fr");
  await button(page, "Propager").click();
  await expect(line(page, "error")).toBeVisible();
  const { probability, error } = await redo(strip(page));
  const name = await caption(page).locator("b").innerText();
  const shown = resultOf(probability).toFixed(3).replace(".", ",");
  await expect(button(page, `Neurone ${name}`)).toHaveAccessibleName(new RegExp(`${shown}$`));
  expect(resultOf(error)).toBeGreaterThan(0);

  await line(page, "sum").locator(".quantity").nth(1).hover();
  await expect(button(page, "Neurone h₁")).toHaveClass(/lit/);
});

test("it stays true with a batch, penalties and each optimiser", async ({ page }) => {
  const weight = await selectWeight(page, "x₂", "h₁");
  await inMenu(page, "Settings", async () => {
    await type(field(page, "Batch"), "12");
    await type(field(page, "L1 penalty"), "0.001");
    await type(field(page, "L2 penalty"), "0.01");
  });
  for (const [optimiser, title] of [
    ["momentum", "velocity"],
    ["adam", "adam-direction"],
  ]) {
    await inMenu(page, "Settings", () => page.getByLabel("Optimiser").selectOption(optimiser));
    await button(page, "Epoch").click();
    await expect(caption(page)).toContainText("did");
    await expect(line(page, title)).toBeAttached();
    const { update, part, mean, penalty } = await redo(strip(page));
    expect(await exactValue(weight)).toBeCloseTo(resultOf(update), 3);
    expect(mean[0]).toBeCloseTo(resultOf(part), 2);
    expect(penalty[0]).toBeCloseTo(resultOf(mean), 2);
  }
  await button(page, "show all").click();
  await expect(page.locator(".unfolded .row-label")).toHaveCount(12);
  await redo(page.locator(".unfolded"));
});

test("a walk crosses one layer at a time, from a chosen example", async ({ page }) => {
  await button(page, "Layer by layer").click();
  await inMenu(page, "Example", () => type(field(page, "Next example"), "14"));
  await expect(button(page, "Example 14")).toBeVisible();
  await expect(caption(page)).toHaveText(/output of neuron h/);
  await button(page, "Propagate").click();
  await expect(line(page, "probability")).toBeVisible();
  await press(page, "Learn", "will do");
  await expect(line(page, "miss")).toBeVisible();
  await press(page, "Learn", "did to the weight x");
  await expect(button(page, "Example 14")).toBeVisible();
});

test("a frozen weight stays as it is, and a cut one at 0", async ({ page }) => {
  const weight = await selectWeight(page, "h₁", "ring");
  const before = await exactValue(weight);
  for (const [tool, title, value] of [
    ["Freeze", "frozen", before],
    ["Cut", "cut", 0],
  ] as const) {
    await button(page, tool).click();
    await expect(caption(page)).toContainText("will do");
    await button(page, "Epoch").click();
    await expect(caption(page)).toContainText("did");
    await expect(line(page, title)).toBeVisible();
    expect(await exactValue(weight)).toBe(value);
  }
});

test("a hidden step and a dead ReLU say why they cannot learn", async ({ page }) => {
  await setActivation(page, "step");
  await expect(strip(page)).toContainText("h₁ is a hidden step, and cannot learn");
  await setActivation(page, "ReLU");
  await type(field(page, "Bias of h₂"), "-50");
  await expect(page.locator(".stuck-mark")).toHaveText(["dead"]);
  await expect(strip(page)).toContainText("h₂ is dead");
  await button(page, "Use leaky ReLU").click();
  await expect(page.locator(".stuck-mark")).toHaveCount(0);
});

test("the landscape follows training, and the pick holds still", async ({ page }) => {
  await button(page, "Landscape").click();
  const pointsOfPath = async () =>
    (await page.locator(".trail").getAttribute("d"))?.split("L").length;
  await expect.poll(pointsOfPath).toBe(1);
  await expect(page.locator(".gradient-sizes dt")).toHaveText(["layer 1", "outputs"]);
  const pick = await caption(page).innerText();
  await playUntil(page, async () => {
    await expect.poll(pointsOfPath).toBeGreaterThan(60);
    await expect(caption(page)).toHaveText(pick);
  });
  await button(page, "Undo").click();
  await expect(counter(page)).toContainText("step 0");
  await expect.poll(pointsOfPath).toBe(1);
});

test("a wide layer opens as a matrix whose far cells can be edited", async ({ page }) => {
  await type(field(page, "Size of layer 1"), "500");
  await button(page, /494 more/).click();
  const matrix = page.getByRole("region", { name: "Matrix" });
  await matrix.locator(".matrix-view").evaluate((view) => view.scrollTo(0, view.scrollHeight));
  await type(matrix.getByLabel("Weight from x₂ to h₅₀₀"), "1/4");
  expect(await matrix.getByRole("spinbutton").count()).toBeLessThan(100);
  await expect(line(page, "update")).toHaveText(/^0\.25 /);
  await redo(strip(page));
});
