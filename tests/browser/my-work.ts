// What a user does with My work.
import type { Page } from "@playwright/test";
import { expect } from "./fixtures";
import { button, regions, stroke, tally } from "./page";

export const myWork = (page: Page) => page.getByRole("dialog", { name: "My work" });
export const works = (page: Page, name?: string | RegExp) =>
  myWork(page).getByRole("listitem").filter({ hasText: name });

export async function showMyWork(page: Page) {
  await button(page, "My work").click();
  await expect(myWork(page).locator("p").first()).toBeVisible();
}

export async function reopen(page: Page, name: string | RegExp) {
  await showMyWork(page);
  await works(page, name).getByRole("button", { name: /^Open/ }).click();
  await expect(myWork(page)).toHaveCount(0);
}

/** On a blank plane, where the first four all train. */
export async function drawDots(page: Page, count: number) {
  for (let dot = 1; dot <= count; dot++) await stroke(regions(page), [dot / 5, 0.3]);
  await expectDots(page, count);
}

export const expectDots = (page: Page, count: number) =>
  expect(tally(page, "train")).toContainText(new RegExp(`of ${count}(?!\\d{2})`));

export async function openFile(page: Page, file: { name: string; buffer: Buffer }) {
  await page.locator("header input[type=file]").setInputFiles({ ...file, mimeType: "text/plain" });
}

export function fillStorage() {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
}
