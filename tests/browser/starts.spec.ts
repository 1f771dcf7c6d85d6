// Twenty starts, shared among the cores.
import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { button, counter, field, openPage, type } from "./page";

const results = (page: Page) => page.locator(".start-grid button");
const verdict = (page: Page) => page.locator(".starts [role=status]");

async function openWith(page: Page, cores: number) {
  await page.addInitScript((value) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true });
  }, cores);
  await openPage(page);
}

async function tryStarts(page: Page) {
  await button(page, "Restart").click();
  await button(page, "Try 20 starts").click();
}

async function outcome(page: Page) {
  await expect(verdict(page)).toContainText("Click a start", { timeout: 30_000 });
  const labels = await results(page).evaluateAll((all) => all.map((one) => one.ariaLabel));
  return [await field(page, "Epochs").inputValue(), ...labels];
}

test("the starts end the same on one core, on three, and when the helpers fail", async ({
  page,
}) => {
  test.slow();
  await openWith(page, 1);
  await tryStarts(page);
  const alone = await outcome(page);
  expect([alone.length, page.workers().length]).toEqual([21, 1]);

  await openWith(page, 3);
  await tryStarts(page);
  expect(await outcome(page)).toEqual(alone);
  expect(page.workers()).toHaveLength(3);
  await page.keyboard.press("Escape");
  await expect.poll(() => page.workers().length).toBe(1);

  await page.evaluate(() => {
    const refuse = () => {
      throw new Error("no more workers");
    };
    Object.assign(window, { Worker: new Proxy(Worker, { construct: refuse }) });
  });
  await tryStarts(page);
  expect(await outcome(page)).toEqual(alone);
});

test("a helper's start can be adopted after Cancel, and the helpers then go", async ({ page }) => {
  await openWith(page, 2);
  await tryStarts(page);
  await outcome(page);
  await type(field(page, "Epochs"), "1000000");
  await button(page, "Train again").click();
  await expect(page.locator(".start-curves")).toContainText("1,000,000");
  const progress = page.locator(".starts progress");
  await expect
    .poll(() => progress.evaluate((bar: HTMLProgressElement) => bar.value))
    .toBeGreaterThan(1e-4);
  await button(page, "Cancel").click();
  await results(page).last().click();
  await expect(counter(page)).toHaveText(/step [1-9]/);
  await expect(page.locator("dialog.starts")).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(1);
});
