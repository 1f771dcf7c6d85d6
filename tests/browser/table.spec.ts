import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import axe from "axe-core";
import { expect, test } from "./fixtures";
import { field, shelf, switchToFrench, trainingError } from "./page";
import { button, data, drop, fruit, openBoard, select, sheetRow } from "./table-page";

async function type(page: Page, name: string, text: string) {
  const field = page.getByRole("spinbutton", { name, exact: true });
  await field.focus();
  await field.fill(text);
  await field.press("Enter");
}

async function train(page: Page, epochs: number) {
  for (let epoch = 0; epoch < epochs; epoch++) await page.keyboard.press("e");
  await expect(page.getByRole("main")).toContainText(new RegExp(`(epoch|époque) ${epochs}(?!\\d)`));
}

test("from dropping a semicolon, decimal-comma file to a prediction", async ({ page }) => {
  await page.goto("./?lang=fr");
  await expect(data(page)).toBeVisible();
  await drop(page, "fruits.csv", fruit());
  const preview = page.getByRole("dialog");
  await expect(preview).toContainText("60 lignes · 4 colonnes");
  await expect(preview).toContainText("Récolte 2024");
  await expect(select(page, "Séparateur")).toHaveValue("semicolon");
  await expect(select(page, "Décimales")).toHaveValue("comma");
  await button(page, "Utiliser ce tableau").click();
  await expect(data(page)).toContainText("60 lignes · 2 entrées");

  await button(page, "Préparer").click();
  await expect(button(page, "n Ignorée identifiant")).toBeVisible();
  await button(page, "Terminé").click();
  await train(page, 10);
  await button(page, "Les deux").click();
  await button(page, "Nouvelle ligne").click();
  for (const [size, mass, kind] of [
    ["7,5", "148,5", "pomme"],
    ["2,3", "9", "cerise"],
  ]) {
    await type(page, "diamètre", size);
    await type(page, "masse", mass);
    await expect(data(page).getByRole("group", { name: "Réseau" })).toContainText(kind);
    await expect(data(page).getByRole("group", { name: "Voisins" })).toContainText(kind);
  }

  await expect(async () => {
    await page.reload();
    await expect(button(page, /^fruits\.csv/)).toBeVisible({ timeout: 2000 });
  }).toPass();
});

test("pasted cells are prepared in the open, and download as shown", async ({ page }) => {
  await openBoard(page);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    const rows = ["10\tlow\t=a", "0\thigh\tb", "30\tlow\t=a", "20\thigh\tb", "50\tlow\tb"];
    clipboardData.setData("text/plain", ["sugar\tlevel\tclass", ...rows].join("\n"));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await button(page, "Use this table").click();
  await button(page, "Prepare").click();
  await select(page, "How rows are shared out").selectOption("file");
  await select(page, "Becomes").selectOption("min-max");
  await expect(page.getByText("x → x / 30")).toBeVisible();
  await page.getByRole("textbox", { name: "Also means missing" }).fill("0");
  await button(page, "Add").click();
  // The test row's 50 plays no part.
  await expect(page.getByText("x → (x − 10) / 20")).toBeVisible();
  await expect(sheetRow(page, 2)).toContainText("0.500");

  await button(page, /^level/).click();
  await expect(select(page, "Becomes")).toHaveValue("one-hot");
  await select(page, "Becomes").selectOption("ordered");
  await button(page, "Move low up").click();
  await expect(sheetRow(page, 2).getByRole("cell").nth(4)).toHaveText("1");

  async function downloaded(name: RegExp) {
    await button(page, "Download").click();
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    return (await readFile(await file.path(), "utf8")).split("\r\n");
  }
  const prepared = await downloaded(/^Prepared table/);
  expect([prepared[2], prepared[5]]).toEqual(['2,"train",0.5,1,1', '5,"test",2,0,1']);
  expect((await downloaded(/^Predictions/))[1]).toMatch(
    /^10,"low","'=a","train","('=a|b)",0\.\d+$/,
  );

  await button(page, /^class/).click();
  await button(page, "Ignored").click();
  await expect(page.getByRole("alert")).toContainText("at least one input column and one target");
});

test("any row goes through the diagram, and only a training row can be learnt", async ({
  page,
}) => {
  await openBoard(page);
  for (const part of ["train", "test"]) {
    await button(page, "Prepare").click();
    const row = page
      .getByRole("row")
      .filter({ has: page.locator(`.part.${part}`) })
      .first();
    const firstInput = await row.locator("td.made").first().innerText();
    await row.getByRole("button").click();
    await expect(page.getByRole("region", { name: "Network" })).toContainText(firstInput);
    await expect(data(page).locator("circle.ring")).toHaveCount(part === "train" ? 1 : 0);
    await button(page, "2 inputs held").click();
    await expect(data(page)).toContainText("Other inputs held at the chosen row: sepal length");
  }
});

test("a lesson's text and the error stay in sight while the data is prepared", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openBoard(page);
  await button(page, "Prepare").click();
  await button(page, "Lessons").click();
  await button(page, /13\. Prepare the data/).click();
  await expect(data(page)).toContainText("300 rows");
  await button(page, "Prepare").press("Enter");
  await expect(button(page, "Done")).toBeFocused();
  await expect(sheetRow(page, 1)).toBeVisible();
  // A trial click fails on whatever is covered.
  await page.locator(".guide").click({ trial: true });
  const before = await trainingError(page).innerText();
  await train(page, 1);
  await expect(trainingError(page)).not.toHaveText(before);
  await expect(trainingError(page)).toBeInViewport();
});

test("the inputs that a plot holds still are listed, and can be left out", async ({ page }) => {
  await openBoard(page);
  await button(page, "2 inputs held").click();
  await expect(data(page)).toContainText("typical values: sepal length 5.8 · sepal width 3");
  await button(page, "Learn from the plotted columns only").click();
  await expect(data(page)).toContainText("150 rows · 2 inputs");
});

test("a regression shows its errors in the target's units", async ({ page }) => {
  await openBoard(page, "Flats");
  await button(page, "Errors").click();
  await expect(page.getByRole("img", { name: "Predicted against actual" })).toBeVisible();
  const figure = async (name: string) =>
    Number((await data(page).locator("p", { hasText: name }).innerText()).replace(/\D/g, ""));
  await train(page, 20);
  expect(await figure("mean error")).toBeGreaterThan(5000);
  expect(await figure("mean error")).toBeLessThan((await figure("guessing the mean")) / 3);
});

test("the group that training lacks gets the errors", async ({ page }) => {
  await openBoard(page, "Biased screening");
  await button(page, "Errors").click();
  await train(page, 20);
  const wrong = async (group: string) =>
    Number((await page.getByRole("row", { name: group }).innerText()).match(/(\d+) of 50/)?.[1]);
  expect(await wrong("adult")).toBeLessThan(5);
  expect(await wrong("child")).toBeGreaterThan(12);
});

test("the panel and its windows pass axe", async ({ page }) => {
  // Contrast would otherwise be measured half-way through a button's change of colour.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openBoard(page, "Penguins");
  await page.evaluate(axe.source);
  const violations = (within: string) =>
    page.evaluate(async (within) => {
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(within);
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    }, within);
  for (const view of ["New row", "Errors", "Plot"]) {
    await button(page, view).click();
    expect(await violations(".table-panel")).toEqual([]);
  }
  await button(page, "Prepare").click();
  await expect(sheetRow(page, 1)).toBeVisible();
  expect(await violations(".table-panel")).toEqual([]);
  await button(page, "Done").click();
  await drop(page, "fruit.csv", fruit());
  await expect(button(page, "Use this table")).toBeEnabled();
  expect(await violations("dialog")).toEqual([]);
});

test("what is ignored is said, and a score stands beside that of a constant answer", async ({
  page,
}) => {
  await openBoard(page, "Penguins");
  // 122 of the 275 training rows and 30 of the 69 test rows.
  await expect(page.locator(".baseline")).toHaveText("Always “Adelie”: train 44% · test 43%");
  await button(page, "Both").click();
  await expect(page.locator(".comparison .baseline")).toContainText("test 43%");
  await expect(page.locator(".vote")).toContainText("scaled");
  await button(page, "Ignored: year").click();
  await expect(button(page, "Ignored")).toHaveAttribute("aria-pressed", "true");
});

test("a typed row keeps its gap and its columns through Prepare and a reload", async ({ page }) => {
  await openBoard(page, "Flats");
  await button(page, "New row").click();
  await field(page, "rooms").focus();
  await page.keyboard.type("2,500");
  await button(page, "Leave area (m²) missing").click();
  await select(page, "energy grade").selectOption("B");
  const isAsTyped = async () => {
    await expect(field(page, "rooms")).toHaveValue("2500");
    await expect(data(page)).toContainText("missing, read as 59.71");
    await expect(select(page, "energy grade")).toHaveValue("1");
  };
  await isAsTyped();
  await button(page, "Prepare").click();
  await button(page, /^district/).click();
  await button(page, "Ignored").click();
  await button(page, "Done").click();
  await expect(select(page, "district")).toBeHidden();
  await isAsTyped();
  await expect.poll(async () => (await shelf(page)).join()).toMatch(/"ignored".*"row":\[null,2500/);
  await page.reload();
  await button(page, "New row").click();
  await isAsTyped();
});

test("Both leaves the plot where it was", async ({ page }) => {
  await openBoard(page, "Wine");
  const held = async () => {
    await button(page, "11 inputs held").click();
    const text = await page.locator(".table-held").innerText();
    await page.keyboard.press("Escape");
    return text;
  };
  const before = await held();
  await button(page, "Both").click();
  await expect(page.locator(".vote")).toBeVisible();
  expect(await held()).toBe(before);
});

test("Prepare shows what the model on display reads, and cuts no number short", async ({
  page,
}) => {
  await openBoard(page);
  await drop(page, "towns.csv", "people,class\n12345678,a\n2345678,b\n-123456789012,a\n");
  await button(page, "Use this table").click();
  await button(page, "Neighbours").click();
  await button(page, "Prepare").click();
  const cells = (row: number) => sheetRow(page, row).locator("td:not(.spacer)");
  await expect(cells(2)).toHaveText(["2345678", "2345678", "b", "0", "1"]);
  await expect(cells(1).first()).toHaveText("12345678");
  await expect(cells(3).first()).toHaveText("≈−1.23e11");
  const isCut = (all: Element[]) => all.some((cell) => cell.scrollWidth > cell.clientWidth);
  expect(await page.locator(".table-sheet td").evaluateAll(isCut)).toBe(false);
  await button(page, "Network").click();
  await expect(cells(2).nth(1)).toHaveText("0.707");
});

test("French predictions have French words, and reopen as the same problem", async ({ page }) => {
  await openBoard(page, "Penguins");
  await select(page, "Predict").selectOption("sex");
  await expect(data(page)).toContainText("333 rows · 10 inputs");
  await switchToFrench(page);
  await button(page, "Les deux").click();
  await button(page, "Télécharger").click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, /^Prédictions/).click(),
  ]);
  const csv = await readFile(await file.path(), "utf8");
  expect(csv).toContain('"année";"ensemble";"sexe (réseau)";"confiance (réseau)";"sexe (voisins)"');
  expect(csv).not.toMatch(/male|train"|dropped/);
  await drop(page, "manchots.csv", csv);
  await button(page, "Utiliser ce tableau").click();
  await expect(data(page)).toContainText("ensemble (ajout d’Ardoise)");
  await expect(select(page, "Prédire").locator(":checked")).toHaveText("sexe");
  // The year is only ignored in the shipped table.
  await expect(data(page)).toContainText("333 lignes · 11 entrées");
});

test("a threshold and a penalty are named beside what they change", async ({ page }) => {
  await openBoard(page, "Fair screening");
  await expect(page.locator(".chart-caption")).toContainText("penalty not counted");
  await button(page, "New row").click();
  await button(page, /Ratios and threshold/).click();
  await type(page, "Threshold", "0.2");
  await expect(data(page).getByRole("group", { name: "Network" })).toContainText("threshold 0.2");
  await expect(page.locator(".accuracy")).toContainText("threshold 0.2");
});
