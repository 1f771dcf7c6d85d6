import type { Page } from "@playwright/test";
import { init, Playground } from "../../lib/node.js";
import { savedWork } from "./classroom";
import { expect, test } from "./fixtures";
import { openFile } from "./my-work";
import { button, counter, openPage, shelf, tally } from "./page";
import { data, drop, select } from "./table-page";

/** Opens 2-256-256-3 on 5,000 points, and returns it too. */
async function openWide(page: Page) {
  await init();
  const playground = new Playground();
  const sampling = { ...playground.view("planeScene")?.sampling, count: 5000 };
  playground.apply({ board: { plane: { sampling } } } as never);
  playground.apply("addLayer");
  for (const layer of [0, 1]) playground.apply({ resizeLayer: { layer, size: 256 } });
  playground.apply({ setTraining: { rate: 0.001, optimiser: "adam" } });
  await openPage(page);
  await openFile(page, { name: "wide.json", buffer: Buffer.from(playground.save()) });
  await expect(tally(page, "train")).toContainText(/of \d,\d{3}/);
  return playground;
}

const trainerOf = (document: string) => JSON.parse(document).works[0].run.learner.trainer;

test("long epochs show their progress, stop at Cancel, are saved, and are undone", async ({
  page,
}) => {
  const playground = await openWide(page);
  for (let epoch = 0; epoch < 20; epoch++) await page.keyboard.press("e");
  await expect(page.getByRole("progressbar", { name: /^On the way to step/ })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.locator(".trip")).toHaveCount(0);

  const step = Number((await counter(page).locator("b").first().innerText()).replace(/\D/g, ""));
  expect(step).toBeGreaterThan(0);
  const stored = async () =>
    (await shelf(page)).map(trainerOf).find(({ progress }) => progress.step === step);
  await expect.poll(async () => (await stored()) !== undefined).toBe(true);
  playground.step(step);
  expect(JSON.stringify(await stored()) === JSON.stringify(trainerOf(playground.save()))).toBe(
    true,
  );

  await button(page, "Undo").click();
  await expect(counter(page)).toContainText("step 0 ");
});

const WIDE_TABLE = [
  [..."abcdefghijkl"].join(),
  ...Array.from({ length: 90_000 }, (_, row) =>
    Array.from({ length: 12 }, (_, column) => (row * (column + 3)) % (97 - 8 * column)).join(),
  ),
].join("\n");

test("an edit of a large table is prepared in slices, and Undo at any moment takes it back", async ({
  page,
}) => {
  await openPage(page);
  await drop(page, "large.csv", WIDE_TABLE);
  await button(page, "Use this table").click();
  await expect(data(page)).toContainText("90,000 rows");
  const target = select(page, "Predict");
  const predicted = page.getByRole("button", { name: /^Neuron a\b/ });
  await target.selectOption({ label: "a" });
  await expect(predicted).toBeVisible();

  await target.selectOption({ label: "b" });
  await page.keyboard.press("Control+z");
  await expect(target).toHaveValue("0");
  const { works } = await savedWork(page);
  const { columns } = works.at(-1).run.board.table.plan;
  expect(columns.map(({ role }) => role).slice(0, 2)).toEqual(["target", "input"]);
});
