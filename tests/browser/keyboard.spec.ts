import { expect, test } from "./fixtures";
import { button, openPage } from "./page";

test.beforeEach(({ page }) => openPage(page));

test("the gallery is one stop for Tab, and the arrows go through it", async ({ page }) => {
  await page.getByRole("tab", { name: "Images" }).click();
  await expect(page.locator(".image-tile").first()).toBeVisible();
  await button(page, "Wrong").press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(button(page, "Image 2 ")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Tab");
  await expect(page.locator(".network :focus")).toHaveCount(1);
  await page.keyboard.press("Shift+Tab");
  await expect(button(page, "Image 2 ")).toBeFocused();
});

test("the focus stays near a control that is disabled or removed", async ({ page }) => {
  await button(page, "Neuron h₅").press("Enter");
  await page.locator(".remove-neuron").press("Enter");
  await expect(page.locator(".drawing")).toBeFocused();
  await button(page, "Remove the last").press("Enter");
  await expect(page.locator(".network .panel-head .stepper")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(page, "Add a layer")).toBeFocused();
});

test("Tab goes through a sketch, whose numbers come and go", async ({ page }) => {
  await page.getByRole("tab", { name: "Sketch" }).click();
  await button(page, "A bump").press("Enter");
  await button(page, "Neuron x").focus();
  const output = button(page, "Neuron y");
  await expect(async () => {
    await page.keyboard.press("Tab");
    await expect(output).toBeFocused({ timeout: 50 });
  }).toPass({ intervals: [0], timeout: 15_000 });
});

test("Escape cancels what is typed in the matrix, and then leaves it", async ({ page }) => {
  await button(page, /matrix/i).press("Enter");
  const weight = page.locator(".matrix .weight input").first();
  await weight.fill("7");
  await weight.press("Escape");
  await expect(weight).not.toHaveValue("7");
  await weight.press("Escape");
  await expect(page.locator(".matrix")).toHaveCount(0);
  await expect(button(page, /matrix/i)).toBeFocused();
});
