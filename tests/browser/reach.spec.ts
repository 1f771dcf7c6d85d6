// What stands between Ardoise and a class: addresses, faulty browsers, and the right to pass it on.
import { gunzipSync, gzipSync } from "node:zlib";
import type { BrowserContext } from "@playwright/test";
import { expectAccessible, fromFileMenu } from "./classroom";
import { expect, test } from "./fixtures";
import { button, counter, openPage } from "./page";

test("Share gives no QR code for an address that only this computer reaches", async ({ page }) => {
  await openPage(page);
  await button(page, "Share").click();
  const [address, link] = ["Address", "Link"].map((name) => page.getByRole("textbox", { name }));
  const local = [
    ...["0.0.0.0:8642", "http://0:8642", "localhost:8642", "http://a.localhost/", "127.1"],
    ...["[::]:8642", "http://[::1]/", "http://[::ffff:127.0.0.1]/"],
    ...["file://server/class/ardoise.html", "\\\\server\\class", "C:\\class\\ardoise.html"],
  ];
  const reachable = {
    "192.0.2.7:8642": "http://192.0.2.7:8642/#work=",
    "school.example/ai/?lang=fr": "https://school.example/ai/#work=",
    "https://me:secret@school.example": "https://school.example/#work=",
  };
  for (const [typed, start] of Object.entries(reachable)) {
    await address.fill(typed);
    await expect.poll(async () => (await link.inputValue()).slice(0, start.length)).toBe(start);
    await expect(page.locator("button.qr")).toBeVisible();
  }
  for (const typed of local) {
    await address.fill(typed);
    await expect(page.getByText("Other computers cannot reach"), typed).toBeVisible();
    await expect(link).toHaveAccessibleName("Link for this computer only");
    await expect(page.locator("button.qr")).toHaveCount(0);
  }
});

test("a page opened at 0.0.0.0 does not take that for a public address", async ({
  page,
  context,
  baseURL,
}) => {
  await context.route("http://0.0.0.0:8642/**", async (route) => {
    const url = new URL(new URL(route.request().url()).pathname, baseURL).href;
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await openPage(page, "http://0.0.0.0:8642/?lang=en");
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link for this computer only" })).toBeVisible();
  await expect(page.locator("button.qr")).toHaveCount(0);
});

/** Serves the engine with every `f32x4.sqrt` made `f32x4.abs`, as a faulty compiler might. */
const miscompile = (context: BrowserContext) =>
  context.route("**/packed_ardoise-*", async (route) => {
    const body = gunzipSync(await (await route.fetch()).body());
    const sqrt = Buffer.from([0xfd, 0xe3, 0x01]);
    for (let at = body.indexOf(sqrt); at >= 0; at = body.indexOf(sqrt, at)) body[at + 1] = 0xe0;
    await route.fulfill({ body: gzipSync(body) });
  });

test("a browser that computes wrongly is refused, in both languages", async ({ page, context }) => {
  await miscompile(context);
  await page.goto("./?lang=en");
  await expect(page.getByRole("alert")).toContainText("gets some calculations wrong");
  await page.goto("./?lang=fr");
  await expect(page.getByRole("alert")).toContainText("se trompe dans certains calculs");
  await expect(page.locator(".panels")).toHaveCount(0);
});

test("so is one that only goes wrong once it is busy", async ({ page }) => {
  await openPage(page);
  await button(page, "Play").click();
  await expect(counter(page)).not.toContainText("step 0 ");
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    // From here on, the check is answered by a method that says false.
    Worker.prototype.postMessage = function (message) {
      for (const call of message.frame?.calls ?? []) {
        if (call.method === "computesRightly")
          Object.assign(call, { method: "survey", args: ["network"] });
      }
      postMessage.call(this, message);
    };
  });
  await expect(page.getByRole("alert")).toContainText("gets some calculations wrong");
});

for (const address of ["./?lang=en", "./ardoise.html?lang=en"]) {
  test(`the licences can be read in ${address}`, async ({ page }) => {
    await openPage(page, address);
    await fromFileMenu(page, "Licences");
    await page.locator("summary", { hasText: /^Inter$/ }).click();
    await expect(page.getByText("The Inter Project Authors")).toBeVisible();
    await expectAccessible(page, "dialog");
  });
}
