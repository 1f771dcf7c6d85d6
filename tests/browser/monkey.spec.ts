// A seeded monkey on every board. ARDOISE_ACTIONS and ARDOISE_SEED choose a longer run.
import assert from "node:assert/strict";
import type { Page } from "@playwright/test";
import { draws } from "../random/draws.mjs";
import { test } from "./fixtures";
import { openPage } from "./page";

const ACTIONS = Number(process.env.ARDOISE_ACTIONS ?? 240);
const SEED = Number(process.env.ARDOISE_SEED ?? 0);
const BOARDS = ["Plane", "Images", "Table", "Sketch", "Text"];
/** The monkey goes back to its board this often, as it may have wandered into a lesson. */
const ROUND = 250;

const TARGETS =
  "button:enabled, input:enabled, select:enabled, textarea, canvas, .links, [tabindex], summary";
const TEXTS = ["0", "3", "0,5", "-1/3", "12", "1e38", "abc", "<b>", "=1+1", '"""', ""];
const KEYS = [
  "p",
  "l",
  "s",
  "b",
  "r",
  "Space",
  "Escape",
  "Tab",
  "ArrowUp",
  "ArrowRight",
  "Delete",
  "Control+z",
  "Control+y",
];

/** A spot on one of the controls that can be seen, preferring those of an open menu or dialog. */
const aim = (page: Page, shares: number[]) =>
  page.evaluate(
    ([selector, [which, x, y, outside]]) => {
      const top = [...document.querySelectorAll("dialog[open], .menu")].at(-1);
      const scope = top && (outside < 0.8 || top.tagName === "DIALOG") ? top : document;
      const boxes = [...scope.querySelectorAll(selector)]
        .map((element) => ({ box: element.getBoundingClientRect(), tag: element.tagName }))
        .filter(({ box }) => box.width > 0 && box.top >= 0 && box.bottom <= innerHeight)
        // Large surfaces get more than a button's share of the attention.
        .flatMap((target) => Array(target.box.height > 150 ? 8 : 1).fill(target));
      const { box, tag } = boxes[Math.floor(which * boxes.length)] ?? { box: new DOMRect() };
      return { x: box.x + x * box.width, y: box.y + y * box.height, tag, large: box.height > 150 };
    },
    [TARGETS, shares] as const,
  );

for (const [index, board] of BOARDS.entries()) {
  test(`a monkey cannot break the ${board} board`, async ({ page, context, consoleErrors }) => {
    test.setTimeout(60_000 + 1000 * ACTIONS);
    const { between, chance, pick } = draws(4 * SEED + index);
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.addInitScript(() => {
      window.print = () => {};
    });
    page.on("filechooser", () => {});
    page.on("popup", (popup) => popup.close());
    const isAtProjector = (SEED + index) % 2 === 1;
    if (isAtProjector) await page.setViewportSize({ width: 1024, height: 768 });
    await openPage(page, `./?lang=${isAtProjector ? "fr" : "en"}`);

    for (let action = 0; action < ACTIONS / BOARDS.length; action++) {
      if (action % ROUND === 0) {
        await page.keyboard.press("Escape");
        await page.evaluate(
          (index) => document.querySelectorAll<HTMLElement>("[role=tab]")[index]?.click(),
          index,
        );
      }
      const { x, y, tag, large } = await aim(page, [
        between(0, 1),
        between(0.1, 0.9),
        between(0.1, 0.9),
        between(0, 1),
      ]);
      await page.mouse.move(x, y);
      await page.mouse.down();
      if (chance(large ? 0.7 : 0.1))
        await page.mouse.move(x + between(-90, 90), y + between(-90, 90), { steps: 3 });
      await page.mouse.up();
      if (tag === "INPUT" || tag === "TEXTAREA") await page.keyboard.insertText(pick(TEXTS));
      if (tag === "SELECT") await page.keyboard.press(pick(["ArrowDown", "ArrowUp"]));
      if (tag === "INPUT" || tag === "SELECT") await page.keyboard.press("Enter");
      if (chance(0.2)) await page.keyboard.press(pick(KEYS));

      const text = await page.evaluate(() => document.body.textContent);
      // Not `expect`: Playwright would record thousands of them as steps.
      assert.doesNotMatch(text ?? "", /NaN|Infinity|\[object |engine stopped|moteur s’est/);
      assert.deepEqual(consoleErrors, [], `action ${action}: ${consoleErrors}`);
    }
  });
}
