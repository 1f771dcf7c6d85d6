// A number that is cut reads as another.
import type { Page } from "@playwright/test";
import { fromFileMenu } from "./classroom";
import { expect, test } from "./fixtures";
import { clippedTexts } from "./layout";
import { button, field, openPage, type } from "./page";

/** Numbers that overflow their field or their picture, or that lie on one another. */
const spoiltNumbers = (page: Page, within: string) =>
  page.locator(within).evaluateAll((roots) =>
    roots.flatMap((root) => {
      const fields = [...root.querySelectorAll<HTMLInputElement>("input.number")];
      const labels = [...root.querySelectorAll<SVGTextElement>("svg > text")];
      const isSpoilt = (label: SVGTextElement) => {
        const box = label.getBoundingClientRect();
        const frame = (label.ownerSVGElement as Element).getBoundingClientRect();
        const covers = (other: Element) => {
          const { left, right, top, bottom } = other.getBoundingClientRect();
          return (
            left < box.right && box.left < right && top + 3 < box.bottom && box.top + 3 < bottom
          );
        };
        const isOutside = box.left < frame.left - 1 || box.right > frame.right + 1;
        return isOutside || labels.some((other) => other !== label && covers(other));
      };
      return [
        ...fields
          .filter((input) => input.scrollWidth > input.clientWidth + 1)
          .map((it) => it.value),
        ...labels.filter(isSpoilt).map((label) => label.textContent),
      ];
    }),
  );

test.use({ viewport: { width: 1024, height: 768 } });

test("huge weights show whole in the diagram, the matrix, the landscape and the strip", async ({
  page,
}) => {
  await openPage(page);
  await type(field(page, "Bias of h₁"), "-123456.7");
  await button(page, "Landscape").click();
  await page.locator(".landscape-axes button").last().click();
  await type(field(page, "Bias of h₂"), "-98765.4");
  await expect(page.locator(".contour-map svg")).toHaveAccessibleName(/h₁.*h₂ = −98765/);
  const views = ".drawing, .matrix, .landscape, .strip";
  expect(await spoiltNumbers(page, views)).toEqual([]);
  for (const plot of [".contour-map", ".plot.slice"]) {
    const labels = await page.locator(`${plot} text`).allTextContents();
    expect(new Set(labels).size, String(labels)).toBe(labels.length);
  }
  await button(page, "Matrix").click();
  await expect(
    page.locator(".matrix").getByRole("spinbutton", { name: "Bias of h₁" }),
  ).toBeVisible();
  expect(await spoiltNumbers(page, views)).toEqual([]);
  for (const view of [".matrix", ".landscape"]) expect(await clippedTexts(page, view)).toEqual([]);
});

test("so do large values on a worksheet, and large counts in the confusion matrix", async ({
  page,
}) => {
  await openPage(page);
  await page.getByRole("tab", { name: "Table" }).click();
  const rows = Array.from({ length: 30_000 }, (_, at) =>
    [
      1_200_000 + ((at * 7919) % 900_000),
      -3_400_000 - ((at * 104_729) % 500_000),
      "abcdefghij"[at % 10],
    ].join(),
  );
  const buffer = Buffer.from(["debt,balance,class", ...rows].join("\n"));
  await page
    .locator("input[type=file][accept*=csv]")
    .setInputFiles({ name: "large.csv", mimeType: "text/csv", buffer });
  await page.locator("dialog button.primary").click();
  await expect(page.locator(".confusion.dense")).toBeVisible();
  await expect.poll(() => clippedTexts(page, ".confusion-box")).toEqual([]);
  await fromFileMenu(page, "Worksheets");
  await page.locator("dialog").getByRole("button", { name: "Neighbours" }).click();
  await expect(page.locator("svg.scatter").first()).toBeVisible();
  expect(await spoiltNumbers(page, "svg.scatter")).toEqual([]);
});
