import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "@playwright/test";
import { siteFolder } from "../../bin/serve.js";
import {
  downloaded,
  epochs,
  expectAccessible,
  exported,
  fromFileMenu,
  savedWork,
} from "./classroom";
import { expect, rememberFullView, test } from "./fixtures";
import { smallTargets } from "./layout";
import { reopen } from "./my-work";
import {
  button,
  chooseData,
  counter,
  field,
  openPage,
  regions,
  savedAtStep,
  shelf,
  stroke,
  type,
} from "./page";

const OFFLINE_FILE = `${pathToFileURL(siteFolder)}ardoise.html`;
const AWKWARD = '</script><!-- <b>"""';

async function sharedLink(page: Page) {
  if (!(await page.getByRole("dialog").isVisible())) await button(page, "Share").click();
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

async function sharedFile(page: Page) {
  const { buffer } = await downloaded(page, () => button(page, "As a file").click());
  return JSON.parse(String(buffer));
}

async function inFreshProfile(browser: Browser, address: string, offline = false) {
  const context = await browser.newContext({ offline });
  await rememberFullView(context);
  const page = await context.newPage();
  await openPage(page, address);
  return page;
}

async function draftActivity(page: Page, title: string) {
  await button(page, "Share").click();
  await page.getByRole("switch", { name: "Activity" }).click();
  await page.getByRole("textbox", { name: "Title" }).fill(title);
}

test("a link opened in a fresh profile trains on to identical weights", async ({
  page,
  browser,
}) => {
  await openPage(page);
  await stroke(regions(page), [0.3, 0.3]);
  await epochs(page, 2);
  await button(page, "Step").click();
  const other = await inFreshProfile(browser, await sharedLink(page));
  await page.keyboard.press("Escape");
  await expect(counter(other)).toHaveText(await counter(page).innerText());
  expect(other.url()).not.toContain("#");

  const before = (await savedWork(page)).works[0].run;
  for (const each of [page, other]) await epochs(each, 3);
  const [mine, theirs] = [await savedWork(page), await savedWork(other)];
  expect(theirs.works[0].run).toEqual(mine.works[0].run);
  expect(mine.works[0].run.learner).not.toEqual(before.learner);
  await other.context().close();
});

test("an activity travels in the link, locks only the pupil, and comes back", async ({
  page,
  browser,
}) => {
  await openPage(page);
  await draftActivity(page, AWKWARD);
  await page.getByRole("textbox", { name: "Instructions" }).fill("Use few neurons.");
  await page.getByRole("checkbox", { name: "Correct answers" }).check();
  await page.getByRole("checkbox", { name: "Hidden neurons" }).check();
  await type(field(page, "Hidden neurons, at most"), "4");
  await page.getByRole("combobox", { name: "Learning rate" }).selectOption("locked");
  const earlier = await sharedLink(page);
  await page.getByRole("combobox", { name: "Other boards" }).selectOption("hidden");
  await expect.poll(() => sharedLink(page)).not.toBe(earlier);
  await expectAccessible(page, "dialog");

  const pupil = await inFreshProfile(browser, await sharedLink(page));
  await expect(button(pupil, "Undo")).toBeDisabled();
  await expect(field(pupil, "Learning rate")).toBeDisabled();
  await expect(pupil.getByRole("tab", { name: "Table" })).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(field(page, "Learning rate")).toBeEnabled();

  await epochs(pupil, 1);
  await page.goto(await sharedLink(pupil));
  await expect(counter(page)).toContainText("epoch 1");
  expect((await savedWork(page)).activity).toEqual({
    title: AWKWARD,
    instructions: "Use few neurons.",
    goal: [{ accuracy: { part: "test", least: 0.95 } }, { hiddenNeurons: { most: 4 } }],
    hidden: ["boards"],
    locked: ["rate"],
  });
  await pupil.context().close();
});

test("an activity being written is saved with the work, and pupils get no draft", async ({
  page,
}) => {
  await openPage(page);
  await draftActivity(page, "");
  await page.keyboard.type("Three rings");
  await expect.poll(async () => String(await shelf(page))).toContain("Three rings");
  await page.reload();
  const { draft, activity } = await savedWork(page);
  expect([draft.title, activity]).toEqual(["Three rings", undefined]);
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue("Three rings");
  const handedOut = await sharedFile(page);
  expect([handedOut.draft, handedOut.activity.title]).toEqual([undefined, "Three rings"]);
});

test("a goal that can no longer be measured leaves the form, and what pupils get", async ({
  page,
}) => {
  const goals = page.locator(".goal-line").getByRole("checkbox");
  await openPage(page);
  await draftActivity(page, "Rings");
  await expect(goals).toHaveCount(3);
  for (const goal of await goals.all()) await goal.check();
  await page.keyboard.press("Escape");
  await chooseData(page, "XOR");
  await button(page, "Share").click();
  await expect(page.getByRole("checkbox", { name: "Correct answers" })).not.toBeChecked();
  await expect(page.locator(".goal-line option")).toHaveText(["train", "train"]);
  expect((await sharedFile(page)).activity.goal).toEqual([{ hiddenNeurons: { most: 5 } }]);

  await page.keyboard.press("Escape");
  await page.getByText("Neighbours", { exact: true }).first().click();
  await button(page, "Share").click();
  await expect(goals).toHaveCount(1);
  expect((await sharedFile(page)).activity.goal).toEqual([]);
});

test("a cut link says so, and a whole one keeps the work that it replaces", async ({ page }) => {
  await openPage(page, "./");
  const link = await sharedLink(page);
  await page.keyboard.press("Escape");
  await epochs(page, 1);
  await expect.poll(async () => String(await shelf(page))).toContain('"step":168');

  await page.goto(link.slice(0, -30));
  await expect(page.getByRole("alert")).toContainText("cut short or damaged");
  await expect(counter(page)).toContainText("step 168");

  await fromFileMenu(page, "Open a link");
  await page.getByRole("textbox", { name: "Link" }).fill(`See (${link.replace(/.{70}/g, "$& ")}).`);
  await page.keyboard.press("Enter");
  await expect(counter(page)).toContainText("step 0");
  await reopen(page, "step 168");
  await expect(counter(page)).toContainText("step 168");
});

test("with a public address there is a QR code, until the work outgrows it and the link", async ({
  page,
}) => {
  const qr = page.getByRole("img", { name: "QR code" });
  await openPage(page);
  await button(page, "Share").click();
  await page.getByRole("textbox", { name: "Address" }).fill("school.example/ardoise/?lang=fr");
  await expect(qr).toBeVisible();
  expect(await sharedLink(page)).toMatch(/^https:\/\/school\.example\/ardoise\/#work=[\w-]+$/);

  for (const [size, message] of [
    ["200", "too large for a QR code"],
    ["1024", undefined],
  ]) {
    await button(page, "Close").click();
    if (!message) await button(page, "Add a layer").click();
    await type(field(page, `Size of layer ${message ? 1 : 2}`), size as string);
    await button(page, "Share").click();
    await expect(page.getByRole("dialog")).toContainText(message ?? "too large for a link");
    await expect(qr).toBeHidden();
  }
  expect((await sharedFile(page)).format).toBe("ardoise");
});

for (const [origin, address] of Object.entries({ hosted: "./", offline: OFFLINE_FILE })) {
  test(`the ${origin} page makes a copy of itself with the activity inside`, async ({
    page,
    browser,
  }, info) => {
    await openPage(page, address);
    await epochs(page, 1);
    await draftActivity(page, AWKWARD);
    const copy = await downloaded(page, () => button(page, "As a page").click());
    await writeFile(info.outputPath(copy.name), copy.buffer);

    const pupil = await inFreshProfile(
      browser,
      pathToFileURL(info.outputPath(copy.name)).href,
      true,
    );
    await expect(counter(pupil)).toContainText("step 168");
    expect((await savedWork(pupil)).activity.title).toBe(AWKWARD);
    await button(pupil, "Restart").click();
    await button(pupil, "With new weights").click();
    await button(pupil, "Step").click();
    await savedAtStep(pupil, 1);
    await pupil.reload();
    await expect(counter(pupil)).toContainText("step 1 ");

    const nextDay = await pupil.context().newPage();
    await pupil.close();
    await openPage(nextDay, pathToFileURL(info.outputPath(copy.name)).href);
    await expect(counter(nextDay)).toContainText("step 168");
    await button(nextDay, "Continue").click();
    await expect(counter(nextDay)).toContainText("step 1 ");
    await pupil.context().close();
  });
}

test("the hosted page offers its offline copy, and leaves the table reader for later", async ({
  page,
}) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await openPage(page);
  const copy = await exported(page, "Offline copy");
  expect(copy.name).toBe("ardoise.html");
  expect(copy.buffer.equals(await (await page.request.get("ardoise.html")).body())).toBe(true);
  expect(requests.filter((url) => url.endsWith(".wasm"))).toEqual([
    expect.stringContaining("ardoise_bg"),
  ]);
});

test("two embedded activities on one page each keep their own work", async ({ page, baseURL }) => {
  await openPage(page);
  const codes: string[] = [];
  for (const title of ["First", "Second"]) {
    await button(page, "Share").click();
    await page.getByRole("textbox", { name: "Address" }).fill("school.example");
    await page.getByRole("switch", { name: "Activity" }).setChecked(true);
    await page.getByRole("textbox", { name: "Title" }).fill(title);
    await page.getByText("Embed in").click();
    await expect(page.getByRole("textbox", { name: "Code to embed" })).toHaveValue(
      new RegExp(title),
    );
    codes.push(await page.getByRole("textbox", { name: "Code to embed" }).inputValue());
    await page.keyboard.press("Escape");
  }
  const frames = codes.join("").replaceAll("https://school.example/", baseURL as string);
  const body = `<link rel="icon" href="data:,">${frames}`;
  await page.route("**/course", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("course");
  const [first, second] = ["First", "Second"].map((title) => page.frameLocator(`[title=${title}]`));
  await first.getByRole("button", { name: /^Step/ }).first().click();
  await savedAtStep(page, 1);
  await expect(second.locator(".counter")).toContainText("step 0");
  await page.reload();
  await expect(first.locator(".counter")).toContainText("step 1 ");
  await expect(second.locator(".counter")).toContainText("step 0");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 1024, height: 768 } });

  test("the activity's form fits the screen and a finger", async ({ page }) => {
    await openPage(page, "./?lang=fr");
    await button(page, "Partager").tap();
    await page.getByRole("switch", { name: "Activité" }).tap();
    await expect(button(page, "Essayer comme un élève")).toBeInViewport({ ratio: 1 });
    expect(await smallTargets(page, { within: "dialog" })).toEqual([]);
  });
});
