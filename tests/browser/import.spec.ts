import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { button, data, drop, openBoard, select, sheetRow } from "./table-page";

const preview = (page: Page) => page.getByRole("dialog");
const useOf = (page: Page, line: number) => select(page, `Use of line ${line}`);
const choose = (page: Page, name: string, buffer: Buffer) =>
  data(page).locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });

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
  await choose(page, "big.csv", buffer);
  await button(page, "Cancel").click();
  await expect(data(page)).toContainText("150 rows");
  await choose(page, "big.csv", buffer);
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

test("the preview says why lines are left out, and any line can change its use", async ({
  page,
}) => {
  await openBoard(page);
  const lines = [
    "Marks",
    "term;one;one",
    "who;a;b",
    "Al;cm;kg",
    "Bo;1;2",
    "Cy;3;5",
    "Di;2;3",
    "Total;6;10",
  ];
  await drop(page, "marks.csv", lines.join("\n"));
  await expect(preview(page)).toContainText(
    "Left out: title (line 1 and 1 more), units or types (line 4), total (line 8).",
  );
  await useOf(page, 4).selectOption("Data");
  await useOf(page, 2).selectOption("Names");
  await useOf(page, 6).selectOption("Left out");
  await expect(select(page, "Kind of one b")).toHaveValue("number");
  await expect(preview(page)).toContainText("In “one a”, one cell is not a number: “cm” (line 4).");
  await expect(page.getByRole("row", { name: /your choice/ })).toContainText("Cy 3 5");
  await useOf(page, 2).selectOption("Left out");
  await expect(select(page, "Kind of b")).toBeVisible();
  await button(page, "Use this table").click();
  await expect(data(page).getByRole("button", { name: /^marks\.csv/ })).toBeVisible();
});

test("a line far down a long file can be reached and left out", async ({ page }) => {
  await openBoard(page);
  const rows = Array.from({ length: 900 }, (_, at) => `${at % 17},${"ab"[at % 2]}`);
  await drop(page, "long.csv", ["x,sort", ...rows].join("\n"));
  await button(page, /891 more lines/).click();
  await expect(useOf(page, 10)).toBeFocused();
  await page.getByRole("textbox", { name: "Go to line" }).pressSequentially("640");
  await page.keyboard.press("Enter");
  await expect(useOf(page, 640)).toBeInViewport();
  await useOf(page, 640).selectOption("Left out");
  await expect(preview(page)).toContainText("899 rows");
});

test("garbled letters are mended by choosing the encoding", async ({ page }) => {
  await openBoard(page);
  await choose(page, "mac.csv", Buffer.from("cl\x8e;n\nf\x90te;1\nth\x8e;2\n", "latin1"));
  await select(page, "Encoding").selectOption("UTF-8");
  await expect(preview(page)).toContainText("Line 1 is not valid UTF-8");
  await select(page, "Encoding").selectOption("Western (Mac)");
  await expect(page.getByRole("cell", { name: "fête" })).toBeVisible();
});

test("saved work opens as work, dropped or chosen as a table", async ({ page }) => {
  const saved = await readFile(new URL("../fixtures/v1/sketch.json", import.meta.url));
  const opened = page.getByRole("tab", { name: "Sketch", selected: true });
  await openBoard(page);
  await drop(page, "mine.ardoise.json", saved.toString());
  await expect(opened).toBeVisible();
  await page.getByRole("tab", { name: "Table" }).click();
  await choose(page, "mine.ardoise.json", saved);
  await expect(opened).toBeVisible();
  await drop(page, "news.html", "<!doctype html><p>No work here");
  await expect(page.getByRole("alert")).toContainText("no Ardoise work inside");
  await expect(preview(page)).toHaveCount(0);
});
