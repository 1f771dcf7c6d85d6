import type { Page } from "@playwright/test";
import axe from "axe-core";
import { fromFileMenu, savedWork } from "./classroom";
import { expect, test } from "./fixtures";
import { smallTargets } from "./layout";
import {
  button,
  chooseData,
  colourAt,
  counter,
  field,
  openPage,
  pixelsOf,
  playUntil,
  regions,
  stroke,
  tally,
  type,
} from "./page";

const kField = (page: Page) => field(page, "Number of neighbours, k");
const answer = (page: Page) => page.locator(".vote-answer .answer-label");
const strip = (page: Page) => page.getByRole("region", { name: "Calculation" });
const distances = (page: Page) => page.locator(".distances .distance");
const isBlue = ([red, , blue]: number[]) => blue > red;

test.beforeEach(async ({ page }) => {
  await openPage(page);
  await button(page, "Neighbours").click();
  await expect(kField(page)).toBeVisible();
});

test("on the number line, k decides the answer, and the map agrees even on a tie", async ({
  page,
}) => {
  await chooseData(page, "Number line");
  await expect(field(page, "Query, x₁")).toHaveValue("9");
  for (const [k, winner] of [
    [2, "blue"],
    [5, "orange"],
    [4, "blue"],
  ]) {
    await type(kField(page), `${k}`);
    await expect(answer(page)).toHaveText(`${winner}`);
    await expect(page.locator(".distances .voter")).toHaveCount(Number(k));
    await expect
      .poll(async () => isBlue(await colourAt(regions(page), [9 / 20, 0.1])))
      .toBe(winner === "blue");
  }
  await expect(page.getByText("Tied vote between “blue” and “orange”")).toBeVisible();
});

test("equal distances are pointed out when they decide the answer", async ({ page }) => {
  await chooseData(page, "Number line");
  await type(kField(page), "1");
  await type(field(page, "Query, x₁"), "11");
  await expect(page.getByText("Ranks 1 to 2 are equally far")).toBeVisible();
  await expect(answer(page)).toHaveText("blue");
  await type(field(page, "Query, x₁"), "12,5");
  await expect(answer(page)).toHaveText("orange");
  await expect(page.getByText("equally far")).toBeHidden();
});

test("the query is dragged with any tool, and adds no point", async ({ page }) => {
  await chooseData(page, "Number line");
  await stroke(regions(page), [9 / 20, 0.5], [15 / 20, 0.5]);
  await expect(answer(page)).toHaveText("orange");
  expect(Number(await field(page, "Query, x₁").inputValue())).toBeCloseTo(15, 0);
  await expect(tally(page, "train")).toContainText("of 9");
});

test("the calculation works out any distance, in each metric", async ({ page }) => {
  await chooseData(page, "XOR");
  await type(field(page, "Query, x₁"), "0.3");
  await type(field(page, "Query, x₂"), "0.4");
  await expect(strip(page)).toContainText("√(0.3² + 0.4²)= √0.25 = 0.500");
  await button(page, "Manhattan").click();
  await expect(distances(page)).toHaveText(["0.700", "0.900", "1.100", "1.300"]);
  await button(page, "Work out the distance at rank 4").click();
  await expect(strip(page)).toContainText("0.7 + 0.6= 1.300");
  await expect(strip(page)).toContainText("Not among the first 3");
  await button(page, "Chebyshev").click();
  await button(page, "Pick").click();
  await stroke(regions(page), [0.25, 0.25]);
  await expect(strip(page)).toContainText("max(0.3 ; 0.6)= 0.600");
  await page.getByRole("switch", { name: "Weighted" }).click();
  await expect(strip(page)).toContainText("1 / 0.6 = 1.667");
});

test("the table is copied whole, or shown when there is no clipboard", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await chooseData(page, "Iris petals");
  await button(page, "Copy").click();
  await expect(page.getByText("Table copied")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const rows = copied
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split("\t").map(Number));
  expect(rows).toHaveLength(120);
  for (const [, , length, width, , distance] of rows) {
    expect(distance).toBeCloseTo(Math.hypot(length - 4.95, width - 1.62), 12);
  }
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Copy").click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/^"Rank"\t/);
});

test("k is chosen on the curve, by pointer or keyboard, and undone", async ({ page }) => {
  await chooseData(page, "Iris petals");
  const curve = page.getByRole("slider", { name: "Accuracy against k" });
  await expect(page.getByText("leaving one example out")).toBeVisible();
  await stroke(curve, [0.97, 0.5]);
  await expect(kField(page)).toHaveValue("25");
  await curve.press("ArrowLeft");
  await expect(kField(page)).toHaveValue("24");
  await button(page, "Undo").click();
  await expect(kField(page)).toHaveValue("25");
});

test("no examples, k above the count and an empty class each say what to do", async ({ page }) => {
  await chooseData(page, "Blank");
  await expect(page.getByText("There are no examples to compare with")).toBeVisible();
  await stroke(regions(page), [0.2, 0.5]);
  await expect(page.getByText(/to ask 3 neighbours/)).toBeVisible();
  await button(page, "Use k = 1").click();
  await expect(answer(page)).toHaveText("A");
  await expect(page.getByText("no votes, for “B”")).toBeVisible();
});

test("a regression answers with the mean of its neighbours", async ({ page }) => {
  await chooseData(page, "Curve");
  await expect(page.getByRole("slider", { name: "Error against k" })).toBeVisible();
  const heights = await page.locator(".distances .voter .label").allInnerTexts();
  const number = (text: string) => Number(text.replace("−", "-"));
  const mean = heights.reduce((sum, text) => sum + number(text), 0) / 3;
  expect(number(await answer(page).innerText())).toBeCloseTo(mean, 4);
});

test("both models share a split, and training moves only the network", async ({ page }) => {
  await page.keyboard.press("s");
  await button(page, "Both").click();
  await expect(counter(page)).toContainText("step 0");
  const theirs = page.getByRole("img", { name: "Decision regions of the neighbours" });
  const cells = page.locator(".comparison [data-part=test] td");
  await expect(cells).toContainText(["of 42", "of 42"]);
  await expect.poll(async () => isBlue(await colourAt(theirs, [0.5, 0.5]))).toBe(true);
  const before = await pixelsOf(theirs);
  await playUntil(page, () =>
    expect(cells.first()).toContainText(/(39|4\d) of 42/, { timeout: 30_000 }),
  );
  expect(await pixelsOf(theirs)).toBe(before);
  await stroke(theirs, [0.05, 0.05]);
  await expect(page.locator(".comparison [data-part=train] td")).toContainText([
    "of 169",
    "of 169",
  ]);
});

test("a held-out digit is shown beside its nearest pictures", async ({ page }) => {
  await page.getByRole("tab", { name: "Images" }).click();
  await expect(page.getByRole("button", { name: "Network", exact: true })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await button(page, "Neighbours").click();
  const truth = page.locator(".vote-truth");
  const [first, picture] = [
    await truth.innerText(),
    page.locator(".nearest-pictures canvas").first(),
  ];
  const before = await pixelsOf(picture);
  await button(page, "Try an example").click();
  await expect(truth).not.toHaveText(first, { useInnerText: true });
  await expect(answer(page)).toHaveText(await truth.locator(".answer-label").innerText());
  expect(await pixelsOf(picture)).not.toBe(before);
});

test("neither mode has an accessibility fault", async ({ page }) => {
  await page.evaluate(axe.source);
  for (const [mode, ready] of [
    ["Neighbours", ".card"],
    ["Both", ".comparison .answer-label"],
  ]) {
    await button(page, mode).click();
    await expect(page.locator(ready).first()).toBeVisible();
    await expect
      .poll(() => page.evaluate("axe.run().then((found) => found.violations)"))
      .toEqual([]);
  }
});

test("a table starts scaled, says which column swamps if it is not, and can use every row", async ({
  page,
}) => {
  await page.getByRole("tab", { name: "Table" }).click();
  await button(page, /choose another table/).click();
  await button(page, "Wine").click();
  await button(page, "Neighbours").click();
  await expect(page.locator(".vote")).toContainText("scaled");
  await page.getByRole("switch", { name: "Scaled" }).click();
  await page.setViewportSize({ width: 1024, height: 768 });
  await button(page, "Both").click();
  await expect(page.getByText(/“proline” varies/i)).toBeInViewport({ ratio: 1 });
  await button(page, "Neighbours").click();
  await button(page, "Turn scaling on").click();
  await expect(page.getByText(/“proline” varies/i)).toBeHidden();
  await expect(tally(page, "test")).toContainText(/(9\d|100)%/);
  await button(page, "Use them all").click();
  await expect(tally(page, "train")).toContainText("of 178");
});

test("changes made faster than the engine answers all count", async ({ page }) => {
  await page.evaluate(() => {
    const press = (name: string) =>
      document.querySelector<HTMLElement>(`[aria-label="${name}"]`)?.click();
    for (const name of ["Weighted", "One neighbour more", "Scaled", "One neighbour more"])
      press(name);
  });
  await expect(kField(page)).toHaveValue("5");
  await expect(page.locator(".vote .in-force")).toHaveText(["scaled", "weighted"]);
  await type(kField(page), "0");
  await expect(page.getByRole("alert")).toContainText(/from 1 to 1,?000/);
});

test("on XOR they say why they fail, and offer a way on", async ({ page }) => {
  await chooseData(page, "XOR");
  await expect(tally(page, "train")).toContainText("0 of 4");
  await button(page, "Use k = 1").click();
  await expect(tally(page, "train")).toContainText("4 of 4");
  await expect(page.getByText("outvoted")).toBeHidden();
});

test("in the dark, pictures keep their light paper", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.getByRole("tab", { name: "Images" }).click();
  await button(page, "Neighbours").click();
  for (const place of [".query-picture", ".nearest-pictures"]) {
    await expect(page.locator(`${place} canvas`).first()).toHaveCSS(
      "background-color",
      /^rgb\(2\d\d,/,
    );
  }
});

test("an activity that locks the settings disables theirs", async ({ page }) => {
  const activity = {
    title: "Locked",
    instructions: "",
    goal: [],
    hidden: [],
    locked: ["settings"],
  };
  const buffer = Buffer.from(JSON.stringify({ ...(await savedWork(page)), activity }));
  const chooser = page.waitForEvent("filechooser");
  await fromFileMenu(page, "Open a file");
  await (await chooser).setFiles({ name: "locked.json", mimeType: "application/json", buffer });
  for (const control of [
    kField(page),
    button(page, "Manhattan"),
    button(page, "Best"),
    page.getByRole("switch", { name: "Scaled" }),
    page.getByRole("slider", { name: "Slide to choose k" }),
    page.getByRole("slider", { name: "Accuracy against k" }),
  ]) {
    await expect(control).toBeDisabled();
  }
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a finger drags the query, and the page stays still", async ({ page, context }) => {
    const handle = page.locator(".query-handle text");
    const { x, y } = (await handle.boundingBox()) ?? { x: 0, y: 0 };
    const screen = await context.newCDPSession(page);
    for (let step = 0; step <= 8; step++) {
      const touchPoints = [{ x, y: y - 10 * step }];
      await screen.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect
      .poll(async () => Number(await field(page, "Query, x₂").inputValue()))
      .toBeGreaterThan(2.6);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 1024, height: 768 } });

  test("the controls fit a finger, and Both keeps the count of the vote in view", async ({
    page,
  }) => {
    await expect(distances(page).first()).toBeVisible();
    expect(await smallTargets(page, { within: ".panel.neighbours" })).toEqual([]);
    await button(page, "Both").tap();
    await expect(strip(page).getByRole("listitem").last()).toBeInViewport({ ratio: 0.99 });
  });
});
