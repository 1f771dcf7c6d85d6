import { gzipSync } from "node:zlib";
import { expect, test } from "./fixtures";
import { button, counter, openPage, savedAtStep } from "./page";

const images = (page) => page.getByRole("tab", { name: "Images" });
const pad = (page) => page.getByRole("application", { name: "Drawing pad" });

test("the first load is at most 1.2 MB gzipped", async ({ page, context }) => {
  const addresses = new Set<string>();
  context.on("request", (request) => addresses.add(request.url()));
  await openPage(page, "./?lang=fr"); // Its sentences are the longer.
  await page.waitForLoadState("networkidle");
  let bytes = 0;
  for (const address of [...addresses].filter((address) => address.startsWith("http"))) {
    bytes += gzipSync(await (await page.request.get(address)).body()).length;
  }
  console.log(`First load: ${bytes} bytes gzipped`);
  expect([...addresses].some((address) => address.includes("packed_ardoise-"))).toBe(true);
  expect(bytes).toBeLessThanOrEqual(1_200_000);
});

test("after the first touch, the other boards need no connection", async ({ page, context }) => {
  await openPage(page);
  const waiting = new Set();
  context.on("request", (request) => waiting.add(request));
  context.on("requestfinished", (request) => waiting.delete(request));
  const arrivals = ["digits", "breast_cancer", "texts", "others"].map((name) =>
    context.waitForEvent("requestfinished", (request) => request.url().includes(name)),
  );
  await button(page, "Step").click();
  await Promise.all(arrivals);
  await expect.poll(() => waiting.size).toBe(0);
  await context.route("**/assets/*", (route) => route.abort());
  await images(page).click();
  await expect(pad(page)).toBeVisible();
});

test("code that cannot be fetched is named, and a reload brings it", async ({
  page,
  context,
  consoleErrors,
}) => {
  await context.route("**/others*", (route) => route.abort());
  await openPage(page);
  await images(page).click();
  await expect(page.getByText("Part of the page could not be fetched")).toBeVisible();
  expect(consoleErrors.splice(0).join()).toContain("ERR_FAILED");
  await context.unrouteAll();
  await page.reload();
  await images(page).click();
  await expect(pad(page)).toBeVisible();
});

test("data that cannot be fetched is named, and comes on a later try", async ({
  page,
  context,
}) => {
  await context.route("**/*digits*", (route) =>
    route.fulfill({ contentType: "text/html", body: "Log in" }),
  );
  await openPage(page);
  await images(page).click();
  await expect(page.getByText("This data set could not be fetched")).toBeVisible();
  await context.unrouteAll();
  await images(page).click();
  await expect(pad(page)).toBeVisible();
  await button(page, "Step").click();
  await savedAtStep(page, 1);
  await page.reload();
  await expect(pad(page)).toBeVisible();
  await expect(counter(page)).toContainText("step 1 ");
});
