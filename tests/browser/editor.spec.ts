import type { Page } from "@playwright/test";
import { expectAccessible } from "./classroom";
import { addGoal, editor, fill, handoutLink, pick, writeLesson } from "./editor";
import { expect, test } from "./fixtures";
import { smallTargets } from "./layout";
import { button, chooseData, counter, field, openPage, shelf, type } from "./page";

const guide = (page: Page) => page.locator(".panel.guide");
const part = (page: Page, number: number) =>
  editor(page).getByLabel(`Part ${number}`, { exact: true });

async function addPart(page: Page, number: number) {
  await button(page, "Add a part").click();
  await expect(part(page, number)).toHaveAttribute("aria-current", "true");
}

test("a teacher writes three parts, and a pupil takes them with no editor", async ({ page }) => {
  await openPage(page);
  await writeLesson(page, "<i>Blobs</i>");
  await chooseData(page, "Two blobs");
  await button(page, "Start from it").click();
  const task =
    "Do **this**, w1*x1 + w2*x2:\n- see [docs](https://example.org/a_(b)).\n- <img src=x> [no](javascript:alert(1))";
  await fill(page, "Instructions", task);
  await button(page, "Number").click();
  await fill(page, "Question", "The first weight after Learn?");
  await pick(page, "Right answer", "A weight or a bias");
  await expect(editor(page).locator(".editor-line b")).toHaveText(/\d/);
  const weight = await editor(page).locator(".editor-line b").innerText();

  await addPart(page, 2);
  await pick(page, "Start", "Carries on the pupil’s work");
  await addGoal(page, "Right on test");
  await type(field(page, "Right on test, at least"), "90");
  await button(page, "Choice$").click();
  await fill(page, "Choice 1", "A line");
  await fill(page, "Choice 2", "A ring");
  await page.getByLabel("Choice 1 is right").check();
  await fill(page, "Explanation", "One line is enough.");
  await editor(page).locator("summary", { hasText: "Controls" }).click();
  await pick(page, "Learning rate", "locked");

  // XOR has no test examples, but the second part is not on XOR.
  await chooseData(page, "XOR");
  await addPart(page, 3);
  await button(page, "Free text").click();
  await button(page, "Add a goal").click();
  await expect(page.locator(".menu")).toContainText("Right in training");
  await expect(page.locator(".menu")).not.toContainText(/test/i);
  await page.keyboard.press("Escape");
  await expectAccessible(page, ".panel.editor");
  await button(page, "Remove this part").click();
  await page.locator(".notices").getByRole("button", { name: "Undo" }).click();
  await part(page, 3).click();
  await fill(page, "Question", "Why is XOR harder?");
  await expect.poll(async () => String(await shelf(page))).toContain("Why is XOR harder?");
  await page.reload();
  await part(page, 2).click();
  await button(page, "Try it").click();
  await expect(field(page, "Learning rate")).toBeDisabled();
  await button(page, "Edit$").click();
  await expect(field(page, "Right on test, at least")).toHaveValue("90");

  await page.goto(await handoutLink(page));
  await expect(editor(page)).toHaveCount(0);
  await expect(guide(page).getByRole("heading").first()).toContainText("<i>Blobs</i>");
  await expect(guide(page)).toContainText("Do this, w1*x1 + w2*x2:");
  await expect(guide(page).locator(".bullets li").last()).toHaveText(
    "<img src=x> [no](javascript:alert(1))",
  );
  await expect(guide(page).locator("a")).toHaveAttribute("href", "https://example.org/a_(b)");
  await fill(page, "Your answer", weight);
  await button(page, "Confirm").click();
  await expect(guide(page)).toContainText("Right answer.");
  await button(page, "Step").click();
  await button(page, "Next$").click();
  await expect(guide(page)).toContainText("A question follows");
  await expect(counter(page)).toContainText("step 1 ");
  await button(page, "Play").click();
  await button(page, "A ring").click();
  await button(page, "Confirm").click();
  await expect(guide(page)).toContainText("The answer was “A line”. One line is enough.");
  await button(page, "Next$").click();
  await page.getByLabel("Your answer").pressSequentially("Two lines");
  await expect.poll(async () => String(await shelf(page))).toContain("Two lines");
  await page.reload();
  await expect(page.getByLabel("Your answer")).toHaveValue("Two lines");
  await expect(page.locator(".parts [data-reached=true]")).toHaveCount(3);
  await expectAccessible(page, ".panel.guide");
});

test("an address opens a lesson once, and names one that does not exist", async ({ page }) => {
  await openPage(page, "./?lang=en&lesson=constructor");
  await expect(page.getByText("There is no lesson “constructor”")).toBeVisible();
  await openPage(page, "./?lang=en&lesson=xor");
  await guide(page).locator(".choices button").first().click();
  await expect.poll(async () => String(await shelf(page))).toContain('"choice":0');
  await page.reload();
  await expect(guide(page)).toContainText("Your prediction");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 1024, height: 768 } });

  test("a built-in lesson is copied in the reader's language, and its form fits a finger", async ({
    page,
  }) => {
    await openPage(page, "./?lang=fr");
    await button(page, "Leçons").tap();
    await button(page, "Dupliquer et modifier").tap();
    await page.locator(".menu-item", { hasText: "XOR" }).tap();
    await expect(page.getByLabel("Titre de la leçon")).toHaveValue(/XOR à la main/);
    await expect(button(page, "Distribuer")).toBeInViewport({ ratio: 1 });
    expect(await smallTargets(page, { within: ".panel.editor" })).toEqual([]);
    await button(page, "Essayer").tap();
    await expect(guide(page)).toContainText("Prédire");
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
  });
});
