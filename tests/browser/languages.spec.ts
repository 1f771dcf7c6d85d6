// Follows docs/translating.md: adds folders to a copy of locales/, builds, and reads the page.
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { build } from "vite";
import { expect, test } from "./fixtures";
import { button, field, openPage, type } from "./page";
import { drop } from "./table-page";

const ADDED = {
  "pl/training.json": { play: "Start", propagate: "" },
  "pl/shell.json": { language: "Język", parts: { train: "uczący" } },
  "pl/names.json": { ring: "pierścień" },
  "pl/glossary.json": { error: { term: "błąd" } },
  "pl/results.json": { error: "Błąd" },
  "pl/sheet.json": { inFiles: { set: "zbiór", confidence: "pewność" } },
  "pl/import.json": {
    size: "{rows, plural, one {# wiersz} few {# wiersze} many {# wierszy} other {# wiersza}}",
  },
  "pt-BR/training.json": { play: "Iniciar" },
  "oc/shell.json": { languageName: "Occitan (lengadocian)" },
};

let root: string;
let address: string;

test.beforeAll(async () => {
  root = mkdtempSync(join(tmpdir(), "ardoise-"));
  symlinkSync(resolve("www"), join(root, "www"), "junction");
  for (const name of ["index.html", "locales/en", "locales/fr"])
    cpSync(name, join(root, name), { recursive: true });
  for (const [name, messages] of Object.entries(ADDED)) {
    const path = join(root, "locales", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, JSON.stringify(messages));
  }
  await build({ root, configFile: resolve("vite.config.js"), mode: "one-file", logLevel: "error" });
  address = pathToFileURL(join(root, "dist", "ardoise.html")).href;
});

test.afterAll(() => rmSync(root, { recursive: true }));

async function preview(page: Page, name: string, rows: number) {
  const lines = Array.from({ length: rows }, (_, row) => `${row % 7};${"ab"[row % 2]}`);
  await drop(page, name, ["x;kind", ...lines].join("\n"));
  return page.getByRole("dialog");
}

test("a partial language is chosen in the menu, and has English in its gaps", async ({ page }) => {
  await openPage(page, `${address}?lang=en`);
  await button(page, "EN, Language").click();
  await expect(page.locator(".menu-item")).toContainText([
    "English",
    "Français",
    "Occitan (lengadocian)",
    "Polski",
    "Português (Brasil)",
  ]);
  await button(page, "Polski").click();
  await expect(button(page, "PL, Język")).toBeFocused();
  await expect(button(page, "Start")).toBeVisible();
  await expect(button(page, "Propagate")).toBeVisible();
  await expect(button(page, "pierścień")).toBeVisible();
  await expect(button(page, "outside")).toBeVisible();

  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "pl");
  await type(field(page, "Bias of h₂"), "1 250,5");
  await expect(field(page, "Bias of h₂")).toHaveValue(/^1250,5/);
  await page.getByRole("link", { name: "Błąd" }).first().click();
  await expect(page.getByRole("dialog")).toContainText(/błąd EN error\s*A number for/);
});

test("it has its own plurals and numbers, and leaves the user's text alone", async ({ page }) => {
  await openPage(page, `${address}?lang=pl`);
  await page.getByRole("tab", { name: "Table" }).click();
  const name = "{rows} <b> : 'x'.csv";
  for (const size of ["22 wiersze", "25 wierszy", "12 003 wiersze"]) {
    const dialog = await preview(page, name, Number(size.replace(/\D/g, "")));
    await expect(dialog).toContainText(size);
    expect(await dialog.getByRole("heading").first().textContent()).toBe(`Open ${name}`);
    await button(page, "Cancel").click();
  }
});

test("its downloads reopen without their answers as inputs", async ({ page }) => {
  await openPage(page, `${address}?lang=pl`);
  await page.getByRole("tab", { name: "Table" }).click();
  await button(page, "Prepare").click();
  await button(page, "Download").click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Predictions").click(),
  ]);
  await button(page, "Done").click();
  await drop(page, "again.csv", await readFile(await file.path(), "utf8"));
  await button(page, "Use this table").click();
  await expect(button(page, "again")).toBeVisible();
  await expect(page.getByText("150 rows · 4 inputs")).toBeVisible();
});

test.describe("on a Portuguese phone", () => {
  test.use({ locale: "pt-PT", hasTouch: true, viewport: { width: 390, height: 844 } });

  test("the nearest language is chosen, and the header is no larger", async ({ page }) => {
    await openPage(page);
    const withTwo = await page.locator(".header").boundingBox();
    await openPage(page, address);
    await expect(button(page, "Iniciar")).toBeVisible();
    expect(await page.locator(".header").boundingBox()).toEqual(withTwo);
    await expect(button(page, "PT, Language")).toBeInViewport({ ratio: 1 });
    await button(page, "PT, Language").tap();
    await expect(button(page, "Occitan")).toBeInViewport({ ratio: 1 });
  });
});
