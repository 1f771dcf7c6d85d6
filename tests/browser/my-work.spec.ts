// Several pupils, one after another, in one browser.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { init, Playground } from "ardoise";
import { downloaded, expectAccessible } from "./classroom";
import { writeLesson } from "./editor";
import { expect, test } from "./fixtures";
import { drawDots, expectDots, myWork, openFile, reopen, showMyWork, works } from "./my-work";
import { button, chooseData, counter, openPage, savedAtStep, shelf, shelfById } from "./page";

test.beforeAll(() => init());

const ACTIVITY = {
  title: "Two moons",
  instructions: "Go.",
  goal: [],
  hidden: [],
  locked: ["rate"],
};
const activityLink = () => `#work=${new Playground().link(false, ACTIVITY)}`;
const readyData = (page: Page) => button(page, /Ready data$/);

async function train(page: Page, name: string, steps: number) {
  await chooseData(page, name);
  for (let step = 0; step < steps; step++) await button(page, "Step").click();
  await savedAtStep(page, steps);
}

test("the next visitor starts fresh, and never writes over earlier work", async ({
  page,
  context,
}) => {
  await openPage(page);
  await train(page, "Spirals", 2);
  const [spirals] = await shelf(page);
  await page.close();

  const next = await context.newPage();
  await openPage(next);
  await expect(readyData(next)).toHaveText("Three rings");
  await train(next, "Moons", 1);
  await reopen(next, "Spirals");
  await expect(counter(next)).toContainText("step 2 ");
  await expect(button(next, "Undo")).toBeDisabled();
  await next.keyboard.press("Control+z");
  await next.reload();
  await expect(readyData(next)).toHaveText("Spirals");
  expect(await shelf(next)).toContain(spirals);

  // The address typed again, in a tab that was left open.
  await next.goto("about:blank");
  await openPage(next);
  await expect(readyData(next)).toHaveText("Three rings");
  await showMyWork(next);
  await expect(works(next)).toHaveText([/Moons/, /Spirals/]);
});

test("untouched openings leave nothing, and still survive a reload", async ({ page }) => {
  await openPage(page);
  await page.getByRole("tab", { name: "Table" }).click();
  await page.reload();
  await expect(page.getByRole("tab", { name: "Table" })).toHaveAttribute("aria-selected", "true");
  await openPage(page, `./?lang=en${activityLink()}`);
  await expect(page.getByRole("heading", { name: "Two moons" })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Two moons" })).toBeVisible();
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Lessons").click();
  await page.locator(".lesson-card").first().click();
  await expect(page.locator(".choices")).toBeVisible();
  await showMyWork(page);
  await expect(myWork(page)).toContainText("Nothing here yet");
  expect(await shelf(page)).toEqual([]);
});

for (const [how, address] of Object.entries({ link: "./?lang=en", frame: "./?lang=en&embed" })) {
  test(`an activity opened again as a ${how} offers to continue`, async ({ page, context }) => {
    await openPage(page, address + activityLink());
    await button(page, "Step").click();
    await savedAtStep(page, 1);
    const nextDay = await context.newPage();
    await openPage(nextDay, address + activityLink());
    await expect(counter(nextDay)).toContainText("step 0 ");
    await button(nextDay, "Continue").click();
    await expect(counter(nextDay)).toContainText("step 1 ");
    await nextDay.reload();
    await expect(counter(nextDay)).toContainText("step 1 ");
    expect(await shelf(nextDay)).toHaveLength(1);
  });
}

test("a teacher's draft is not offered as earlier work on its own activity", async ({ page }) => {
  await openPage(page);
  await writeLesson(page, ACTIVITY.title);
  await expect.poll(async () => (await shelf(page)).join()).toContain(ACTIVITY.title);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Escape");
  await openPage(page, `./?lang=en${activityLink()}`);
  await expect(page.getByRole("heading", { name: ACTIVITY.title })).toBeVisible();
  await showMyWork(page);
  await expect(page.getByText("has earlier work")).toHaveCount(0);
});

test("work is renamed, duplicated, saved, deleted and brought back", async ({ page }) => {
  await openPage(page);
  await chooseData(page, "Blank");
  await drawDots(page, 3);
  await showMyWork(page);
  await expectAccessible(page, ".my-work");
  const action = (name: string | RegExp, label: string) =>
    works(page, name).getByRole("button", { name: label, exact: true });
  for (const [typed, key] of [
    ["never mind", "Escape"],
    ["<b>Léa</b>", "Enter"],
  ]) {
    await action("Plane", "Rename").click();
    await page.keyboard.type(typed);
    await page.keyboard.press(key);
    await myWork(page).getByRole("heading").click();
  }
  await action("<b>Léa</b>", "Duplicate").click();
  await expect(works(page)).toHaveText([/<b>Léa<\/b> \(copy\)/, /<b>Léa<\/b>.*Open now/]);
  const one = await downloaded(page, () => action("copy", "Save as a file").click());
  expect(Playground.load(String(one.buffer)).view("dataSummary").counts).toEqual([3, 0, 0]);
  const all = await downloaded(page, () => button(page, "Save everything").click());

  // A double click does not get past the question.
  await action("copy", "Delete").dblclick();
  await expect(works(page)).toHaveCount(2);
  if (await action("copy", "Cancel").isVisible()) await action("copy", "Cancel").click();
  await action("copy", "Delete").click();
  await action("copy", "Delete").click();
  await expect(works(page)).toHaveCount(1);
  await button(page, "Delete all").click();
  await button(page, "Delete all").click();
  await expect(myWork(page)).toContainText("Nothing here yet");
  await page.reload();
  await expect(readyData(page)).toHaveText("Three rings");
  expect(await shelf(page)).toEqual([]);

  for (const added of [2, 0]) {
    await openFile(page, all);
    await expect(myWork(page)).toContainText(`Added to My work: ${added} of 2`);
    await expect(works(page, "Léa")).toHaveCount(2);
    await page.keyboard.press("Escape");
  }
  await reopen(page, "copy");
  await expectDots(page, 3);
});

test("two tabs on the same work both keep theirs", async ({ page, context }) => {
  await openPage(page);
  await train(page, "Moons", 1);
  const other = await context.newPage();
  await openPage(other);
  await reopen(other, "Moons");
  await button(other, "Step").click();
  await savedAtStep(other, 2);
  await page.bringToFront();
  await button(page, "Add a neuron").first().click();
  await expect(page.getByText("Both versions are kept")).toBeVisible();
  expect(await shelf(page)).toHaveLength(2);
  await other.reload();
  await expect(counter(other)).toContainText("step 2 ");
  await page.reload();
  await expect(counter(page)).toContainText("step 1 ");
});

test("work that another tab deleted is stored whole at its next edit", async ({
  page,
  context,
}) => {
  await openPage(page);
  await train(page, "Moons", 1);
  const other = await context.newPage();
  await openPage(other);
  await showMyWork(other);
  await button(other, "Delete all").click();
  await button(other, "Delete all").click();
  await expect(works(other)).toHaveCount(0);
  await page.bringToFront();
  await button(page, "Step").click();
  await savedAtStep(page, 2);
  await page.reload();
  await expect(readyData(page)).toHaveText("Moons");
});

test("the error of a bad link goes when good work opens, from a page copy too", async ({
  page,
}) => {
  await openPage(page, "./?lang=en#work=broken");
  await expect(page.getByText("Your work is untouched")).toBeVisible();
  const work = new Playground().sharedDocument(false, ACTIVITY);
  const html = `<!doctype html><body><script type="application/json" id="work-inside">${work}</script>`;
  await openFile(page, { name: "activity.html", buffer: Buffer.from(html) });
  await expect(page.getByRole("heading", { name: "Two moons" })).toBeVisible();
  await expect(page.getByText("Your work is untouched")).toHaveCount(0);
  await openFile(page, { name: "other.html", buffer: Buffer.from("<p>Hello") });
  await expect(page.getByText("no Ardoise work inside")).toBeVisible();
});

test("a version 1 autosave opens whole, with its lesson's guesses", async ({ page }) => {
  const old = JSON.parse(readFileSync("tests/fixtures/v1/autosave.json", "utf8"));
  await openPage(page);
  await page.evaluate(({ entries, documents, lessons }) => {
    localStorage["ardoise.lessons"] = lessons;
    const opening = indexedDB.open("ardoise", 1);
    opening.onupgradeneeded = () => {
      const about = opening.result.createObjectStore("entries", { keyPath: "id" });
      const texts = opening.result.createObjectStore("documents");
      for (const [at, entry] of entries.entries()) {
        about.put(entry);
        texts.put(documents[at], entry.id);
      }
    };
    return new Promise((resolve) => {
      opening.onsuccess = () => resolve(opening.result.close());
    });
  }, old);
  await reopen(page, "Moons");
  await expect(counter(page)).toContainText("step 3 ");
  expect(await shelf(page)).toEqual(old.documents);
  await button(page, "Step").click();
  await savedAtStep(page, 4);
  const at = old.entries.findIndex(({ title }: { title?: string }) => !title);
  const before = Playground.load(old.documents[at]);
  before.step(1);
  const after = Playground.load((await shelfById(page))[old.entries[at].id]);
  expect(after.layers()).toEqual(before.layers());

  await reopen(page, old.entries[1 - at].title);
  await expect.poll(async () => (await shelf(page)).join()).toContain('"answer":{"choice":1}');
});
