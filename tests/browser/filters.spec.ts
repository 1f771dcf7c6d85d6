import type { Page } from "@playwright/test";
import axe from "axe-core";
import { openSet, pad } from "./boards";
import { expect, test } from "./fixtures";
import { button, field, stroke, type } from "./page";

const map = (page: Page, layer: number) => page.locator(`[data-map="${layer} 0"]:visible`);
const numbersOf = (page: Page, layer: number) => map(page, layer).locator("text");
const line = (page: Page, title: string) => page.locator(`[data-line=${title}]`);
const violations = (page: Page) =>
  page.evaluate("axe.run('.area-model').then((found) => found.violations)");

test("a painted filter finds a drawn bar, and each cell shows its working", async ({ page }) => {
  await openSet(page, "Bars and a filter");
  await button(page, "Open filter f₁").click();
  await button(page, "Paint −1").click();
  await stroke(page.locator(".squares"), [0.25, 0.25], [0.25, 0.75]);
  await button(page, /^\+1$/).click();
  await stroke(page.locator(".squares"), [0.75, 0.25], [0.75, 0.75]);
  await expect(page.locator(".squares button")).toHaveText(["−1", "1", "−1", "1"]);
  await stroke(pad(page), [0.5, 0.1], [0.5, 0.9]);
  await expect(numbersOf(page, 0)).toHaveText([..."0200".repeat(4)]);
  await page.evaluate(axe.source);
  expect(await violations(page)).toEqual([]);
  await button(page, "Close").click();
  await expect(numbersOf(page, 1)).toHaveText([..."2020"]);
  expect(await violations(page)).toEqual([]);

  await stroke(map(page, 0), [0.4, 0.6]);
  await expect(map(page, -1).locator(".patch")).toHaveAttribute("x", "1");
  await expect(map(page, -1).locator(".patch")).toHaveAttribute("y", "2");
  await expect(line(page, "patch-sum")).toHaveText(/−1 × 0 \+ 1 × 1 .* = 2$/);
  await page.keyboard.press("ArrowRight");
  await expect(line(page, "patch-sum")).toHaveText(/ = −2$/);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(line(page, "largest")).toHaveText(/max\(0 ; 2 ; 0 ; 2\) += 2/);

  await button(page, "Learn").click();
  await expect(map(page, 0).locator(".winner")).toHaveCount(4);
  await expect(line(page, "to-winner")).toBeVisible();
  await button(page, "Open filter f₁").click();
  await field(page, "Weight w[1, 2] of filter f₁").click();
  await expect(line(page, "over-positions")).toBeVisible();
});

test("layers of filters come, change and go, and a misfit is refused", async ({ page }) => {
  const sizes = page.locator(".network-shape");
  await openSet(page, "Three digits");
  for (const kind of ["Convolution", "Pooling"]) {
    await button(page, "Add filters").click();
    await page.locator(".menu-item", { hasText: kind }).click();
  }
  await expect(sizes).toHaveText("25 → 36 → 4 → 8 → 10");
  await button(page, "4 filters").click();
  await type(field(page, "Filters"), "2");
  await type(field(page, "Side of a filter"), "6");
  await expect(page.getByText("does not fit in the 5 × 5 picture").first()).toBeVisible();
  await page.getByRole("switch", { name: "Keep the size" }).click();
  await expect(sizes).toHaveText("25 → 50 → 8 → 8 → 10");
  await button(page, "Paint the filters").click();
  await button(page, "Classics").click();
  await button(page, "Vertical edges").click();
  await expect(field(page, "Weight w[2, 3] of filter f₁")).toHaveValue("2.00");
  await button(page, "Close").click();
  for (const layer of ["2 filters", "Pooling"]) {
    await button(page, layer).click();
    await button(page, "Remove this layer").click();
  }
  await expect(sizes).toHaveText("25 → 8 → 10");
});
