// The whole loop: write a lesson, hand it out, get it back, and mark it.
import { mkdirSync, writeFileSync } from "node:fs";
import type { Browser, Page } from "@playwright/test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { downloaded, expectAccessible, fromFileMenu } from "./classroom";
import { addGoal, editor, fill, handoutLink, pick, writeLesson } from "./editor";
import { expect, test } from "./fixtures";
import { openFile } from "./my-work";
import {
  button,
  chooseData,
  counter,
  openPage,
  pixelsOf,
  playUntil,
  regions,
  shelfById,
  stroke,
  switchToFrench,
} from "./page";

type Upload = { name: string; buffer: Buffer };

const FORMULA = "=1+1;<b>Bob</b>";

const guide = (page: Page) => page.getByRole("region", { name: "Lesson", exact: true });
const results = (page: Page) => page.locator("dialog.roll");
const row = (page: Page, name: string) => results(page).getByRole("row").filter({ hasText: name });
const names = (page: Page) => results(page).locator("tbody bdi");
const press = (within: Pick<Page, "getByRole">, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).click();

async function showResults(page: Page) {
  await button(page, /^(Lessons|Leçons)$/).click();
  await button(page, /^(Class results|Résultats de la classe)/).click();
}

async function drop(page: Page, ...files: Upload[]) {
  const typed = files.map((file) => ({ ...file, mimeType: "application/octet-stream" }));
  await results(page).locator("input[type=file]").setInputFiles(typed);
}

/** A prediction and a goal, then a weight after Learn, then free text. */
async function handOut(page: Page) {
  await chooseData(page, "XOR");
  await writeLesson(page, "Four corners");
  const ask = async (kind: string, question: string) => {
    await press(editor(page), kind);
    await fill(page, "Question", question);
  };
  const addPart = async (number: number) => {
    await press(editor(page), "Add a part");
    await expect(editor(page).getByLabel(`Part ${number}`)).toHaveAttribute("aria-current", "true");
  };
  await fill(page, "Instructions", "Press Play.");
  await addGoal(page, "Right in training");
  await ask("Choice", "Will it learn?");
  await fill(page, "Choice 1", "Never");
  await fill(page, "Choice 2", "Quickly");
  await editor(page).getByLabel("Choice 2 is right").check();
  await editor(page)
    .getByLabel(/^Ask first/)
    .check();
  await addPart(2);
  await ask("Number", "The first weight after Learn?");
  await pick(page, "Right answer", "A weight or a bias");
  const key = editor(page).locator(".editor-line b");
  await expect(key).toHaveText(/\d/);
  const weight = await key.innerText();
  await addPart(3);
  await ask("Free text", "What did you see?");
  await press(editor(page), "Hand out");
  const link = await page.getByRole("textbox", { name: /^Link/ }).inputValue();
  const handout = await downloaded(page, () => button(page, "As a file").click());
  await page.keyboard.press("Escape");
  return { link, handout, weight };
}

async function answer(page: Page, weight: string, text: string) {
  await press(guide(page), /^(Next|Skip)$/);
  await guide(page).locator("input").fill(weight);
  await page.keyboard.press("Enter");
  await press(guide(page), "Next");
  await guide(page).locator("textarea").fill(text);
}

async function sign(page: Page, name: string) {
  await press(guide(page), "Hand in");
  const dialog = page.getByRole("dialog", { name: "Hand in" });
  await expect(dialog.getByLabel("Name")).toHaveValue("");
  await dialog.getByLabel("Name").fill(name);
  return dialog;
}

async function handIn(page: Page, name: string) {
  const dialog = await sign(page, name);
  const file = await downloaded(page, () => press(dialog, "Download"));
  await page.keyboard.press("Escape");
  return file;
}

/** One after the other, in the same tab. */
async function pupils(browser: Browser, lesson: Awaited<ReturnType<typeof handOut>>) {
  const page = await browser.newPage();
  await page.goto(lesson.link);
  await press(guide(page), "Quickly");
  await playUntil(page, () => expect(guide(page).getByText("Well predicted")).toBeVisible());
  await answer(page, lesson.weight, "Two lines,\nnot one.");
  await expect(editor(page)).toHaveCount(0);
  const zoe = await handIn(page, "Zoé d’Arc");

  await page.goto(lesson.link);
  await press(guide(page), "Never");
  await answer(page, "12.5", "@SUM(A1)");
  const dialog = await sign(page, FORMULA);
  await expectAccessible(page, "dialog");
  await press(dialog, "Make a link");
  const bob = await dialog.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");

  const altered = JSON.parse(String(lesson.handout.buffer));
  const [first] = altered.lesson.written.steps;
  first.goal[0].accuracy.least = 0.01;
  first.locked = [];
  await openFile(page, { name: "easy.json", buffer: Buffer.from(JSON.stringify(altered)) });
  await expect(guide(page)).toContainText("Will it learn?");
  await stroke(regions(page), [0.5, 0.5]);
  await press(guide(page), "Quickly");
  await expect(guide(page)).toContainText("Well predicted");
  const mallory = await handIn(page, "Mallory");
  await page.close();
  return { zoe, bob, mallory };
}

test("a lesson goes out to three pupils, and comes back marked", async ({ page, browser }) => {
  test.slow();
  await openPage(page);
  const lesson = await handOut(page);
  const { zoe, bob, mallory } = await pupils(browser, lesson);
  expect(zoe.name).toBe("Zoé-d-Arc_four-corners.ardoise.json");

  await test.step("the table", async () => {
    await showResults(page);
    const zip = zipSync({
      "Zoé d’Arc_11_assignsubmission_file/work.json": zoe.buffer,
      "__MACOSX/Zoé d’Arc_11_assignsubmission_file/._work.json": strToU8("fork"),
      "Mallory M_12_assignsubmission_file/mine.zip": zipSync({ [mallory.name]: mallory.buffer }),
      "Carl_13_assignsubmission_file/cut.json": zoe.buffer.subarray(0, 900),
      "Dina_14_assignsubmission_file/photo.png": strToU8("not work"),
    });
    await drop(page, { name: "moodle.zip", buffer: Buffer.from(zip) }, zoe);
    await press(results(page), "Paste links");
    await results(page).getByLabel("Links").fill(`Here is mine: ${bob}.\nBob`);
    await press(results(page), "Add");
    await expect(results(page)).toContainText("3 pupils, 1 flagged");
    await expect(results(page)).toContainText("Marked against Four corners (the lesson open");
    await expect(results(page).getByRole("listitem")).toHaveText([
      /cut\.json This document is cut short/,
      /photo\.png There is no Ardoise work/,
      /Duplicate: the work of Zoé d’Arc/,
    ]);
    await expect(row(page, "Zoé")).toContainText(/2 \/ 2.*Quickly.*Two lines/s);
    await expect(row(page, FORMULA)).toContainText(/0 \/ 2.*Never.*12\.5.*@SUM/s);
    await expect(row(page, "Mallory")).toContainText(/0 \/ 2.*Changed in part 1: Lesson, Data/);
    await expect(row(page, "Mallory").getByRole("img", { name: "Not reached" })).toBeVisible();
    await expect(names(page)).toHaveText([FORMULA, "Mallory", "Zoé d’Arc"]);
    await press(results(page), "Mark");
    await press(results(page), "Mark");
    await expect(names(page)).toHaveText(["Zoé d’Arc", FORMULA, "Mallory"]);
    await expectAccessible(page, "dialog");
  });

  await test.step("the projector shows no name", async () => {
    await press(results(page), "Wall");
    const maps = results(page).locator("canvas");
    await expect(maps).toHaveCount(3);
    const drawn = async () => new Set(await Promise.all((await maps.all()).map(pixelsOf))).size;
    await expect.poll(drawn).toBe(3);
    expect(await results(page).innerHTML()).not.toMatch(/Zoé|Mallory|Bob/);
    await press(results(page), "Guesses");
    await expect(results(page).locator("section").first()).toContainText(/Never\s*1\s*Quickly\s*2/);
    expect(await results(page).innerHTML()).not.toMatch(/Zoé|Mallory|Bob/);
    await press(results(page), "Marks");
  });

  await test.step("a look at the work leaves the teacher's own as it was", async () => {
    const before = await shelfById(page);
    const bar = page.getByRole("region", { name: "A pupil’s work" });
    await row(page, "Zoé").getByText("Quickly").click();
    await expect(guide(page).locator("textarea")).toHaveValue("Two lines,\nnot one.");
    await press(bar, "Next pupil");
    await expect(guide(page).locator("textarea")).toHaveValue("@SUM(A1)");
    await press(bar, "Next pupil");
    await expect(bar).toContainText(/Mallory.*3 of 3.*Changed in part 1/);
    await button(page, "Epoch").click();
    await expect(counter(page)).toContainText("1");
    await press(bar, "Previous pupil");
    await expect(bar).toContainText(FORMULA);
    await press(bar, "Back to my work");
    await expect(page.getByLabel("Title of the lesson")).toHaveValue("Four corners");
    expect(await shelfById(page)).toEqual(before);
  });

  await test.step("a French spreadsheet", async () => {
    await switchToFrench(page);
    await showResults(page);
    const csv = await downloaded(page, () => button(page, "Exporter en CSV").click());
    const lines = String(csv.buffer).split("\r\n");
    expect(lines[0]).toMatch(/^\ufeff"Nom";"Note";"Sur";/);
    expect(lines[2]).toContain(`"'${FORMULA}";0;2;;"Never";0;0;12,5;0;"'@SUM(A1)";`);
  });

  await test.step("nothing is stored, and another day the copy comes from My work", async () => {
    const kept = await downloaded(page, () => button(page, "Enregistrer la classe").click());
    expect(Object.keys(unzipSync(kept.buffer))).toHaveLength(3);
    await openPage(page);
    await showResults(page);
    await expect(results(page).getByRole("table")).toHaveCount(0);
    await drop(page, kept);
    await expect(results(page)).toContainText("3 pupils, 1 flagged");
    await expect(results(page)).toContainText("Four corners (from My work");
  });

  await test.step("on another computer, a pupil's copy is never the teacher's", async () => {
    const other = await browser.newPage();
    await openPage(other, `${page.url()}&view=full`);
    await openFile(other, mallory);
    await expect(guide(other)).toBeVisible();
    await showResults(other);
    await drop(other, mallory, zoe, lesson.handout);
    await expect(results(other)).toContainText(/2 pupils.*No marks yet.*This is a lesson/);
    for (const copy of [mallory, lesson.handout]) {
      await press(results(other), "Choose my copy");
      const chooser = other.waitForEvent("filechooser");
      await button(other, "From a file").click();
      await (await chooser).setFiles({ ...copy, mimeType: "application/json" });
      await expect(results(other)).toContainText(copy === mallory ? "handed in by" : "1 flagged");
    }
    await other.close();
  });
});

test("a built-in lesson is handed in, and marked with nothing to choose", async ({ page }) => {
  await openPage(page, "./?lang=en&lesson=xor");
  await press(guide(page), "−1 and 1");
  const ada = await handIn(page, "Ada");
  await button(page, "Skip").click();
  const again = await handIn(page, "ada");
  await press(guide(page), "Leave");
  await fromFileMenu(page, "Hand in");
  await expect(page.getByRole("textbox", { name: "Name" })).toBeFocused();
  await page.keyboard.type("Eve");
  const eve = await downloaded(page, () => page.keyboard.press("Enter"));
  await page.keyboard.press("Escape");
  await showResults(page);
  await drop(page, ada, again, { name: "broken.zip", buffer: Buffer.from("PK") });
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "eve.json"));
    return dragged;
  }, String(eve.buffer));
  await results(page).dispatchEvent("drop", { dataTransfer });
  await expect(results(page)).toContainText("XOR by hand, then learnt (built into Ardoise)");
  await expect(row(page, "Same name as another row")).toHaveCount(2);
  await expect(row(page, "Ada").first().getByRole("img", { name: "Right" })).toBeVisible();
  await expect(row(page, "Eve")).toContainText("The lesson was removed");
  await expect(results(page).getByRole("listitem")).toContainText("broken.zip It cannot be");

  const name = row(page, "Eve").getByRole("button").first();
  await name.press("Enter");
  await expect(button(page, "Next pupil")).toBeFocused();
  await button(page, "Class results").click();
  await expect(name).toBeFocused();
  await press(results(page), "Clear");
  await press(results(page), "Clear");
  await expect(results(page)).toContainText("Drop your pupils’ files");
});

test("answers left unconfirmed count, in a class dropped as a folder", async ({ page }, info) => {
  await openPage(page);
  await writeLesson(page, "Quiz");
  await press(editor(page), "Choice");
  await fill(page, "Question", "How many colours?");
  await fill(page, "Choice 1", "Two");
  await fill(page, "Choice 2", "Three");
  await press(editor(page), "Add a part");
  await expect(editor(page).getByLabel("Part 2")).toHaveAttribute("aria-current", "true");
  await press(editor(page), "Hand out");
  await expect(page.getByRole("dialog")).toContainText(
    /1 has no right choice.*2 tells pupils noth/,
  );
  await page.keyboard.press("Escape");
  await press(editor(page), "Number");
  await fill(page, "Question", "How many are left?");
  await press(editor(page), "Part 1");
  await editor(page).getByLabel("Choice 2 is right").check();

  const pupil = await (page.context().browser() as Browser).newPage();
  await pupil.goto(await handoutLink(page));
  await press(guide(pupil), "Three");
  await press(guide(pupil), "Next");
  await guide(pupil).locator("input").fill("0");
  const { buffer } = await handIn(pupil, "Ada");
  await pupil.close();

  const folder = info.outputPath("4B");
  mkdirSync(`${folder}/Ada`, { recursive: true });
  writeFileSync(`${folder}/Ada/work.json`, buffer);
  writeFileSync(`${folder}/.DS_Store`, "\0");
  writeFileSync(`${folder}/notes.txt`, "Absent: Bob");
  await showResults(page);
  await expect(results(page)).toContainText("Drop your pupils’ files");
  // A script cannot put a folder in a DataTransfer.
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: 683, y: 325, data });
  }
  await expect(row(page, "Ada")).toContainText(/2\s\/\s2/);
  await expect(results(page).getByRole("listitem")).toHaveText([/4B\/notes\.txt/]);
});

test("on the Text board, the wall shows each pupil's line and what their model writes", async ({
  page,
}) => {
  await page.goto("./?lang=en&lesson=next-letter");
  await press(guide(page), "Mostly u");
  await page.getByRole("textbox", { name: /^Type a start/ }).fill("Quim");
  await expect(guide(page).getByText("Well predicted")).toBeVisible();
  const written = await page.locator(".text-samples li > span").first().innerText();
  const file = await handIn(page, "Zoé");
  await showResults(page);
  await drop(page, file);
  await press(results(page), "Wall");
  await expect(page.locator(".roll-wall .work-lines > span")).toContainText(["Quim", written]);
});
