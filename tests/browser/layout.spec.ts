import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { clippedTexts, smallTargets } from "./layout";
import { button, field, openPage, type } from "./page";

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

test("so have the shared menus and windows", async ({ page }) => {
  await openBoard(page, "Plan");
  const menus = [
    "Réglages",
    "Recommencer",
    "Options",
    "Trois anneaux",
    "tanh",
    "Confusion",
    "L’exemple",
  ];
  for (const name of menus) {
    await button(page, name).tap();
    await expect(page.locator(".menu")).toBeVisible();
    await expect.poll(() => smallTargets(page, { within: ".menu" }), name).toEqual([]);
    expect(await clippedTexts(page, ".menu"), name).toEqual([]);
    await page.keyboard.press("Escape");
  }
  await button(page, "Matrice").tap();
  await button(page, "Paysage").tap();
  await expect(page.locator(".contour-map")).toBeVisible();
  await expect(page.locator(".matrix .weight").last()).toBeInViewport({ ratio: 0.9 });
  await expect.poll(() => smallTargets(page)).toEqual([]);
  expect(await clippedTexts(page)).toEqual([]);
});

test("the longest words fit: a batch, the squared error, the training part", async ({ page }) => {
  await openBoard(page, "Plan");
  await button(page, "Réglages").tap();
  await type(field(page, "Lot"), "10");
  await page.getByRole("combobox", { name: "Erreur" }).selectOption("squared");
  await page.keyboard.press("Escape");
  await page.locator(".confusion-box .push").tap();
  await button(page, "entraînement").tap();
  await button(page, "Apprendre").tap();
  await expect(page.locator(".diagram-hint")).toContainText("lot de 10. δ");
  await expect(page.locator(".confusion-axes")).toContainText("entraînement");
  expect(await clippedTexts(page)).toEqual([]);
});

test("a hidden weight's five cards all show", async ({ page }) => {
  await openBoard(page, "Plan");
  await button(page, "Neurone h₁").tap();
  await field(page, "Poids de x₁ vers h₁").tap();
  await expect(page.locator(".card")).toHaveCount(5);
  const hidden = () =>
    page.locator(".cards ol").evaluate((row) => row.scrollWidth - row.clientWidth);
  await expect.poll(hidden).toBe(0);
});

test("on a phone, the header has three rows and no link's label hides a number", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openBoard(page, "Plan");
  expect((await page.locator(".header").boundingBox())?.height).toBeLessThan(3.5 * 44);
  await button(page, "Leçons").tap();
  await button(page, /Deux bits/).tap();
  await expect(page.locator(".link-label")).toHaveCount(8);
  const overlaps = () =>
    page.locator(".link-label, .neuron-label").evaluateAll((labels) => {
      const boxes = labels.map((label) => label.getBoundingClientRect());
      return boxes.flatMap((a, at) =>
        boxes
          .slice(0, at)
          .filter(
            (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
          ),
      ).length;
    });
  await expect.poll(overlaps).toBe(0);
});
