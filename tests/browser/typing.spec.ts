import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { button, counter, field, openPage } from "./page";

/** Lets training go on, so that the numbers on screen have changed. */
const someSteps = async (page: Page) =>
  expect(counter(page)).not.toHaveText(await counter(page).innerText());

async function enter(input: Locator, text: string) {
  await input.click();
  await input.page().keyboard.type(text);
  await input.page().keyboard.press("Enter");
  await input.blur();
}

const bias = (page: Page) => field(page, "Bias of h₂");

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? "with a finger" : "with a mouse", () => {
    test.use({ hasTouch });
    test("during Play, keys replace a number that is changing, twice over", async ({ page }) => {
      await openPage(page);
      await button(page, "Play").click();
      await (hasTouch ? bias(page).tap() : bias(page).click());
      for (const typed of ["-30", "20"]) {
        for (const key of typed) {
          await someSteps(page);
          await page.keyboard.press(key);
        }
        await someSteps(page);
        await expect(bias(page)).toHaveValue(typed);
        await page.keyboard.press("Enter");
        // So large a bias saturates its neuron, and training hardly moves it.
        const held = async () => Number(await bias(page).getAttribute("aria-valuenow"));
        await expect.poll(held).toBeCloseTo(Number(typed), 0);
      }
    });
  });
}

test("during Play, a number holds still under the caret, and is left alone", async ({ page }) => {
  await openPage(page);
  await button(page, "Play").click();
  await bias(page).click();
  await someSteps(page);
  await page.keyboard.press("End");
  const held = await bias(page).inputValue();
  await someSteps(page);
  await page.keyboard.press("7");
  await expect(bias(page)).toHaveValue(`${held}7`);
  await page.keyboard.press("Escape");
  await expect(bias(page)).not.toHaveValue(`${held}7`);
});

test("Ctrl+Z gives up what is typed, then undoes, without leaving the field", async ({ page }) => {
  await openPage(page);
  await bias(page).click();
  for (const key of ["2", "Enter"]) await page.keyboard.press(key);
  await expect(bias(page)).toHaveAttribute("aria-valuenow", "2");
  await page.keyboard.press("5");
  for (const [keys, value] of [
    ["Control+z", "2"],
    ["Control+z", "0"],
    ["Control+y", "2"],
  ]) {
    await page.keyboard.press(keys);
    await expect(bias(page)).toHaveValue(value);
  }
  await expect(bias(page)).toBeFocused();
});

test("Escape gives up an edited line, and only then closes what holds it", async ({ page }) => {
  await openPage(page);
  for (const [opener, holder] of [
    ["Rename", ".menu"],
    ["Share", "dialog"],
  ]) {
    await button(page, opener).click();
    const line = page.locator(`${holder} input:read-write`).first();
    const before = await line.inputValue();
    await line.click();
    await page.keyboard.type("oops");
    await page.keyboard.press("Escape");
    await expect(line).toHaveValue(before);
    await page.keyboard.press("Escape");
    await expect(page.locator(holder)).toHaveCount(0);
  }
  await expect(page.locator(".class-chips")).toContainText("centre");
  await expect(button(page, "Undo")).toBeDisabled();
});

const NOTATIONS = {
  en: {
    name: "Bias of h₂",
    read: {
      "2,500": 2500,
      "-1,234.5": -1234.5,
      "3 000": 3000,
      "0,500": 0.5,
      "2.250": 2.25,
      "1,5": 1.5,
    },
    refused: { "1,23,456": "not a number", "1 1/2": "not a number", "1.000,5": "not a number" },
  },
  fr: {
    name: "Biais de h₂",
    read: { "2 500": 2500, "2,500": 2.5, "−1\u202f234,5": -1234.5, "0.125": 0.125, "3 / 4": 0.75 },
    refused: { "2.500": "Tapez 2,500 ou 2500", "25 00": "pas un nombre", "1/0": "pas un nombre" },
  },
};

for (const [language, { name, read, refused }] of Object.entries(NOTATIONS)) {
  test(`numbers are read in the notation of "${language}"`, async ({ page }) => {
    await openPage(page, `./?lang=${language}`);
    const input = field(page, name);
    for (const [typed, why] of Object.entries(refused)) {
      await enter(input, typed);
      await expect(page.locator(".notice", { hasText: typed })).toContainText(why);
      await expect(input).toHaveAttribute("aria-valuenow", "0");
    }
    for (const [typed, value] of Object.entries(read)) {
      await enter(input, typed);
      await expect(input, typed).toHaveAttribute("aria-valuenow", String(value));
    }
  });
}

test("a field with one bound names only that one", async ({ page }) => {
  await openPage(page);
  await button(page, "Neighbours").click();
  await enter(page.locator(".neighbours-bar").getByRole("spinbutton").first(), "0");
  await expect(page.locator(".notice")).toHaveText(/must be (at least 1|from 1 to \d+)\./);
});
