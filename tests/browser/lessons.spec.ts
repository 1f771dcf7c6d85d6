import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import axe from "axe-core";
import { LESSONS } from "../lessons.mjs";
import { savedWork } from "./classroom";
import { expect, test } from "./fixtures";
import { clippedTexts, smallTargets } from "./layout";
import { playStep } from "./lesson-plays";
import { openFile, reopen, showMyWork, works } from "./my-work";
import { button, chooseData, counter, field, openPage, shelf, type } from "./page";

const guide = (page: Page) => page.locator(".panel.guide");
const phase = (page: Page, name: string) => page.locator(`.guide [data-phase=${name}]`);
const card = (page: Page, id: string) => page.locator(`.lesson-card[data-lesson=${id}]`);
const guess = (page: Page, step: string) =>
  page.locator(`[data-step="${step}"] .choices button`).first().click();

async function openLesson(page: Page, id: string) {
  await button(page, /^(Lessons|Leçons)/).click();
  await card(page, id).click();
}

const openWork = (page: Page, work: object) =>
  openFile(page, { name: "work.json", buffer: Buffer.from(JSON.stringify(work)) });

async function goToPart(page: Page, number: number) {
  await page.locator("button.parts").click();
  await button(page, `Part ${number}(,|$)`).click();
}

/** The ids of the controls that are on screen with a ring, or behind a button that is. */
const ringed = (page: Page) =>
  page.locator("[data-control], [data-opens]").evaluateAll((controls) =>
    controls
      .filter((one) => one.checkVisibility() && getComputedStyle(one).outlineStyle === "solid")
      .filter((one) => !one.matches(":focus-visible"))
      .flatMap(({ dataset }) => [dataset.control, ...(dataset.opens?.split(" ") ?? [])]),
  );

for (const lesson of LESSONS) {
  test(`each step of ${lesson.id} starts short of its goal, and is played to it`, async ({
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openPage(page);
    await openLesson(page, lesson.id);
    for (const [at, step] of lesson.steps.entries()) {
      await test.step(`step ${at + 1}`, async () => {
        if (at > 0) await page.locator(".guide .onwards.primary").click();
        await guess(page, `${lesson.id} ${at}`);
        const hasSlider = step.widget === "connect-four";
        const unmet = hasSlider ? ".connect-four" : ".goal [data-met=false]";
        await expect(phase(page, "task").locator(unmet).first()).toBeVisible();
        expect(step.points.length > 0 || hasSlider).toBe(true);
        await expect.poll(() => ringed(page)).toEqual(expect.arrayContaining(step.points));
        await playStep(page, lesson.id, at);
        // Two epochs of handwriting take a while on a busy machine.
        await expect(phase(page, "observe")).toBeVisible({ timeout: 60_000 });
        await expect(page.locator(".figure", { hasText: /^\D*$/ })).toHaveCount(0);
      });
    }
    await button(page, "Lessons").click();
    await expect(card(page, lesson.id)).toContainText("done");
  });
}

test("a control in a menu rings the button that opens it, in any language", async ({ page }) => {
  await openPage(page, "./?lang=fr");
  await openLesson(page, "one-image");
  await page.locator("button.parts").click();
  await page.locator(".menu-item").last().click();
  await expect(page.locator("[data-step='one-image 3']")).toBeVisible();
  expect(await ringed(page)).toEqual([]);
  await guess(page, "one-image 3");
  await expect(button(page, "Réglages")).toHaveCSS("outline-style", "solid");
  await button(page, "Réglages").click();
  await expect(page.getByLabel("Règle de retour", { exact: true })).toHaveCSS(
    "outline-style",
    "solid",
  );
});

test("steps before the change do not count, and the figure quoted is the one on screen", async ({
  page,
}) => {
  await openPage(page);
  await openLesson(page, "one-image");
  await goToPart(page, 4);
  await guess(page, "one-image 3");
  await page.keyboard.type("ssssssssssp");
  await expect(guide(page)).toContainText("These steps do not count");
  await playStep(page, "one-image", 3, 3);
  await expect(counter(page)).toContainText("step 0");
  await expect(phase(page, "task")).toBeVisible();
  await page.keyboard.type("ssssssssssp");
  await expect(phase(page, "observe")).toContainText("It gives 0.836 and 0.509");
  await page.keyboard.type("s");
  await expect(phase(page, "task")).toContainText("Too far");

  await openLesson(page, "prepare");
  await goToPart(page, 4);
  await guess(page, "prepare 3");
  await playStep(page, "prepare", 3);
  const quoted = await page.locator(".figure").innerText();
  await button(page, "Epoch").click();
  await expect(page.locator(".figure")).not.toHaveText(quoted);
  await expect(page.locator(".legend [data-part=test] b")).toHaveText(
    await page.locator(".figure").innerText(),
  );
});

test("a drawing is not judged before the pupil has finished it, however often", async ({
  page,
}) => {
  await openPage(page);
  await openLesson(page, "digits");
  await goToPart(page, 3);
  await guess(page, "digits 2");
  for (let round = 0; round < 2; round++) {
    await expect(button(page, "My drawing is finished")).toBeDisabled();
    await playStep(page, "digits", 2, 1);
    await expect(button(page, "My drawing is finished")).toBeEnabled();
    await expect(phase(page, "task")).toBeVisible();
    await button(page, "My drawing is finished").click();
    await expect(phase(page, "observe")).toBeVisible();
    await button(page, "Reset").click();
  }
});

async function paintFirstPart(page: Page) {
  await openPage(page);
  await openLesson(page, "zones");
  await guess(page, "zones 0");
  await playStep(page, "zones", 0);
  await expect(phase(page, "observe")).toBeVisible();
}

test("Reset keeps the painting of an earlier part, and no praise outlives it", async ({ page }) => {
  await paintFirstPart(page);
  await page.locator(".guide .onwards.primary").click();
  await guess(page, "zones 1");
  await button(page, "Epoch").click();
  await button(page, "Reset").click();
  await expect(counter(page)).toContainText("step 0");
  await goToPart(page, 1);
  await expect(phase(page, "observe")).toBeVisible();
  await button(page, "Reset").click();
  await expect(phase(page, "task")).toContainText("Your prediction");
  await reopen(page, "Kept before it was replaced");
  await expect(phase(page, "observe")).toBeVisible();
});

test("a lesson opened again starts fresh, and continues with its painting", async ({ page }) => {
  await paintFirstPart(page);
  await openLesson(page, "one-neuron");
  await expect(guide(page)).toContainText("One neuron");
  await openLesson(page, "zones");
  await expect(guide(page)).toContainText("Paint your own");
  await expect(phase(page, "predict")).toBeVisible();
  await button(page, "Continue").click();
  await expect(phase(page, "observe")).toBeVisible();
  await showMyWork(page);
  await expect(works(page)).toHaveText([/Paint your own zones/]);
});

test("going back to a part shows its own work, and the later drawings stay in theirs", async ({
  page,
}) => {
  await openPage(page);
  await openLesson(page, "symbols");
  for (const at of [0, 1]) {
    await guess(page, `symbols ${at}`);
    await playStep(page, "symbols", at);
    await page.locator(".guide .onwards.primary").click();
  }
  await goToPart(page, 1);
  await expect(page.locator("[data-step='symbols 0'] [data-phase=observe]")).toBeVisible();
  await expect(page.locator(".parts [data-reached=true]")).toHaveCount(2);
  await goToPart(page, 2);
  await expect(page.locator("[data-step='symbols 1'] [data-phase=observe]")).toBeVisible();
  await openLesson(page, "rate");
  await expect(guide(page)).toContainText("The learning rate");
  await button(page, "Lessons").click();
  await expect(card(page, "symbols")).toContainText(/Beginner.*2 of 3/);
});

test("a step that version 1 saved gets today's goal and controls", async ({ page }) => {
  await openPage(page);
  await openLesson(page, "sketch");
  await guess(page, "sketch 0");
  const { lesson, ...work } = await savedWork(page);
  const place = { id: lesson.id, step: 0, guesses: [1] };
  const old = { title: "Old", instructions: "", goal: [], hidden: ["layers"], locked: [] };
  await openWork(page, { ...work, version: 1, activity: { ...old, lesson: place } });
  await expect.poll(async () => (await savedWork(page)).lesson.title).toBe("Old");
  await playStep(page, "sketch", 0);
  await expect(phase(page, "observe")).toBeVisible();
});

test("Play no longer pauses at a lesson's last epoch once the lesson is left", async ({ page }) => {
  await openPage(page);
  await openLesson(page, "rings");
  await button(page, "Leave").click();
  await expect(guide(page)).toHaveCount(0);
  expect((await savedWork(page)).works[0].choices.stop.epochs).toBeNull();
});

test("a lesson's progress survives a reload and leaving, and the next user sees none", async ({
  page,
}) => {
  await openPage(page);
  await openLesson(page, "rate");
  await goToPart(page, 2);
  await guess(page, "rate 1");
  await type(field(page, "Learning rate"), "1.1");
  await page.keyboard.type("sssss");
  await expect(phase(page, "observe")).toContainText("The answer was “Climb out");
  await expect.poll(async () => (await shelf(page)).join()).toContain('"reached":true');
  await page.reload();
  await expect(phase(page, "observe")).toContainText("Training diverges");

  await button(page, "Leave").click();
  await expect(page.getByRole("tab", { name: "Plane" })).toBeVisible();
  await expect(counter(page)).toContainText("step 5");

  const next = await page.context().newPage();
  await page.close();
  await openPage(next);
  await button(next, "Lessons").click();
  await expect(card(next, "rate")).not.toContainText("1 of 4");
  await card(next, "rate").click();
  await expect(phase(next, "predict")).toBeVisible();
  await expect(next.locator(".parts [data-reached=true]")).toHaveCount(0);
  await button(next, "Continue").click();
  await expect(phase(next, "observe")).toContainText("The answer was “Climb out");
});

test("the text covers nothing, and its terms open the glossary in both languages", async ({
  page,
}) => {
  await openPage(page, "./?lang=fr");
  await openLesson(page, "two-bits");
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
  await page.getByRole("searchbox").fill("sigmoyde");
  await page.getByRole("dialog").getByRole("button", { name: "sigmoïde" }).click();
  await expect(page.getByRole("term")).toHaveText([/^sigmoïde/]);
  expect(await violations()).toEqual([]);
});

test("the controls that lessons name are named so in the page", () => {
  const labels = readdirSync("locales", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".json"))
    .map((name) => readFileSync(`locales/${name}`, "utf8"))
    .join();
  const named = [...JSON.stringify(LESSONS.map(({ words }) => words)).matchAll(/\*(.+?)\*/g)].map(
    ([, name]) => name,
  );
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
    await openLesson(page, "prepare");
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
    await expect(card(page, "overfitting").locator("span").first()).toHaveCSS(
      "overflow-wrap",
      "normal",
    );
    expect(await clippedTexts(page, "dialog")).toEqual([]);
  });
});

test("an activity shows its text as text, and its goal live", async ({ page }) => {
  await openPage(page);
  await chooseData(page, "Two blobs");
  const activity = {
    title: "<b>Cats</b>",
    instructions: "Use *few* neurons.",
    goal: [{ accuracy: { part: "test", least: 0.95 } }, { hiddenNeurons: { most: 4 } }],
    hidden: [],
    locked: [],
  };
  await openWork(page, { ...(await savedWork(page)), activity });
  await expect(guide(page)).toContainText(
    /<b>Cats<\/b>Use \*few\* neurons.*Hidden neurons ≤\s4 now 5/,
  );
  await button(page, "Play").click();
  await expect(guide(page).locator("[data-met=true]")).toHaveCount(1);
  await expect(guide(page)).not.toContainText("Goal reached");
  await button(page, "Remove a neuron").click();
  await expect(guide(page)).toContainText("Goal reached");
  await expect(guide(page)).not.toContainText("cannot be measured");
  await chooseData(page, "XOR");
  await expect(guide(page).locator(".goal li")).toContainText(["cannot be measured", "now"]);
});
