import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { expect, test } from "./fixtures";
import { button, colourAt, pixelsOf, regions, stroke } from "./page";

test("the minimal example draws, propagates and learns on the public package", async ({ page }) => {
  const server = createServer(sirv(".", { dev: true })).listen(0, "127.0.0.1");
  await once(server, "listening");
  page.once("close", () => server.close());
  const { port } = server.address() as AddressInfo;
  await page.goto(`http://127.0.0.1:${port}/examples/minimal.html`);
  const message = page.getByRole("status");
  await expect(message).toContainText("Draw a few points");

  for (const at of [0.2, 0.8]) await stroke(regions(page), [at, at]);
  await page.getByLabel("orange").check();
  for (const at of [0.2, 0.8]) await stroke(regions(page), [at, 1 - at]);
  const before = await pixelsOf(regions(page));
  await button(page, "Propagate").click();
  await expect(message).toContainText(/the output is 0\.\d\d/);
  expect(await pixelsOf(regions(page))).toBe(before);
  await button(page, "Learn").click();
  expect(await pixelsOf(regions(page))).not.toBe(before);

  for (const _ of [1, 2]) await button(page, "200 steps").click();
  await expect(message).toHaveText("4 of 4 points are right.");
  const isOrange = ([red, , blue]: number[]) => red > blue;
  expect(isOrange(await colourAt(regions(page), [0.25, 0.75]))).toBe(true);
  expect(isOrange(await colourAt(regions(page), [0.25, 0.25]))).toBe(false);
});
