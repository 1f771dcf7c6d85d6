import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { clippedTexts, smallTargets } from "./layout";
import { openPage } from "./page";

test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true });

/** Each board's tab, and something that shows once it is drawn. */
const BOARDS = {
  Plan: ".plane-map",
  Images: ".tile-grid button",
  Table: ".table-chart",
  Croquis: ".panels.staged",
};

async function openBoard(page: Page, name: keyof typeof BOARDS) {
  await openPage(page, "./?lang=fr");
  await page.getByRole("tab", { name }).tap();
  await expect(page.locator(BOARDS[name]).first()).toBeVisible();
  await expect(page.locator(".chart canvas")).toBeVisible();
}

for (const board of Object.keys(BOARDS) as (keyof typeof BOARDS)[]) {
  test(`on a tablet in French, ${board} has controls of 44 px and no text cut`, async ({
    page,
  }) => {
    await openBoard(page, board);
    await expect.poll(() => smallTargets(page)).toEqual([]);
    await expect.poll(() => clippedTexts(page)).toEqual([]);
  });
}
