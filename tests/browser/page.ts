// What a user can do and see on the page, for the specs of the shared panels.
import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures";

export async function openPage(page: Page, address = "./?lang=en") {
  await page.goto(address);
  await expect(regions(page)).toBeVisible();
}

export const button = (page: Page, name: string | RegExp) =>
  page
    .getByRole("button", { name: typeof name === "string" ? new RegExp(`^${name}`) : name })
    .first();

export const field = (page: Page, name: string) =>
  page.getByRole("spinbutton", { name, exact: true }).first();

export const regions = (page: Page) =>
  page.getByRole("img", { name: /^(Decision regions|Régions de décision)/ }).first();

/** The header's last button goes to French or, with more than two languages, opens their menu. */
export async function switchToFrench(page: Page) {
  await page.locator(".header-actions > button").last().click();
  if (await page.locator(".menu").isVisible()) await button(page, "Français").click();
}

export const counter = (page: Page) => page.locator(".counter");

export const tally = (page: Page, part: string) => page.locator(`.accuracy [data-part=${part}]`);

export const trainingError = (page: Page) => page.locator(".legend [data-part=train] b");

export async function type(input: Locator, text: string) {
  await input.click();
  await input.fill(text);
  await input.press("Enter");
  await input.blur();
}

export async function chooseData(page: Page, name: string) {
  await button(page, /Ready data$/).click();
  await page.getByRole("button", { name, exact: true }).click();
  await expect(button(page, /Ready data$/)).toHaveText(name);
}

/** Drags through spots given as shares of an element's width and height. One spot is a click. */
export async function stroke(target: Locator, ...spots: [number, number][]) {
  const { mouse } = target.page();
  const box = await target.boundingBox();
  if (!box) throw new Error("nothing to draw on");
  for (const [index, [x, y]] of spots.entries()) {
    await mouse.move(box.x + x * box.width, box.y + y * box.height, { steps: index ? 6 : 1 });
    if (index === 0) await mouse.down();
  }
  await mouse.up();
}

export const pixelsOf = (canvas: Locator) =>
  canvas.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

/** Red, green, blue and alpha at a spot given as shares of a canvas. */
export const colourAt = (canvas: Locator, spot: [number, number]) =>
  canvas.evaluate((canvas: HTMLCanvasElement, [x, y]) => {
    const pixel = canvas.getContext("2d")?.getImageData(x * canvas.width, y * canvas.height, 1, 1);
    return [...(pixel?.data ?? [])];
  }, spot);

export async function playUntil(page: Page, done: () => Promise<unknown>) {
  await button(page, "Play").click();
  await done();
  await button(page, "Pause").click();
  await expect(button(page, "Play")).toBeVisible();
}

/** The documents that the page has autosaved, by their ids. */
export const shelfById = (page: Page) =>
  page.evaluate(
    () =>
      new Promise<Record<string, string>>((resolve) => {
        const opening = indexedDB.open("ardoise");
        opening.onupgradeneeded = () => opening.transaction?.abort();
        opening.onerror = (event) => {
          event.preventDefault();
          resolve({});
        };
        opening.onsuccess = () => {
          const store = opening.result.transaction("documents").objectStore("documents");
          const [keys, pieces] = [store.getAllKeys(), store.getAll()];
          pieces.onsuccess = () => {
            const documents: Record<string, string> = {};
            for (const [at, key] of keys.result.entries()) {
              const [id] = String(key).split("/");
              documents[id] = (documents[id] ?? "") + pieces.result[at];
            }
            opening.result.close();
            resolve(documents);
          };
        };
      }),
  );

export const shelf = async (page: Page) => Object.values(await shelfById(page));

export const savedAtStep = (page: Page, step: number) =>
  expect
    .poll(async () =>
      (await shelf(page)).some((text) => text.includes(`"step":${step},"epoch":0,"position"`)),
    )
    .toBe(true);
