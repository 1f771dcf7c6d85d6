import { init, Playground } from "ardoise";
import { expect, test } from "./fixtures";
import { button, openPage, playUntil, tally } from "./page";

test("a truth table grows, is edited and is learnt", async ({ page }) => {
  await openPage(page);
  await page.getByRole("tab", { name: "Table" }).click();
  await button(page, "Iris").click();
  await button(page, "Truth table").click();
  const rows = page.getByRole("table", { name: "Truth table" }).locator("tbody tr");
  await expect(rows).toHaveCount(4);

  await button(page, "Add an input bit").click();
  await expect(rows).toHaveCount(8);
  await button(page, "Add an output bit").click();
  await expect(page.locator(".network-shape")).toHaveText("3 → 8 → 3");
  await button(page, "Target y₃ of row 6").click();
  await button(page, "Use row 6").click();
  await expect(page.locator(".input-neuron .badge")).toHaveText(["1.000", "0.000", "1.000"]);
  await expect(page.locator(".output-neuron .target b")).toHaveText(["0", "1", "1"]);

  await page.getByRole("checkbox", { name: "Keep row 1 for" }).click();
  await playUntil(page, () => expect(tally(page, "train")).toContainText("7 of 7"));
  await expect(tally(page, "test")).toContainText("of 1");
  await expect(rows.nth(5).getByRole("img")).toHaveAccessibleName("right");

  for (let bits = 4; bits <= 10; bits++) {
    await button(page, "Add an input bit").click();
    await expect(page.locator(".network-shape")).toContainText(`${bits} →`);
  }
  await page.locator(".rows-table").evaluate((table) => table.scrollTo(0, 1e6));
  await expect(button(page, "Target y₁ of row 1024")).toHaveText("1");
});

test("a document made with the package shows its rows and their answers", async ({ page }) => {
  await init();
  const playground = new Playground({
    data: { inputs: [[0.5, -3]], targets: [[1.25]] },
    network: { layers: [{ size: 1, activation: "identity", weights: [[2, 1]] }] },
  });
  await openPage(page);
  await button(page, "File").click();
  await page.locator("input[type=file]").setInputFiles({
    name: "rows.json",
    mimeType: "application/json",
    buffer: Buffer.from(playground.save()),
  });
  const cells = page.getByRole("table", { name: "Rows of numbers" }).locator("tbody td");
  await expect(cells).toHaveText(["", "0.5", "−3", "1.25", "−2.000", "", ""]);
});
