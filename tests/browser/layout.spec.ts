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
  Texte: ".next-bar[role=option]",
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

const overflow = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluate((box) =>
      Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth),
    );

/** How many of these elements lie over an earlier one. */
const overlaps = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((labels) => {
    const boxes = labels.map((label) => label.getBoundingClientRect());
    return boxes.filter((a, at) =>
      boxes
        .slice(0, at)
        .some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
    ).length;
  });

async function startLesson(page: Page, title: RegExp) {
  await button(page, "Leçons").tap();
  await button(page, title).tap();
  await expect(page.locator(".guide h2")).toContainText(title);
  await page.locator(".choices button").first().tap();
}

test("neurons, biases and weights reach 44 px where there is room, and share it where not", async ({
  page,
}) => {
  await openBoard(page, "Plan");
  const small = (side: number) => smallTargets(page, { within: ".drawing", except: "", side });
  await expect.poll(() => small(34)).toEqual([]);
  await startLesson(page, /Le XOR/);
  await expect(page.locator(".link-label")).toHaveCount(6);
  await expect.poll(() => small(44)).toEqual([]);
  expect(await overlaps(page, ".link-label, .neuron-label")).toBe(0);
});

test("under a lesson, the deltas, the gallery and the results all show", async ({ page }) => {
  await openBoard(page, "Plan");
  await startLesson(page, /gradient qui disparaît/);
  await button(page, "Apprendre").tap();
  await expect(page.locator(".badge.delta")).toHaveCount(21);
  await expect.poll(() => overlaps(page, ".link-label, .badge")).toBe(0);
  for (const box of [".area-results", ".diagram"]) expect(await overflow(page, box), box).toBe(0);
  await startLesson(page, /Trois symboles/);
  await expect(page.locator(".image-tile")).toHaveCount(2);
  await expect(page.locator(".confusion")).toBeVisible();
  for (const box of [".area-results", ".images-board"]) {
    await expect.poll(() => overflow(page, box), box).toBe(0);
  }
});

test("a table's input names stay clear of the links", async ({ page }) => {
  await openBoard(page, "Table");
  await expect(page.locator(".input-neuron")).toHaveCount(4);
  const beyond = await page
    .locator(".input-neuron")
    .evaluateAll((neurons) =>
      neurons.map(
        (neuron) =>
          Number(neuron.querySelector("b")?.getBoundingClientRect().right) -
          neuron.getBoundingClientRect().right,
      ),
    );
  expect(Math.max(...beyond)).toBeLessThan(10);
});

test("Adam's cards, too many for one row, unfold", async ({ page }) => {
  await openBoard(page, "Croquis");
  await button(page, "Une bosse").tap();
  await button(page, "Apprendre").tap();
  await button(page, "Déplier").tap();
  await expect(page.locator(".card")).toHaveCount(6);
  await expect.poll(() => overflow(page, ".cards ol")).toBe(0);
  expect(await overflow(page, "html")).toBe(0);
  await button(page, "Replier").tap();
  await expect.poll(() => overflow(page, ".cards ol")).toBeGreaterThan(0);
});

test("the reason for a pause covers no panel", async ({ page }) => {
  await openBoard(page, "Plan");
  await button(page, "softmax").tap();
  await button(page, "identité").tap();
  await type(field(page, "Taux d’apprentissage"), "1000");
  await button(page, "Lancer").tap();
  await expect(page.locator(".training .advice")).toContainText("divergé");
  expect(await overlaps(page, ".training .advice, .panel")).toBe(0);
  expect(await overflow(page, "html")).toBe(0);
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
  await expect.poll(() => overlaps(page, ".link-label, .neuron-label")).toBe(0);
});
