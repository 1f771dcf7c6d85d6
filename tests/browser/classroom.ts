// What the specs of File, Share and worksheets have in common.
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import axe from "axe-core";
import { expect } from "./fixtures";
import { button } from "./page";

export async function fromFileMenu(page: Page, name: string) {
  await button(page, /^(File|Fichier)$/).click();
  await page
    .locator(".file-menu")
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .click();
}

export async function downloaded(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
}

export const exported = (page: Page, name: string) =>
  downloaded(page, () => fromFileMenu(page, name));

export const savedWork = async (page: Page) =>
  JSON.parse(String((await exported(page, "Save as a file")).buffer));

export async function epochs(page: Page, count: number) {
  for (let epoch = 0; epoch < count; epoch++) await button(page, "Epoch").click();
}

export async function nameClasses(page: Page, names: string[]) {
  await button(page, "Rename").click();
  for (const [index, name] of names.entries()) {
    const input = page.locator(".menu").getByRole("textbox").nth(index);
    await input.fill(name);
    await input.press("Enter");
    await expect(page.locator(".class-chips")).toContainText(name);
  }
  await page.keyboard.press("Escape");
}

export async function expectAccessible(page: Page, selector: string) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run("${selector}")`);
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}
