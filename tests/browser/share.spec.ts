import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "@playwright/test";
import { siteFolder } from "../../bin/serve.js";
import { downloaded, epochs, exported, fromFileMenu, savedWork } from "./classroom";
import { writeLesson } from "./editor";
import { expect, rememberFullView, test } from "./fixtures";
import { reopen } from "./my-work";
import {
  button,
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

async function inFreshProfile(browser: Browser, address: string, offline = false) {
  const context = await browser.newContext({ offline });
  await rememberFullView(context);
  const page = await context.newPage();
  await openPage(page, address);
  return page;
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
  const { buffer } = await downloaded(page, () => button(page, "As a file").click());
  expect(JSON.parse(String(buffer)).format).toBe("ardoise");
});

for (const [origin, address] of Object.entries({ hosted: "./", offline: OFFLINE_FILE })) {
  test(`the ${origin} page makes a copy of itself with the lesson inside`, async ({
    page,
    browser,
  }, info) => {
    await openPage(page, address);
    await epochs(page, 1);
    await writeLesson(page, AWKWARD);
    await button(page, "Hand out").click();
    const copy = await downloaded(page, () => button(page, "As a page").click());
    await writeFile(info.outputPath(copy.name), copy.buffer);

    const pupil = await inFreshProfile(
      browser,
      pathToFileURL(info.outputPath(copy.name)).href,
      true,
    );
    await expect(counter(pupil)).toContainText("step 168");
    expect((await savedWork(pupil)).lesson.title).toBe(AWKWARD);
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
  expect(requests.filter((url) => url.includes("packed_"))).toEqual([
    expect.stringContaining("packed_ardoise-"),
  ]);
});

test("two embedded lessons on one page each keep their own work", async ({ page, baseURL }) => {
  await openPage(page);
  const codes: string[] = [];
  for (const title of ["First", "Second"]) {
    await writeLesson(page, title);
    await button(page, "Share").click();
    await page.getByRole("textbox", { name: "Address" }).fill("school.example");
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
