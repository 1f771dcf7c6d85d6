// What the specs of the boards have in common.
import type { Page } from "@playwright/test";
import { init, Playground } from "ardoise";
import type { Command, Control } from "../../pkg/ardoise.js";
import { expect } from "./fixtures";
import { openFile } from "./my-work";
import { button, openPage } from "./page";

export const pad = (page: Page) => page.getByRole("application", { name: "Drawing pad" });
export const tiles = (page: Page) => page.getByRole("button", { name: /^Image \d/ });

export async function openSet(page: Page, name: string) {
  await openPage(page);
  await page.getByRole("tab", { name: "Images" }).click();
  await expect(pad(page)).toBeVisible();
  await button(page, /Ready data$/).click();
  await page.locator(".menu-item", { hasText: name }).click();
  await expect(page.locator(".menu")).toHaveCount(0);
  await expect(button(page, /Ready data$/)).toHaveText(name);
}

/** Opens what a teacher made with these commands. */
export async function openActivity(page: Page, commands: Command[], locked: Control[]) {
  await init();
  const playground = new Playground();
  const activity = { title: "Homework", instructions: "Try it.", goal: [], hidden: [], locked };
  for (const command of [...commands, { setActivity: activity }]) playground.apply(command);
  await openPage(page);
  await openFile(page, { name: "work.json", buffer: Buffer.from(playground.save()) });
  await expect(page.getByText("Homework").first()).toBeVisible();
}
