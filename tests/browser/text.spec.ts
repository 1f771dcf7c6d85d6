import type { Page } from "@playwright/test";
import axe from "axe-core";
import { expect, test } from "./fixtures";
import { button, counter, field, openPage, playUntil, shelf, type } from "./page";
import { drop } from "./table-page";

const line = (page: Page) => page.getByRole("textbox", { name: /^Type a start/ });
const bars = (page: Page) => page.getByRole("listbox", { name: /^Chances/ }).getByRole("option");
const samples = (page: Page) => page.locator(".text-samples li");
const frame = (page: Page) => page.getByRole("slider", { name: "The window along the text" });

async function openText(page: Page) {
  await openPage(page);
  await page.getByRole("tab", { name: "Text" }).click();
  await expect(bars(page).first()).toBeVisible();
}

async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test("a file is read in Windows's encodings, and refused if it is no text", async ({ page }) => {
  await openText(page);
  const text = "Léa a été à Noël\nça a déjà gelé";
  await drop(page, "utf-8.txt", "zoé");
  await expect(page.getByRole("textbox", { name: /^Paste/ })).toHaveValue("zoé");
  const open = (buffer: Buffer) =>
    page
      .locator("dialog input[type=file]")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await open(Buffer.from(text, "latin1"));
  await expect(page.getByRole("textbox", { name: /^Paste/ })).toHaveValue(text);
  await open(Buffer.from(`\ufeff${text} œ`, "utf16le"));
  await expect(page.getByRole("textbox", { name: /^Paste/ })).toHaveValue(`${text} œ`);
  await open(Buffer.from("%PDF-1.7"));
  await expect(page.getByText("This file is not plain text")).toBeVisible();
});

test("a text of one's own is cut, counted and written as it is by hand", async ({ page }) => {
  await openText(page);
  await drop(page, "empty.txt", " \n");
  await button(page, "Use this text").click();
  await expect(page.locator(".own-text .advice")).toContainText("too short");
  await page.getByRole("textbox", { name: /^Paste/ }).fill("é 👩‍🚀\né 👩‍🚀\né 👩‍🚀\né<b>");
  await button(page, "Use this text").click();
  await expect(page.locator(".reading .advice")).toContainText("a few hundred lines");
  await button(page, "Options").click();
  await type(field(page, "Test share"), "0");
  await page.keyboard.press("Escape");
  await frame(page).press("Home");
  await frame(page).press("ArrowRight");
  await frame(page).press("ArrowRight");
  await expect(frame(page)).toHaveAttribute("aria-valuetext", "After é [space] comes 👩‍🚀");

  await button(page, "Counts").click();
  await line(page).pressSequentially("é");
  await expect(bars(page).first()).toHaveAccessibleName("[space] 75%");
  await expect(page.locator(".strip")).toContainText("3 / 4 = 75");
  // 3² against 1².
  await type(field(page, "Temperature"), "0.5");
  await expect(bars(page).first()).toHaveAccessibleName("[space] 90%");
  await bars(page).nth(1).click();
  await button(page, "Draw a letter").click();
  await expect(page.locator(".ribbon")).toContainText("Chance fell on “b”, which had 100%");
  await button(page, "Let it run").click();
  await expect(page.locator(".written-line .origin")).toHaveText("copied");
  await expect(line(page)).toHaveValue("é<b>");
  await expectAccessible(page);

  await drop(page, "salam.txt", "سلام\nسلم\nكلام");
  await button(page, "Use this text").click();
  await expect(frame(page)).toHaveCSS("direction", "rtl");
  await expect.poll(async () => (await shelf(page)).join()).toContain("سلام");
  await page.reload();
  await expect(frame(page)).toContainText("سلام");
});

test("the network learns by a step and by Play, and its weights can be set", async ({ page }) => {
  await openText(page);
  await frame(page).press("PageDown");
  await expect(page.locator(".token-flow .answer[data-row='108']")).toBeInViewport();
  await frame(page).press("Home");
  const noise = await samples(page).allInnerTexts();
  await page.locator(".token-flow [data-row='4']").click();
  await expect(page.locator(".output-neuron .wanted")).toHaveCount(1);
  await button(page, "Learn").click();
  await expect(counter(page)).toContainText("step 1 ");

  await line(page).pressSequentially("sain");
  await expect(page.locator(".reader-row .token").last()).toHaveText("n");
  await page.locator(".reader-row .numbers > i").last().click();
  await type(page.locator(".reader").getByRole("spinbutton"), "2.5");
  await expect(page.locator(".reader").getByRole("spinbutton")).toHaveValue("2.500");

  await playUntil(page, () => expect(bars(page).first()).toHaveAccessibleName(/^t [89]\d%/));
  expect(await samples(page).allInnerTexts()).not.toEqual(noise);
  await expect(line(page)).toHaveValue("sain");
  await button(page, "Map").click();
  await expect(page.locator(".embedding-map .vowel", { hasText: /^[aeiou]$/ })).toHaveCount(5);
});

test("the arcs and the calculation give a word the same share", async ({ page }) => {
  await openText(page);
  await button(page, /Ready data$/).click();
  await button(page, "Sentences").click();
  await page.getByRole("switch", { name: "Attention" }).click();
  await line(page).fill("the cats behind the wall");
  await page.getByRole("combobox", { name: "Head on display" }).selectOption("Head 2");
  const cats = page.locator(".arcs").getByRole("option", { name: /^cats/ });
  await cats.click();
  await expect(page.locator(".card").nth(1)).toContainText("The key of cats");
  async function gap() {
    const shown = Number((await cats.innerText()).match(/\d+/));
    const worked = Number(await page.locator("[data-line=share] mark").innerText());
    return Math.abs(shown - 100 * worked);
  }
  await expect.poll(gap).toBeLessThan(0.6);
  await expectAccessible(page);
  await button(page, "Both").click();
  await expect(page.locator("[data-score=agreement]")).toHaveCount(2);
});

test("Propagate stops a line that writes itself, and stays on display", async ({ page }) => {
  await openText(page);
  await type(field(page, "Temperature"), "0");
  await button(page, "Let it run").click();
  await expect(line(page)).not.toHaveValue("");
  await button(page, "Propagate").click();
  await expect(button(page, "Let it run")).toBeVisible();
  await expect(page.locator(".output-neuron .wanted")).toHaveCount(1);
});

test("figures that stand side by side keep apart", async ({ page }) => {
  const overlaps = (selector: string) =>
    page.locator(selector).evaluateAll((figures) => {
      const boxes = figures.map((figure) => {
        const range = new Range();
        range.selectNodeContents(figure);
        return range.getBoundingClientRect();
      });
      return boxes.slice(1).map((box, at) => box.left < boxes[at].right);
    });
  await openText(page);
  await page.getByRole("switch", { name: "Attention" }).click();
  await line(page).fill("saint-ma");
  await expect(page.locator(".arcs").getByRole("option")).toHaveCount(8);
  expect(await overlaps(".arcs small > span:not(.visually-hidden)")).not.toContain(true);
  await button(page, "Both").click();
  const counts = ".comparison [data-part=train] small";
  await expect(page.locator(counts).last()).toContainText("382,638");
  expect(await overlaps(counts)).toEqual([false]);
});

test("a part that needs the network of a skipped one says so, and leads there", async ({
  page,
}) => {
  await page.goto("./?lang=en&lesson=attention");
  const guide = page.getByRole("region", { name: "Lesson", exact: true });
  for (const at of [1, 2]) {
    await button(page, "Skip").click();
    await expect(guide).toHaveAttribute("data-step", `attention ${at}`);
  }
  await expect(guide).toContainText("builds on part 1");
  await button(page, "Go there").click();
  await expect(guide).toHaveAttribute("data-step", "attention 0");
  await expect(guide).not.toContainText("builds on");
});
