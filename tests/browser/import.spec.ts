import { expect, test } from "./fixtures";
import { button, data, drop, openBoard, sheetRow } from "./table-page";

test("a doubtful file names its line, offers a way on, and replaces nothing", async ({ page }) => {
  await openBoard(page);
  await drop(page, "short.csv", "a,b,c\n1,2,x\n3,4\n5,6,y\n7,8,x\n");
  await expect(page.getByRole("dialog")).toContainText("Line 3 has 2 cells instead of 3.");
  await expect(button(page, "Use this table")).toBeDisabled();
  await button(page, "Leave such lines out").click();
  await expect(page.getByRole("dialog")).toContainText("3 rows · 3 columns");
  await page.getByRole("switch", { name: "First row has the names" }).click();
  await expect(page.getByRole("dialog")).toContainText("4 rows · 3 columns");
  await button(page, "Cancel").click();
  await expect(data(page)).toContainText("150 rows");

  await drop(page, "rents.csv", "rent;area\n1.330;37\n904;26\n");
  await expect(page.getByRole("dialog")).toContainText("On line 2, “1.330”");
  await button(page, "comma (1,5)").click();
  await expect(page.getByRole("cell", { name: "1330" })).toBeVisible();
  await button(page, "Use this table").click();
  await expect(data(page)).toContainText("2 rows · 1 input");
  await button(page, "Undo").click();
  await expect(data(page)).toContainText("150 rows");
});

test("100,000 rows can be cancelled, opened, and scrolled to the last cell", async ({ page }) => {
  await openBoard(page);
  const line = (row: number) =>
    Array.from({ length: 20 }, (_, column) => (row * (column + 3)) % 997).join(",");
  const buffer = Buffer.from(Array.from({ length: 100_000 }, (_, row) => line(row)).join("\n"));
  const choose = () =>
    data(page)
      .locator("input[type=file]")
      .setInputFiles({ name: "big.csv", mimeType: "text/csv", buffer });
  await choose();
  await button(page, "Cancel").click();
  await expect(data(page)).toContainText("150 rows");
  await choose();
  await button(page, "Use this table").click({ timeout: 30_000 });
  await button(page, "Prepare").click({ timeout: 30_000 });
  await expect(sheetRow(page, 1)).toBeVisible({ timeout: 30_000 });
  const sheet = page.getByRole("region", { name: "Raw and prepared values" });
  await sheet.evaluate((sheet) => sheet.scrollTo(sheet.scrollWidth, sheet.scrollHeight));
  const last = String((99_999 * 22) % 997);
  await expect(
    sheetRow(page, 100_000).getByRole("cell", { name: last, exact: true }),
  ).toBeInViewport();
  expect(await sheet.getByRole("row").count()).toBeLessThan(80);
});
