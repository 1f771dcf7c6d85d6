// A seeded monkey on every board, and in the lessons' tools. ARDOISE_ACTIONS and ARDOISE_SEED
// choose a longer run.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { draws } from "../random/draws.mjs";
import { expect, test } from "./fixtures";
import { button, openPage } from "./page";

const ACTIONS = Number(process.env.ARDOISE_ACTIONS ?? 360);
const SEED = Number(process.env.ARDOISE_SEED ?? 0);
/** The monkey goes back to its place this often, as it may have wandered off. */
const ROUND = 60;

const stored = (name: string) => ({
  name: `${name}.json`,
  buffer: readFileSync(new URL(`../fixtures/v2/${name}.json`, import.meta.url)),
});

const tab = (index: number) => (page: Page) =>
  page.evaluate(
    (index) => document.querySelectorAll<HTMLElement>("[role=tab]")[index]?.click(),
    index,
  );

/** By a link, in a new page, since a dialog, a review or the simple view may stand in the way. */
const work = (name: string, sign: string) => async (page: Page) => {
  const address = new URL(page.url());
  // With both models, the counts would hide the network.
  const text = String(stored(name).buffer).replace('"model":"both"', '"model":"network"');
  address.hash = `work=${deflateSync(text).toString("base64url")}z`;
  await page.evaluate(() => localStorage.removeItem("ardoise.view"));
  await page.goto("about:blank");
  await page.goto(address.href);
  await expect(page.locator(sign).first()).toBeVisible();
};

async function classResults(page: Page) {
  await work("lesson-draft", EDITOR)(page);
  await button(page, /^(Lessons|Leçons)$/).click();
  await button(page, /^(Class results|Résultats de la classe)/).click();
  const files = ["lesson-draft", "hand-in", "built-in-lesson", "photos"].map(stored);
  const typed = files.map((file) => ({ ...file, mimeType: "text/plain" }));
  await page.locator("dialog.roll input[type=file]").setInputFiles(typed);
  await expect(page.locator("dialog.roll").getByText("Élève 1").first()).toBeVisible();
}

const EDITOR = ".editor-start";
const PLACES = {
  "the Plane board": tab(0),
  "the Images board": tab(1),
  "the Table board": tab(2),
  "the Sketch board": tab(3),
  "the Text board": tab(4),
  filters: work("filters", ".filter-tile"),
  photos: work("photos", ".filter-tile"),
  attention: work("text", ".attention-block"),
  "the lesson editor": work("lesson-draft", EDITOR),
  "a lesson": work("handout", ".guide"),
  "Class results": classResults,
};
const COUNT = Object.keys(PLACES).length;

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

for (const [index, [place, goThere]] of Object.entries(PLACES).entries()) {
  test(`a monkey cannot break ${place}`, async ({ page, context, consoleErrors }) => {
    test.setTimeout(60_000 + 1000 * ACTIONS);
    const { between, chance, pick } = draws(COUNT * SEED + index);
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.addInitScript(() => {
      window.print = () => {};
    });
    page.on("filechooser", () => {});
    page.on("popup", (popup) => popup.close());
    const isAtProjector = (SEED + index) % 2 === 1;
    if (isAtProjector) await page.setViewportSize({ width: 1024, height: 768 });
    await openPage(page, `./?lang=${isAtProjector ? "fr" : "en"}`);

    for (let action = 0; action < ACTIONS / COUNT; action++) {
      if (action % ROUND === 0) {
        await page.keyboard.press("Escape");
        await goThere(page);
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
