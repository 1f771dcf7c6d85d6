import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import axe from "axe-core";
import { LESSONS } from "../../www/lessons";
import { expect, test } from "./fixtures";
import { clippedTexts, smallTargets } from "./layout";
import { PLAYS } from "./lesson-plays";
import { button, chooseData, counter, field, openPage, shelf, type } from "./page";

const guide = (page: Page) => page.locator(".panel.guide");
const phase = (page: Page, name: string) => page.locator(`.guide [data-phase=${name}]`);
const card = (page: Page, number: number) => page.locator(".lesson-card").nth(number - 1);
const guess = (page: Page, step: string) =>
  page.locator(`[data-step="${step}"] .choices button`).first().click();

async function openLesson(page: Page, number: number) {
  await button(page, /^(Lessons|Leçons)/).click();
  await card(page, number).click();
}

const pointersToNothing = () =>
  document.adoptedStyleSheets
    .flatMap((sheet) => [...sheet.cssRules] as CSSStyleRule[])
    .map((rule) => rule.selectorText)
    .filter((selector) => !document.querySelector(selector));

test("every step of every lesson starts short of its goal, and is played to it", async ({
  page,
}) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openPage(page);
  await openLesson(page, 1);
  for (const lesson of LESSONS) {
    for (const [at, step] of lesson.steps.entries()) {
      await test.step(`${lesson.id}, step ${at + 1}`, async () => {
        expect(step.fr.choices).toHaveLength(step.en.choices.length);
        await guess(page, `${lesson.id} ${at}`);
        const unmet = step.connectFour ? ".connect-four" : ".goal [data-met=false]";
        await expect(phase(page, "task").locator(unmet).first()).toBeVisible();
        await expect.poll(() => page.evaluate(pointersToNothing)).toEqual([]);
        for (const move of PLAYS[lesson.id][at]) await move(page);
        await page.locator(".guide:has([data-phase=observe]) .onwards").click();
      });
    }
  }
  await expect(page.getByRole("tab", { name: "Plane" })).toBeVisible();
  await button(page, "Lessons").click();
  await expect(page.locator(".lesson-card", { hasText: "done" })).toHaveCount(18);
});

test("a lesson keeps the earlier work, survives a reload, and can be left", async ({ page }) => {
  await openPage(page);
  await chooseData(page, "Moons");
  await openLesson(page, 9);
  await expect(guide(page)).toBeVisible();
  await button(page, "Undo").click();
  await expect(guide(page)).toHaveCount(0);
  await expect(button(page, /Ready data$/)).toHaveText("Moons");

  await openLesson(page, 9);
  await button(page, "Part 1 of 4").click();
  await button(page, "Part 2").click();
  await guess(page, "rate 1");
  await type(field(page, "Learning rate"), "1.1");
  await page.keyboard.type("sssss");
  await expect(phase(page, "observe")).toContainText("The answer was “Climb out");
  await expect.poll(async () => (await shelf(page)).join()).toContain('"step":5,"epoch":5');
  await page.reload();
  await expect(phase(page, "observe")).toContainText("Training diverges");

  await button(page, "Leave").click();
  await expect(page.getByRole("tab", { name: "Plane" })).toBeVisible();
  await expect(counter(page)).toContainText("step 5");
  expect((await shelf(page)).join()).toContain('"moons"');
  await button(page, "Lessons").click();
  await expect(card(page, 9)).toContainText("1 of 4");
});

test("the text covers nothing, and its terms open the glossary in both languages", async ({
  page,
}) => {
  await openPage(page, "./?lang=fr");
  await openLesson(page, 3);
  for (const [width, height] of [
    [1366, 650],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    const layout = await guide(page).evaluate((guide) => {
      const [text, panels] = [guide, document.querySelector(".panels") as Element].map((part) =>
        part.getBoundingClientRect(),
      );
      const { scrollWidth, scrollHeight } = document.documentElement;
      return {
        apart: text.right <= panels.left || text.bottom <= panels.top,
        scrollWidth,
        scrollHeight,
      };
    });
    expect(layout).toEqual({ apart: true, scrollWidth: width, scrollHeight: height });
  }
  await page.evaluate(axe.source);
  const violations = () =>
    page.evaluate("axe.run('.panel.guide, dialog').then((found) => found.violations)");
  expect(await violations()).toEqual([]);
  await guide(page).getByRole("link", { name: "poids" }).press("Enter");
  await expect(page.getByRole("dialog")).toContainText(/poids EN weight\s*Le nombre/);
  await button(page, "Tout le glossaire").click();
  await page.getByRole("searchbox").fill("overfit");
  await expect(page.getByRole("term")).toHaveText([/^surapprentissage/]);
  expect(await violations()).toEqual([]);
});

test("the controls that lessons name are named so in the page", () => {
  const labels = readdirSync("www/i18n", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => readFileSync(`www/i18n/${name}`, "utf8"))
    .join();
  const named = [...JSON.stringify(LESSONS).matchAll(/\*(.+?)\*/g)].map(([, name]) => name);
  const unknown = named.filter((name) => name.length > 1 && !RegExp(`["\`]${name}`).test(labels));
  expect(named).toContain("Lancer");
  expect(unknown).toEqual([]);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 1024, height: 768 } });

  test("Settings leaves the task in sight, and the guide's controls fit a finger", async ({
    page,
  }) => {
    await openPage(page, "./?lang=fr");
    await openLesson(page, 13);
    await guess(page, "prepare 0");
    expect(await smallTargets(page, { within: ".panel.guide" })).toEqual([]);
    await button(page, "Réglages").tap();
    const [text, menu] = await Promise.all([
      guide(page).boundingBox(),
      page.locator(".menu").boundingBox(),
    ]);
    expect(menu?.y).toBeGreaterThan(Number(text?.y) + Number(text?.height));
  });

  test("a phone's cards keep their words whole", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await openPage(page, "./?lang=fr");
    await button(page, "Leçons").tap();
    await expect(card(page, 10).locator("span")).toHaveCSS("overflow-wrap", "normal");
    expect(await clippedTexts(page, "dialog")).toEqual([]);
  });
});

test("an activity shows its text as text, and its goal live", async ({ page }) => {
  await openPage(page);
  await chooseData(page, "Two blobs");
  await expect.poll(async () => (await shelf(page)).join()).toContain('"blobs"');
  const activity = {
    title: "<b>Cats</b>",
    instructions: "Use *few* neurons.",
    goal: [{ accuracy: { part: "test", least: 0.95 } }, { hiddenNeurons: { most: 4 } }],
    hidden: [],
    locked: [],
  };
  const text = JSON.stringify({ ...JSON.parse((await shelf(page))[0]), activity });
  await page
    .locator("header input[type=file]")
    .setInputFiles({ name: "cats.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await expect(guide(page)).toContainText(
    /<b>Cats<\/b>Use \*few\* neurons.*Hidden neurons ≤\s4 now 5/,
  );
  await button(page, "Play").click();
  await expect(guide(page).locator("[data-met=true]")).toHaveCount(1);
  await expect(guide(page)).not.toContainText("Goal reached");
  await button(page, "Remove a neuron").click();
  await expect(guide(page)).toContainText("Goal reached");
});
