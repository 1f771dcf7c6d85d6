// What a teacher prepares: a lesson's sheet, and its package, played on a learning platform.
import type { FrameLocator, Page } from "@playwright/test";
import { init, Playground } from "ardoise";
import { downloaded, expectAccessible } from "./classroom";
import { expect, test } from "./fixtures";
import { openFile } from "./my-work";
import { button, openPage } from "./page";
import { platformFor } from "./platform";

test.beforeAll(() => init());

const TITLE = "Q&A <b>";
const WEIGHT = { layer: 0, neuron: 0, input: 0 };

/** A goal and a number tied to the run, a choice, then free text: three points in all. */
function draft() {
  const teacher = Playground.load(new Playground().view("newLesson", "own-test"));
  teacher.editLesson({
    about: { title: TITLE, teaches: "Weights move.", minutes: 12, view: "full" },
  });
  const goal = [{ between: { measure: "steps" as const, least: 1 } }];
  const number = { of: { weight: WEIGHT }, after: 1, within: 0.005 };
  for (const [at, own] of [{ goal, number }, { answer: 2 }, { freeText: true }].entries()) {
    if (at > 0) teacher.editLesson({ addAfter: `step-${at}` });
    const step = { id: `step-${at + 1}`, shows: ["play" as const], asksAfter: true, ...own };
    const choices = at === 1 ? ["Up", "Down"] : [];
    const words = { task: "Press *Step*.", predict: "And then?", observe: "", choices };
    teacher.editLesson({ step: { step, words } });
  }
  return teacher.save();
}

function learntWeight() {
  const playground = new Playground();
  playground.step(1);
  return playground.layers()[0].weights[0][0];
}

async function shareDraft(page: Page) {
  await openPage(page);
  await openFile(page, { name: "draft.json", buffer: Buffer.from(draft()) });
  await button(page, "Hand out").click();
}

const press = (frame: FrameLocator, name: string) =>
  frame.getByRole("button", { name, exact: true }).first().click();
const atPart = (frame: FrameLocator, step: string) =>
  expect(frame.locator(".guide")).toHaveAttribute("data-step", step);
const notices = (frame: FrameLocator) => frame.locator(".notices");

test("a teacher's package reports, and resumes for each pupil on any computer", async ({
  page,
  context,
  browser,
}) => {
  test.slow();
  await shareDraft(page);
  const zip = await downloaded(page, () => button(page, "Moodle package").click());
  const { manifest, names, records, faults, tabIn } = platformFor(zip.buffer);
  expect(names).toEqual(["imsmanifest.xml", "index.html"]);
  const titleIn = (xml: string) =>
    new DOMParser().parseFromString(xml, "text/xml").querySelector("item > title")?.textContent;
  expect(await page.evaluate(titleIn, manifest)).toBe(TITLE);
  await page.close();
  const hears = (values: Record<string, string>) =>
    expect.poll(() => records.ada).toMatchObject(values);

  const school = await tabIn(context);
  await school.logIn("ada");
  await press(school.frame, "Step");
  await school.frame.getByLabel("Your answer").fill(learntWeight().toFixed(3));
  await press(school.frame, "Confirm");
  await press(school.frame, "Next");
  await hears({
    "cmi.core.lesson_location": "2",
    "cmi.core.score.raw": "66.67",
    "cmi.core.lesson_status": "incomplete",
    "cmi.interactions.0.result": "correct",
  });

  await school.logIn("bob");
  await atPart(school.frame, "own-test 0");
  await press(school.frame, "My work");
  await expect(school.frame.getByText("Nothing here yet")).toBeVisible();
  await expect(school.frame.getByRole("button", { name: "Continue" })).toHaveCount(0);
  expect(records.bob["cmi.core.score.raw"]).toBeUndefined();

  await school.logIn("ada");
  await atPart(school.frame, "own-test 1");
  await school.frame.locator("button.parts").click();
  await press(school.frame, "Part 1, done");
  await expect(school.frame.locator(".counter")).toContainText("step 1");
  await press(school.frame, "Next");
  await press(school.frame, "Up");
  await press(school.frame, "Confirm");
  await press(school.frame, "Next");
  await hears({ "cmi.core.lesson_location": "3" });
  await school.page.close();

  const home = await tabIn(await browser.newContext());
  await home.logIn("ada");
  await atPart(home.frame, "own-test 2");
  await expect(notices(home.frame)).toContainText("Your answers and your mark are back");
  const essay = "Les poids ont bougé. ".repeat(20);
  await home.frame.getByLabel("Your answer").fill(essay);
  await hears({
    "cmi.core.score.raw": "66.67",
    "cmi.core.lesson_status": "completed",
    "cmi.interactions.2.student_response": "a",
    "cmi.interactions.2.result": "wrong",
    "cmi.interactions.3.student_response": essay.slice(0, 255),
    "cmi.interactions.4.student_response": essay.slice(255),
  });
  expect(faults).toEqual([]);
  await home.page.context().close();
});

test("a pupil is told of a platform that refuses or is not there, and hands in a file", async ({
  page,
  context,
}) => {
  test.slow();
  await openPage(page);
  await button(page, "Lessons").click();
  await button(page, "Sheets and Moodle").click();
  await page.getByRole("combobox", { name: "Lesson" }).selectOption("base-rates");
  const zip = await downloaded(page, () => button(page, "Moodle package").click());
  await page.close();
  const { records, faults, tabIn } = platformFor(zip.buffer);
  const { page: tab, frame, logIn, refuse } = await tabIn(context);
  async function handIn() {
    await press(frame, "Hand in a file");
    await frame.locator(".hand-in input").fill("Ada");
    const file = await downloaded(tab, () => frame.locator(".hand-in [type=submit]").click());
    await tab.keyboard.press("Escape");
    return JSON.parse(String(file.buffer)).lesson.steps[0].answer;
  }

  await logIn("ada");
  await atPart(frame, "base-rates 0");
  await refuse("commit");
  await press(frame, "About 1 in 2");
  await expect(notices(frame)).toContainText("has not recorded all your work");
  expect(await handIn()).toEqual({ choice: 1 });
  await refuse();
  await press(frame, "Skip");
  await expect.poll(() => records.ada["cmi.interactions.0.student_response"]).toBe("b");
  await refuse("values");
  await press(frame, "About 1 in 12");
  await expect(notices(frame)).toContainText("has not recorded all your work");
  expect(faults).toEqual([]);

  await logIn();
  await expect(notices(frame)).toContainText("No learning platform answered");
  await press(frame, "About 9 in 10");
  expect(await handIn()).toEqual({ choice: 2 });
  tab.on("dialog", (dialog) => dialog.accept());
  await logIn();
  await expect(frame.locator("[data-step='base-rates 0'] [data-phase=predict]")).toBeVisible();
});

test("a sheet has the answers, with the numbers of the run, and prints alone", async ({ page }) => {
  await shareDraft(page);
  await button(page, "Teacher’s sheet").click();
  const sheet = page.locator(".teacher-preview");
  const weight = String(Number(learntWeight().toPrecision(6))).replace("-", "−");
  for (const text of [
    TITLE,
    "Weights move.",
    "12 min",
    "Steps ≥ 1",
    `${weight} ± 0.005`,
    "b. Down",
  ]) {
    await expect(sheet).toContainText(text);
  }
  await page.getByRole("combobox", { name: "Lesson" }).selectOption("false-alarms");
  await expect(sheet).toContainText("?lesson=false-alarms");
  await expect(sheet).toContainText("89% are right on test");
  await expectAccessible(page, ".teacher-dialog");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printed .teacher-sheet")).toBeVisible();
  await expect(page.locator("#app")).toBeHidden();
});
