import type { Page } from "@playwright/test";
import { openActivity, openSet, pad, tiles } from "./boards";
import { expect, test } from "./fixtures";
import { button, chooseData, field, openPage, regions, stroke, tally, type } from "./page";
import { circle, line, mouse, padOf, within } from "./sketch-hands";

const chosenClass = (page: Page) =>
  page.locator(":is(.class-chips, .class-bars) > [aria-pressed=true]");

async function rename(page: Page, label: string, name: string) {
  await page.getByLabel(label).selectText();
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
}

test("a double click on Add adds one image, and a white one can still be added", async ({
  page,
}) => {
  await openSet(page, "All 16 images");
  for (const [count, delay] of [
    [17, 0],
    [18, 120],
  ]) {
    await stroke(pad(page), [0.25, 0.25]);
    await expect(button(page, "Target y₂")).toHaveText("1");
    await page.locator(".add-image").dblclick({ delay });
    await button(page, "Step").click();
    await expect(tally(page, "train")).toContainText(`of ${count}`);
  }
  await button(page, "Clear").click();
  await page.locator(".add-image").click();
  await expect(tiles(page).first()).toHaveAccessibleName(/^Image 19 .*target 0 0/);
});

test("removing a class, and undoing that, keeps the chosen one", async ({ page }) => {
  await openSet(page, "Your symbols");
  for (const [tab, removed, kept] of [
    ["Images", "A", "B"],
    ["Plane", "centre", "ring"],
  ]) {
    await page.getByRole("tab", { name: tab }).click();
    await button(page, new RegExp(`^${kept}$`)).click();
    await button(page, "Rename").click();
    await button(page, `Remove class ${removed}`).click();
    await expect(page.getByLabel("Name of class 3")).toHaveCount(0);
    await expect(chosenClass(page)).toHaveText(kept);
    await button(page, "Undo").click();
    await expect(button(page, new RegExp(`^${removed}$`))).toBeVisible();
    await expect(chosenClass(page)).toHaveText(kept);
  }
});

test("a class cannot take another's name, in the words that the reader sees", async ({ page }) => {
  await openPage(page, "./?lang=fr");
  await button(page, "Renommer").click();
  await rename(page, "Nom de la classe 1", "anneau");
  await expect(page.getByText("Une autre classe porte déjà ce nom.")).toBeVisible();
  await expect(page.getByLabel("Nom de la classe 1")).toHaveValue("centre");

  await openSet(page, "Your symbols");
  await button(page, "Rename").click();
  await rename(page, "Name of class 1", "B ");
  await expect(page.getByText("Another class already has this name.")).toBeVisible();
});

test("options that cannot act are disabled, and bad shares are called so", async ({ page }) => {
  await openPage(page);
  await chooseData(page, "Blank");
  await button(page, "Fill").click();
  await stroke(regions(page), [0.5, 0.5]);
  await button(page, "Options").click();
  await expect(field(page, "Size")).toBeEnabled();
  await expect(field(page, "Noise")).toBeDisabled();
  await type(field(page, "Validation share"), "80");
  await expect(page.getByText(/^Test and validation together/)).toBeVisible();
});

test("with k above the count, the gallery counts no mistakes", async ({ page }) => {
  await openSet(page, "All 16 images");
  await button(page, "Neighbours").click();
  await button(page, "Wrong").click();
  await type(field(page, "Number of neighbours, k"), "17");
  await expect(button(page, "Wrong")).toHaveText("Wrong: — of 16");
  await expect(button(page, "Wrong")).toBeDisabled();
  await expect(tiles(page).first()).toHaveAccessibleName(/answer none$/);
  await expect(page.getByText("No mistake")).toHaveCount(0);
});

test("with the data locked, the one image cannot be drawn on", async ({ page }) => {
  const oneImage = { board: { images: { ready: "one-image" as const } } };
  await openActivity(page, [{ show: "images" }, oneImage], ["data"]);
  await stroke(pad(page), [0.25, 0.25]);
  await expect(button(page, "Clear")).toBeDisabled();
  await expect(button(page, "Target y₁")).toBeDisabled();
  await expect(page.locator(".pixel-values text")).toHaveText(["0", "1", "0", "1"]);
  await expect(page.getByText("locked in this activity")).toHaveCount(0);
});

for (const locked of ["layers", "data"] as const) {
  test(`a sketch whose ${locked} is locked offers the rest, and refuses nothing`, async ({
    page,
  }) => {
    const bump = { board: { sketch: { load: "bump" as const } } };
    await openActivity(page, [{ show: "sketch" }, bump], [locked]);
    const neurons = padOf(page).getByRole("button", { name: /^Neuron/ });
    const [canWire, graph] = [locked === "data", page.locator(".sketch-graph")];
    await expect(neurons).toHaveCount(4);
    await expect(button(page, "Add a sigmoid")).toBeEnabled({ enabled: canWire });
    await expect(button(page, "Add a graph")).toBeEnabled({ enabled: !canWire });
    await expect(button(page, "Ready-made")).toBeDisabled();

    await mouse(page).stroke(line(await within(graph, 0.2, 0.2), await within(graph, 0.4, 0.2)));
    await mouse(page).stroke(circle([60, 60]));
    await page.keyboard.press("r");
    await expect(neurons).toHaveCount(canWire ? 5 : 4);

    await button(page, "Neuron h₁,").press("Enter");
    await expect(page.getByLabel("Activation of h₁")).toBeEnabled({ enabled: canWire });
    await page.keyboard.press("Delete");
    await expect(neurons).toHaveCount(4);
    await expect(page.getByText("locked in this activity")).toHaveCount(0);
  });
}
