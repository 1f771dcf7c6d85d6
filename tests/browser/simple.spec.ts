import type { Page } from "@playwright/test";
import axe from "axe-core";
import { downloaded } from "./classroom";
import { expect, test } from "./fixtures";
import { clippedTexts, smallTargets } from "./layout";
import { button, openPage, regions, stroke } from "./page";
import { drop } from "./table-page";

test.use({ firstVisit: true });

const MOST_CONTROLS = 30;
const FORMULA = /[=∂δηΣ×←]\s*[a-z∂(]|[∂δηΣ]/i;
const JARGON =
  /\b(tanh|relu|softmax|sigmo[iï]de?|gradients?|epochs?|époques?|batch|lots?|entrop(y|ie)|validation|activation|optimis\w+|learning rate|taux|confusion|matri(x|ce)|threshold|seuil|held.out|hidden|cachées?)\b/i;

const story = (page: Page) => page.locator(".story > p");
const score = (page: Page) => page.locator(".headline > b");
const control = (page: Page, id: string) => page.locator(`[data-control=${id}]`).first();
const changeView = (page: Page) => page.locator(".view-button").click();

async function expectCalm(page: Page, what: string) {
  await expect(page.locator(".aim b"), what).toBeVisible();
  await expect(story(page), what).not.toBeEmpty();
  const controls = page.locator(
    ":is(button, input, select, a[href]):not(.drawing *, .sketch-pad *):visible",
  );
  expect(await controls.count(), what).toBeLessThanOrEqual(MOST_CONTROLS);
  const words = await page.locator(".app").innerText();
  expect(words, what).not.toMatch(FORMULA);
  expect(words, what).not.toMatch(JARGON);
  await expect.poll(() => clippedTexts(page), what).toEqual([]);
  const overflow = () => document.documentElement.scrollHeight - innerHeight;
  expect(await page.evaluate(overflow), what).toBe(0);
}

/** At rest, after Propagate and after Learn; then with the other models. */
async function expectCalmThroughout(page: Page, what: string) {
  await expect(score(page), what).toBeVisible();
  await expectCalm(page, what);
  for (const pass of ["propagate", "learn"]) {
    const before = await story(page).innerText();
    await control(page, pass).click();
    await expect(story(page)).not.toHaveText(before);
    await expectCalm(page, `${what}, ${pass}`);
  }
  for (const model of [1, 2]) {
    await changeView(page);
    await control(page, "model").getByRole("button").nth(model).click();
    await changeView(page);
    await expect(page.locator(".headline"), what).toHaveCount(model);
    await expectCalm(page, `${what}, model ${model}`);
  }
  await page.locator(".back-to-network").click();
}

test("the photos are as calm", async ({ page }) => {
  await openPage(page);
  await page.getByRole("tab", { name: "Images" }).click();
  await expect(control(page, "pad")).toBeVisible();
  for (const set of ["Your photos", "Balls and birds"]) {
    await button(page, /Ready data$/).click();
    await button(page, set).click();
    await expect(button(page, /Ready data$/)).toHaveText(set);
    await expectCalm(page, set);
  }
});

for (const [language, viewport, tiny, truthTable] of [
  ["en", { width: 1366, height: 650 }, "2 × 2 image", "Truth table"],
  ["fr", { width: 1024, height: 768 }, "Image 2 × 2", "Table de vérité"],
] as const) {
  test(`every board has few controls, and no formula or jargon (${language})`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await openPage(page, `./?lang=${language}`);
    const tabs = page.getByRole("tab");
    await expectCalmThroughout(page, "plane");
    await tabs.nth(1).click();
    await expect(button(page, tiny)).toBeVisible();
    await expectCalmThroughout(page, "digits");
    await button(page, tiny).click();
    await expect(page.locator(".bit-bars")).toBeVisible();
    await expectCalm(page, "tiny image");
    await tabs.nth(2).click();
    await expect(page.locator(".table-chart")).toBeVisible();
    await expectCalmThroughout(page, "table");
    await control(page, "tables").click();
    await button(page, truthTable).click();
    await expect(page.locator(".rows-table")).toBeVisible();
    await expectCalmThroughout(page, "truth table");
    await tabs.nth(3).click();
    await expect(page.locator(".reader")).toBeVisible();
    await expectCalmThroughout(page, "text");
    await tabs.last().click();
    await expect(page.locator(".panels.staged")).toBeVisible();
    await expectCalm(page, "sketch");
  });
}

test("a first visit draws, plays, and follows the tiny image by hand", async ({ page }) => {
  await openPage(page);
  await page.evaluate(axe.source);
  expect(await page.evaluate("axe.run().then((found) => found.violations)")).toEqual([]);
  await stroke(regions(page), [0.52, 0.5]);
  await expect(button(page, "Undo")).toBeEnabled();
  await button(page, "Play").click();
  await expect(score(page)).toHaveText(/^(9\d|100)%$/);
  await button(page, "Pause").click();

  await page.getByRole("tab", { name: "Images" }).click();
  await button(page, "2 × 2 image").click();
  await expect(story(page)).toContainText("Press Propagate");
  await button(page, "Propagate").click();
  // Two black pixels, four hidden neurons, and every weight 0.5.
  const sigmoid = (sum: number) => 1 / (1 + Math.exp(-sum));
  const output = sigmoid(4 * 0.5 * sigmoid(2 * 0.5)).toFixed(2);
  await expect(story(page)).toContainText(
    `${output} and ${output}, and the right answer is 1 and 0`,
  );
  await button(page, "Learn").click();
  await expect(story(page)).toContainText(`went from ${output} and ${output} to`);
  await expect(page.locator(".card")).toHaveCount(0);
  await button(page, "Show the calculation").click();
  await expect(page.locator(".card").first()).toBeVisible();
});

test("only the user's own choice of view is remembered", async ({ page }) => {
  const simple = page.locator(".app.simple");
  await openPage(page, "./?lang=en&view=full");
  await expect(simple).toHaveCount(0);
  await openPage(page);
  await button(page, "Lessons").click();
  await page.locator("[data-lesson=rate]").click();
  await expect(page.locator(".guide")).toBeVisible();
  await expect(simple).toHaveCount(0);

  const next = await page.context().newPage();
  await openPage(next);
  await expect(next.locator(".app.simple")).toBeVisible();
  await openPage(next, "./?lang=en&view=simple");
  await button(next, "Show everything").click();
  await next.reload();
  await expect(button(next, "Show less")).toBeVisible();
  await next.getByRole("spinbutton", { name: "Learning rate" }).fill("0.5");
  await next.keyboard.press("Enter");
  await button(next, "Show less").click();
  await expect(next.locator(".headline")).toContainText("the size of each nudge");
  await button(next, "First lesson").click();
  await expect(next.locator(".guide h2")).toContainText("What is learning?");
});

test("a goal has no sign, and a file opens with no File menu", async ({ page }) => {
  await openPage(page, "./?lang=en&lesson=what-is-learning");
  await page.locator(".choices button").first().click();
  await expect(page.locator(".goal")).toContainText("Nudges: at least 5");
  await button(page, "Hand in").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Ada");
  const file = await downloaded(page, () => button(page, "Download").click());
  await page.keyboard.press("Escape");
  await button(page, "Leave").click();
  await expect(page.locator(".goal")).toHaveCount(0);
  await button(page, "My work").click();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a file").click();
  await (await chooser).setFiles({ ...file, mimeType: "application/json" });
  await expect(page.locator(".goal")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a large table is scored to its end, in both views", async ({ page }) => {
  test.slow();
  await openPage(page);
  const rows = Array.from({ length: 150_000 }, (_, at) => {
    const [a, b] = [(at * 7919) % 1009, (at * 104_729) % 997];
    return `${a},${b},${a > b ? "yes" : "no"}`;
  });
  await drop(page, "large.csv", ["a,b,larger", ...rows].join("\n"));
  await page.getByRole("dialog").locator("button.primary").click();
  await expect(page.locator(".headline")).toContainText(/on (29,9|30,0)\d\d examples/);
  await changeView(page);
  await button(page, "Step").click();
  await expect(page.locator(".accuracy [data-part=train]")).toContainText(/(119,9|120,0)\d\d/);
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a phone has targets of 44 px, and keeps the line beside the buttons", async ({ page }) => {
    await openPage(page, "./?lang=fr");
    for (const name of ["Plan", "Images", "Table", "Texte"]) {
      await page.getByRole("tab", { name }).tap();
      await expect(score(page)).toBeVisible();
      await expect.poll(() => smallTargets(page), name).toEqual([]);
      await expect.poll(() => clippedTexts(page), name).toEqual([]);
      await expect(story(page)).toBeInViewport({ ratio: 1 });
      await expect(control(page, "play")).toBeInViewport({ ratio: 1 });
    }
  });
});
