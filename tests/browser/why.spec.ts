import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { button, chooseData, field, openPage, playUntil, regions, stroke, type } from "./page";

const why = (page: Page) => page.getByRole("region", { name: "Why this answer?" });
const bars = (page: Page) => why(page).getByRole("listitem");
const warning = (page: Page) => page.locator(".area-data .unlike p");

test("a spot is explained, and the reasons follow taps, Play and Propagate", async ({ page }) => {
  await openPage(page);
  await chooseData(page, "Two blobs");
  await button(page, "Propagate").click();
  await button(page, "Why").click();
  await expect(why(page)).toContainText(/Its answer to example \d+/);

  await stroke(regions(page), [0.03, 0.03]);
  await expect(bars(page).first()).toContainText(/x₁ −2\.\d/);
  await expect(warning(page)).toHaveText("Unlike anything it learnt from.");
  const untrained = await why(page).innerText();
  await playUntil(page, () => expect(why(page)).not.toHaveText(untrained, { useInnerText: true }));
  await expect(bars(page).first()).toContainText(/x₁ −2\.\d/);

  await button(page, "Propagate").click();
  await expect(why(page)).toContainText(/Its answer to example \d+/);
  await expect(warning(page)).toHaveCount(0);
  await button(page, "Close").click();
  await expect(button(page, "Points")).toHaveAttribute("aria-pressed", "true");
});

test("a row out of range is flagged unasked, and both models explain it", async ({ page }) => {
  await openPage(page);
  await page.getByRole("tab", { name: "Table" }).click();
  await button(page, "New row").click();
  await type(field(page, "petal length"), "900");
  await expect(warning(page)).toContainText(
    "“petal length” is 900, but the examples only go from 1",
  );
  await button(page, "Why").click();
  await expect(bars(page)).toHaveCount(4);
  await button(page, "Neighbours").click();
  await expect(bars(page).nth(2)).toHaveText(/petal length 900 \+\d\d%/);
  await type(field(page, "petal length"), "4.4");
  await expect(bars(page).nth(2)).toContainText("petal length 4.4");
  await expect(warning(page)).toHaveCount(0);
});

test("a drawing gets signs, and a scribble a warning", async ({ page }) => {
  await openPage(page);
  await page.getByRole("tab", { name: "Images" }).click();
  const pad = page.locator("[data-control=pad]");
  await stroke(pad, [0.25, 0.2], [0.75, 0.2], [0.4, 0.85]);
  await button(page, "Why").click();
  await playUntil(page, () => expect(why(page)).toContainText(/“7” gets .* take it to [7-9]\d%/));
  await expect(why(page).locator("g.for").first()).toBeVisible();
  await expect(warning(page)).toHaveCount(0);
  await stroke(pad, [0.1, 0.2], [0.9, 0.7], [0.1, 0.85], [0.8, 0.1], [0.5, 0.9], [0.2, 0.1]);
  await expect(warning(page)).toHaveText("Unlike anything it learnt from.");
  await button(page, "Clear").click();
  await expect(why(page)).toContainText("Draw a picture or choose one");
});
