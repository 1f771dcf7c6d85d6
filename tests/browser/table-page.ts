// What the tests of the Table board and of its files share.
import type { Page } from "@playwright/test";
import { expect } from "./fixtures";

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
export const select = (page: Page, name: string | RegExp) =>
  page.getByRole("combobox", { name, exact: true });
export const data = (page: Page) => page.getByRole("region", { name: /^(Data|Données)$/ });
export const sheetRow = (page: Page, row: number) => page.locator(`tr[aria-rowindex="${row + 2}"]`);

export async function openBoard(page: Page, sample?: string) {
  await page.goto("./?lang=en");
  await page.getByRole("tab", { name: "Table" }).click();
  await expect(data(page)).toContainText("150 rows");
  if (!sample) return;
  await button(page, /choose another table/).click();
  await button(page, new RegExp(`^${sample}`)).click();
  await expect(button(page, `${sample}: choose another table`)).toBeVisible();
}

export async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** Sorted by class and numbered, as files from the web often are. */
export function fruit() {
  const row = (at: number) => {
    const [size, mass, kind] = at < 30 ? [2.1, 8, "cerise"] : [7.4, 150, "pomme"];
    const cells = [at + 1, size + (at % 7) / 10, mass + (at % 5) / 2];
    return `${cells.map((cell) => String(Number(cell.toFixed(1))).replace(".", ",")).join(";")};${kind}`;
  };
  return [
    "Récolte 2024",
    "",
    "n;diamètre;masse;fruit",
    ...Array.from({ length: 60 }, (_, at) => row(at)),
  ].join("\r\n");
}
