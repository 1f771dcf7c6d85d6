// What a teacher does in the editor of lessons.
import type { Page } from "@playwright/test";
import { button } from "./page";

export const editor = (page: Page) => page.locator(".panel.editor");

export const fill = (page: Page, name: string, text: string) =>
  page.getByRole("textbox", { name, exact: true }).fill(text);

export const pick = (page: Page, name: string, label: string) =>
  editor(page).getByRole("combobox", { name, exact: true }).selectOption({ label });

export async function writeLesson(page: Page, title: string) {
  await button(page, "Lessons").click();
  await button(page, "Write a lesson").click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await fill(page, "Title of the lesson", title);
}

export async function addGoal(page: Page, name: string) {
  await button(page, "Add a goal").click();
  await page.locator(".menu-item", { hasText: name }).click();
}

export async function handoutLink(page: Page) {
  await button(page, "Hand out").click();
  const link = await page.getByRole("textbox", { name: /^Link/ }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}
