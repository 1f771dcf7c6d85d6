import type { Locator, Page } from "@playwright/test";
import { init, Playground } from "ardoise";
import { expectAccessible, fromFileMenu, nameClasses } from "./classroom";
import { expect, test } from "./fixtures";
import { button, field, openPage, type } from "./page";

const number = (text: string) => Number(text.replace("−", "-"));

/** The texts of a table's cells, row by row, without its heads. */
const cellsOf = (table: Locator) =>
  table.evaluate((table: HTMLTableElement) =>
    [...table.rows]
      .slice(1)
      .map((row) => [...row.querySelectorAll("td")].map((it) => it.textContent)),
  );

async function givenValues(sheet: Locator, fact: string) {
  const text = await sheet.locator(".fact", { hasText: fact }).first().innerText();
  return [...text.matchAll(/=\s(−?[\d.]+)/g)].map(([, value]) => number(value));
}

async function printedPages(page: Page) {
  const pdf = await page.pdf({ preferCSSPageSize: true });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length;
}

test("a key is what the engine makes of the numbers printed on the exercise", async ({ page }) => {
  await openPage(page);
  await fromFileMenu(page, "Worksheets");
  await type(field(page, "Variants"), "3");
  await button(page, "Next variant").click();
  const [exercise, key] = [0, 1].map((at) => page.locator("dialog .worksheet").nth(at));
  await expect(key).toContainText("Variant 2");
  expect((await exercise.locator(".blank").allInnerTexts()).join("")).toBe("");
  await expectAccessible(page, "dialog");

  const layers = [];
  for (const at of [0, 1]) {
    const rows = await cellsOf(exercise.locator("table").nth(at));
    const numbers = rows.map((row) => row.slice(0, -3).map(number));
    expect(numbers.flat().join(" ")).toMatch(/^(-?0\.\d ?)+$/);
    const [weights, biases] = [
      numbers.map((it) => it.slice(0, -1)),
      numbers.map((it) => it.at(-1)),
    ];
    layers.push({ size: rows.length, activation: rows[0].at(-3), weights, biases });
  }
  await init();
  const playground = new Playground({
    data: {
      inputs: [await givenValues(exercise, "Inputs")],
      targets: [await givenValues(exercise, "Targets")],
    },
    network: { layers },
    training: { loss: "cross-entropy", rate: (await givenValues(exercise, "Learning rate"))[0] },
  });
  const [forward, backward] = [playground.propagate(), playground.learn()];
  const expected = [
    ...forward.layers.flatMap(({ sums, outputs }) => sums.flatMap((sum, j) => [sum, outputs[j]])),
    forward.error,
    ...[1, 0].flatMap((at) => {
      const { deltas, weightGradients, biasGradients } = backward.layers[at];
      const { weights, biases } = playground.layers()[at];
      return deltas.flatMap((delta, j) =>
        [delta, weightGradients[j], biasGradients[j], weights[j], biases[j]].flat(),
      );
    }),
  ];
  // The package does not give the blames, which open each neuron's two rows.
  const printed = await key.locator(".blank:not(th + [rowspan])").allInnerTexts();
  expect(printed.map(number)).toEqual(expected.map((value) => expect.closeTo(value, 4)));
});

test("forty variants of the largest network print on one A4 page each", async ({ page }) => {
  await openPage(page);
  await button(page, "Add a layer").click();
  await type(field(page, "Size of layer 2"), "3");
  await fromFileMenu(page, "Worksheets");
  await expect(page.getByRole("dialog")).toContainText("too large to work out by hand");
  await page.keyboard.press("Escape");

  await type(field(page, "Size of layer 2"), "2");
  await fromFileMenu(page, "Worksheets");
  await type(field(page, "Variants"), "40");
  await button(page, "Answers").click();
  await expect(button(page, "Print 40 pages")).toBeEnabled();
  const overflow = (sheet: Element) => sheet.scrollHeight - sheet.clientHeight;
  expect(await page.locator("dialog .worksheet").evaluate(overflow)).toBe(0);
  expect(await printedPages(page)).toBe(40);
});

test("a neighbours key has the distances and the vote of the printed examples", async ({
  page,
}) => {
  await openPage(page);
  await nameClasses(page, ["<b>", "=1+1", '"""']);
  await fromFileMenu(page, "Worksheets");
  await page.getByRole("dialog").getByRole("button", { name: "Neighbours" }).click();
  const key = page.locator("dialog .worksheet.key");
  await expect(key).toContainText("Nearest neighbours");
  const [qx, qy] = await givenValues(key, "New example");
  const rows = await cellsOf(key.locator("table"));
  expect(new Set(rows.map((row) => row[2].trim()))).toEqual(new Set(["<b>", "=1+1", '"""']));
  for (const [x, y, , distance] of rows) {
    expect(number(distance)).toBeCloseTo(Math.hypot(number(x) - qx, number(y) - qy), 3);
  }
  const ranked = rows.toSorted((a, b) => number(a[4]) - number(b[4]));
  const distances = ranked.map((row) => number(row[3]));
  expect(distances).toEqual(distances.toSorted((a, b) => a - b));
  const [first, second, third] = ranked.map((row) => row[2].trim());
  await expect(key.locator(".blank").last()).toHaveText(second === third ? second : first);
  expect(await printedPages(page)).toBe(2);
});
