import type { Page } from "@playwright/test";
import { init, Playground } from "../../lib/node.js";
import { expect, test } from "./fixtures";
import { openFile } from "./my-work";
import { button, counter, openPage, shelf, tally } from "./page";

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
