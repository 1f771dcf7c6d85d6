// The Sketch board, and what is on its paper.
import type { Page } from "@playwright/test";
import { expect } from "./fixtures";
import { button } from "./page";
import { padOf } from "./sketch-hands";

export const neurons = (page: Page) => padOf(page).getByRole("button", { name: /^Neuron/ });
export const neuron = (page: Page, name: string) => button(page, `Neuron ${name},`);
export const field = (page: Page, name: string) => padOf(page).getByRole("spinbutton", { name });
export const graph = (page: Page) => page.locator(".sketch-graph");
export const hint = (page: Page) => page.locator(".sketch-hint");

export async function open(page: Page, ready?: string) {
  await page.goto("./?lang=en");
  await page.getByRole("tab", { name: "Sketch" }).click();
  await expect(padOf(page)).toBeVisible();
  if (!ready) return;
  await padOf(page).getByRole("button", { name: ready }).click();
  await expect(graph(page)).toBeVisible();
}
