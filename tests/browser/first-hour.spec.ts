// What pupils do in a first hour, off the path that a lesson expects.
import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { button, chooseData, openPage, regions, stroke, tally } from "./page";
import { drop } from "./table-page";

const SIMPLE = "./?lang=en&view=simple";

async function openPart(page: Page, lesson: string, number: number) {
  await page.goto(`./?lang=en&lesson=${lesson}`);
  for (let part = 1; part < number; part++) await button(page, "Skip").click();
  await page
    .locator(`[data-step="${lesson} ${number - 1}"] .choices button`)
    .first()
    .click();
}

async function openPupils(page: Page, address: string) {
  const names = [
    "Ada",
    "Bao",
    "Cléo",
    "Dan",
    "Eli",
    "Fay",
    "Gus",
    "Hal",
    "Ida",
    "Jo",
    "Kim",
    "Lou",
  ];
  const row = (name: string, at: number) => `${name},${at % 6},${(at * 5) % 7},${"xy"[at % 2]}`;
  await openPage(page, address);
  await drop(page, "pupils.csv", ["name,nerve,wit,house", ...names.map(row)].join("\n"));
  await button(page, "Use this table").click();
}

test("a stroke on the graph cannot move the target that a part asks to fit", async ({ page }) => {
  await openPart(page, "sketch", 2);
  const goal = page.locator(".goal");
  await expect(goal).toContainText("0.033");
  await stroke(page.locator(".sketch-graph"), [0.1, 0.9], [0.5, 0.5], [0.9, 0.1]);
  await button(page, "Weights").click();
  await expect(page.locator(".bias-letter")).toBeVisible();
  await expect(page.locator(".sketch-targets polyline")).toHaveCount(1);
  await expect(goal).toContainText("0.033");
});

test("a conclusion stays when the pupil takes up its invitation", async ({ page }) => {
  await openPart(page, "sketch", 4);
  await button(page, "Play").click();
  await expect(page.locator("[data-phase=observe]")).toBeVisible({ timeout: 30_000 });
  await button(page, "Pause").click();
  await stroke(page.locator(".sketch-graph"), [0.05, 0.1], [0.95, 0.9]);
  await expect(page.locator("[data-phase=task]")).toContainText("Draw one of your own");
});

test("the biased data's network knows nothing before it is trained", async ({ page }) => {
  await openPart(page, "biased-data", 1);
  await expect(tally(page, "train")).toContainText(/^[45]\d%/);
});

test("a new piece of work starts on the first class", async ({ page }) => {
  await openPage(page);
  await page.locator(".class-chips > button").nth(1).click();
  await button(page, "Lessons").click();
  await page.locator(".lesson-card[data-lesson=zones]").click();
  await expect(page.locator(".guide")).toBeVisible();
  await expect(page.locator(".class-chips > [aria-pressed=true]")).toHaveText("A");
});

test("a few points are scored on those that are learnt, and the map holds still", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 650 });
  await openPage(page, SIMPLE);
  await chooseData(page, "Blank");
  const box = await regions(page).boundingBox();
  for (let point = 1; point < 9; point++) await stroke(regions(page), [point / 10, 0.3]);
  await expect(page.locator(".hollow-key")).toBeVisible();
  await expect(page.locator(".headline")).toContainText("Too few are kept aside");
  expect(await regions(page).boundingBox()).toEqual(box);
});

test("Propagate leaves the new row for the plot, where its own row is ringed", async ({ page }) => {
  await openPupils(page, SIMPLE);
  await page.getByText("New row", { exact: true }).click();
  await expect(page.locator(".table-fields")).toBeVisible();
  await button(page, "Propagate").click();
  await expect(page.locator(".table-chart .ring")).toBeVisible();
});

test("the simple view shows a table's rows as they were written", async ({ page }) => {
  await openPupils(page, SIMPLE);
  await page.getByText("Rows", { exact: true }).click();
  await expect(page.locator(".table-rows tbody tr").nth(2).locator("td")).toHaveText([
    "Cléo",
    "2",
    "3",
    "x",
  ]);
});

test("neighbours go by the names that the table gives them", async ({ page }) => {
  await openPupils(page, "./?lang=en");
  await page.getByText("Neighbours", { exact: true }).click();
  await expect(page.locator(".distances .voter .name").first()).toHaveText(/^\p{L}+$/u);
});

test("every panel catches up with a stroke of the brush", async ({ page }) => {
  await openPage(page);
  await chooseData(page, "Blank");
  await page.getByText("Paint", { exact: true }).click();
  await stroke(regions(page), [0.2, 0.2], [0.8, 0.2]);
  await expect(tally(page, "train")).toContainText(/of \d\d/);
});
