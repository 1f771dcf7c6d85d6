import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { button, counter, openPage } from "./page";

const panels = (page: Page) => page.locator(".panels .panel:visible");
const enlargers = (page: Page) => page.getByRole("button", { name: /^Enlarge/ });

/** The texts of the panel on display that come out under 24 px, scaled drawings included. */
const smallTexts = (page: Page) =>
  panels(page).evaluate((panel) =>
    [...panel.querySelectorAll("*")].flatMap((element) => {
      const hasText =
        element.matches("input[type=text], select") ||
        [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      if (!hasText || !element.checkVisibility() || element.matches("title")) return [];
      const scale = element instanceof SVGGraphicsElement ? (element.getScreenCTM()?.a ?? 1) : 1;
      const size = Number.parseFloat(getComputedStyle(element).fontSize) * scale;
      return size < 24 ? [`${element.textContent}: ${size}`] : [];
    }),
  );

/** The labels that lie over a neuron. */
const coveredNeurons = (page: Page) =>
  page.locator(".drawing").evaluate((drawing) => {
    const tiles = [...drawing.querySelectorAll(".tile")].map((tile) =>
      tile.getBoundingClientRect(),
    );
    const labels = drawing.querySelectorAll(".badge, .neuron-label, .target, .stuck-mark > span");
    return [...labels].flatMap((label) => {
      const box = label.getBoundingClientRect();
      const covers = (tile: DOMRect) =>
        Math.min(box.right, tile.right) - Math.max(box.left, tile.left) > 2 &&
        Math.min(box.bottom, tile.bottom) - Math.max(box.top, tile.top) > 2;
      return tiles.some(covers) ? [label.textContent] : [];
    });
  });

const smallestNeuron = (page: Page) =>
  page
    .locator(".drawing .neuron")
    .evaluateAll((neurons) => Math.min(...neurons.map((neuron) => neuron.clientWidth)));

async function openBoard(page: Page, name: string) {
  const tab = page.getByRole("tab", { name });
  await tab.click();
  await expect(tab).toHaveAttribute("aria-selected", "true");
}

for (const [width, height] of [
  [1366, 650],
  [390, 844],
]) {
  test(`each panel fills a window ${width} wide, and still trains`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openPage(page);
    await expect(enlargers(page)).toHaveCount(4);
    for (const at of [0, 1, 2, 3]) {
      await enlargers(page).nth(at).click();
      const box = await panels(page).boundingBox();
      expect((box?.width ?? 0) * (box?.height ?? 0)).toBeGreaterThan(0.8 * width * height);
      await button(page, "Learn").click();
      await expect(counter(page)).toContainText(`step ${at + 1} `);
      await (at % 2 ? enlargers(page).click() : page.keyboard.press("Escape"));
      await expect(panels(page)).toHaveCount(4);
    }
  });
}

test("on every board and in both views, an enlarged panel has the window's width", async ({
  page,
}) => {
  await openPage(page);
  for (const view of ["Show less", "Show everything"]) {
    await button(page, view).click();
    for (const board of ["Images", "Table", "Text", "Plane"]) {
      await openBoard(page, board);
      await page
        .locator(".area-results")
        .getByRole("button", { name: /^Enlarge/ })
        .click();
      await expect(panels(page)).toHaveCount(1);
      expect((await panels(page).boundingBox())?.width, board).toBeGreaterThan(1300);
      await page.keyboard.press("Escape");
    }
  }
});

test("an enlarged panel gives way to what it opens, and never leaves an empty window", async ({
  page,
}) => {
  await openPage(page);
  await button(page, "Enlarge: Calculation").click();
  await page.locator(".strip .worded").first().click();
  await expect(panels(page)).toHaveClass(/window/);
  await button(page, "Close").click();
  await expect(panels(page)).toHaveClass(/area-strip/);
  await button(page, "Options of the calculation").click();
  await page.keyboard.press("Escape");
  await expect(page.locator(".menu")).toHaveCount(0);
  await expect(panels(page)).toHaveCount(1);
  await page.keyboard.press("Escape");

  await openBoard(page, "Sketch");
  await button(page, "Enlarge: Sketch").click();
  // As a link, a file or a lesson would.
  await page.locator("[role=tab]").first().dispatchEvent("click");
  await expect(panels(page)).toHaveCount(4);
});

for (const view of ["simple", "full"]) {
  test(`the back row can read every enlarged panel of the ${view} view`, async ({ page }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await openPage(page, `./?lang=en&view=${view}`);
    await button(page, "Enlarge: Network").click();
    await button(page, "Projector mode").click();
    await page.keyboard.press("Escape");
    async function readAll() {
      for (const enlarger of await enlargers(page).all()) {
        await enlarger.click();
        await expect(panels(page)).toHaveCount(1);
        await expect.poll(() => smallTexts(page)).toEqual([]);
        await page.keyboard.press("Escape");
      }
    }
    for (const board of ["Sketch", "Images", "Table", "Text", "Plane"]) {
      await openBoard(page, board);
      if (board === "Sketch") await button(page, "A bump").click();
      await button(page, "Propagate").click();
      await readAll();
    }
    if (view === "simple") return;
    await button(page, "Neighbours").click();
    await expect(button(page, "Enlarge: Neighbours")).toBeVisible();
    await readAll();
  });
}

test("a chart's axes are painted at 24 px for the back row", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("ardoise.projector", "true");
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...args) {
      this.canvas.dataset.font = this.font;
      fillText.apply(this, args);
    };
  });
  await openPage(page);
  await button(page, "Enlarge: Results").click();
  await expect(page.locator(".chart canvas")).toHaveAttribute("data-font", /^24px/);
});

test("neurons neither shrink on a projector nor hide under their numbers", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openPage(page);
  for (const board of ["Plane", "Images", "Table"]) {
    await openBoard(page, board);
    await button(page, "Learn").click();
    await expect(page.locator(".badge.delta").first()).toBeVisible();
    await expect.poll(() => coveredNeurons(page), board).toEqual([]);
    const usual = await smallestNeuron(page);
    await button(page, "Enlarge: Network").click();
    await button(page, "Projector mode").click();
    for (const isEnlarged of [true, false]) {
      if (!isEnlarged) await page.keyboard.press("Escape");
      const frame = await page.locator(".diagram").evaluate(({ clientWidth }) => clientWidth);
      await expect
        .poll(async () =>
          Math.abs(((await page.locator(".drawing").boundingBox())?.width ?? 0) - frame),
        )
        .toBeLessThan(2);
      expect(await coveredNeurons(page), board).toEqual([]);
      expect(await smallestNeuron(page), board).toBeGreaterThanOrEqual(usual);
    }
    await button(page, "Enlarge: Network").click();
    await button(page, "Projector mode").click();
    await page.keyboard.press("Escape");
  }
});
