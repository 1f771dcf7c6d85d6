import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { findChromium } from "../../scripts/steps/setup.js";
import { pad, tiles } from "./boards";
import { expect, test } from "./fixtures";
import { button, colourAt, openPage, shelf, tally } from "./page";

const folder = mkdtempSync(join(tmpdir(), "ardoise-photos-"));
const film = join(folder, "film.y4m");

/** Luma and the two chromas of a red, a green and a blue object. */
const OBJECTS = [
  [90, 100, 220],
  [140, 80, 60],
  [70, 210, 110],
];

/** What the fake camera plays from its next start: a disc that circles in a grainy grey room. */
function showObject(index: number) {
  const frames = Array.from({ length: 97 }, (_, frame) => {
    const centre = [48 + 16 * Math.cos(frame / 7), 36 + 14 * Math.sin(frame / 5)];
    const plane = (channel: number, step: number) =>
      Uint8Array.from({ length: (96 * 72) / step ** 2 }, (_, at) => {
        const [x, y] = [(at * step) % 96, Math.floor((at * step) / 96) * step];
        if (Math.hypot(x - centre[0], y - centre[1]) < 15) return OBJECTS[index][channel];
        return channel === 0 ? 120 + y + ((at * 31 + frame * 17) % 13) : 128;
      });
    return Buffer.concat([Buffer.from("FRAME\n"), plane(0, 1), plane(1, 2), plane(2, 2)]);
  });
  const header = Buffer.from("YUV4MPEG2 W96 H72 F30:1 Ip A1:1 C420jpeg\n");
  writeFileSync(film, Buffer.concat([header, ...frames]));
}

showObject(0);
test.use({
  permissions: ["camera"],
  launchOptions: {
    executablePath: findChromium(),
    args: ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${film}`],
  },
});

const advice = (page: Page) => page.locator(".photos-board .advice");
const verdict = (page: Page) => page.locator(".pad-verdict b");
const pickClass = (page: Page, index: number) => page.locator(`[data-class="${index}"]`).click();
const PHOTO = /[\w+/]{4096}/g;

async function openPhotos(page: Page) {
  await page.getByRole("tab", { name: "Images" }).click();
  await expect(pad(page)).toBeVisible();
  await button(page, /Ready data$/).click();
  await button(page, "Your photos").click();
  await expect(button(page, "Turn on the camera")).toBeVisible();
}

/** Notes every stream that the page is given, and hands it over once `window.gate` has settled. */
const watchCamera = (page: Page) =>
  page.addInitScript(() => {
    const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    const streams: MediaStream[] = [];
    Reflect.set(window, "cameras", () => streams.map(({ active }) => active));
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      await Reflect.get(window, "gate");
      streams.push(await ask(wanted));
      return streams[streams.length - 1];
    };
  });

const expectCameras = (page: Page, active: boolean[]) =>
  expect.poll(() => page.evaluate("cameras()")).toEqual(active);

async function turnOn(page: Page, object: number) {
  if (await button(page, "Turn off").isVisible()) await button(page, "Turn off").click();
  showObject(object);
  await button(page, "Turn on the camera").click();
  await expect(page.locator(".record")).toBeEnabled();
}

async function hold(page: Page, press: () => Promise<void>, release: () => Promise<void>) {
  await press();
  await expect(page.locator(".record")).toHaveText(/^(1[2-9]|[2-9]\d) photos/);
  await release();
  await expect(page.locator(".record")).toContainText("Hold to record");
}

async function sharedFile(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "As a file").click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

test("three objects are filmed, learnt and told live, and shared without their photos", async ({
  page,
}) => {
  test.slow();
  await openPage(page);
  await openPhotos(page);
  const { mouse, keyboard } = page;
  for (const object of [0, 1, 2]) {
    await turnOn(page, object);
    await pickClass(page, object);
    await page.locator(".record").hover();
    await hold(page, mouse.down.bind(mouse), mouse.up.bind(mouse));
  }
  await expect(advice(page)).toContainText(/record A, B,? and C once more/);
  await page.locator(".record").focus();
  await hold(
    page,
    () => keyboard.down(" "),
    () => keyboard.up(" "),
  );
  await button(page, "Play").click();
  for (const [object, name] of ["A", "B", "C"].entries()) {
    await turnOn(page, object);
    await expect(verdict(page)).toHaveText(name);
  }
  await expect(tally(page, "train")).toContainText("100%");
  await button(page, "Pause").click();
  await page.locator("[data-control=model]").getByRole("button").nth(1).click();
  await turnOn(page, 1);
  await expect(verdict(page)).toHaveText("B");
  await page.locator("[data-control=model]").getByRole("button").first().click();
  await expect.poll(async () => (await shelf(page)).join()).toMatch(PHOTO);
  expect((await shelf(page)).join()).not.toContain('"query":[');

  await button(page, "Share").click();
  const bare = await sharedFile(page);
  await page.getByLabel("Include the photos").check();
  const count = (await sharedFile(page)).match(PHOTO)?.length;
  expect(bare).not.toMatch(PHOTO);
  expect(bare).toContain(`"withheld":${count}`);
  await keyboard.press("Escape");
  await button(page, "Share").click();
  expect(await sharedFile(page)).toBe(bare);

  const link = await page.locator(".delivery input[readonly]").first().inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(advice(page)).toContainText(`The ${count} photos stayed with their owner`);
  await turnOn(page, 2);
  await expect(verdict(page)).toHaveText("C");
});

test("the camera is on only while it shows, and each trouble has its message", async ({ page }) => {
  await watchCamera(page);
  await openPage(page);
  await openPhotos(page);
  await turnOn(page, 0);
  await page.locator(".record").click();
  await expect(page.locator(".gallery")).toContainText("of 10");
  await tiles(page).first().click();
  await expectCameras(page, [false]);
  await turnOn(page, 0);
  await expectCameras(page, [false, true]);
  await page.evaluate(`Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange")); delete document.hidden`);
  await expectCameras(page, [false, false]);
  // Live frames left nothing to undo.
  await page.keyboard.press("Control+z");
  await expect(tiles(page)).toHaveCount(0);

  const images = page.getByRole("tab", { name: "Images" });
  await turnOn(page, 0);
  await page.getByRole("tab").first().click();
  await expectCameras(page, [false, false, false]);
  await images.click();
  await page.evaluate("void (window.gate = new Promise((allow) => { window.allow = allow }))");
  await button(page, "Turn on the camera").click();
  await page.getByRole("tab").first().click();
  await expect(page.locator(".viewfinder")).toHaveCount(0);
  await page.evaluate("allow()");
  await expectCameras(page, [false, false, false, false]);

  await images.click();
  const failing = (name: string) =>
    `navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "${name}"))`;
  for (const [browser, message] of [
    [failing("NotAllowedError"), "not allowed"],
    [failing("NotFoundError"), "No camera"],
    [failing("NotReadableError"), "any other program"],
    [
      `delete Navigator.prototype.mediaDevices, Object.defineProperty(window, "isSecureContext", { value: false })`,
      "https",
    ],
  ]) {
    await page.evaluate(`void (${browser})`);
    await button(page, "Turn on the camera").click();
    await expect(advice(page)).toContainText(message);
  }
});

/** Its left half is red, and its right half blue or, in a PNG, clear. */
const picture = async (page: Page, type: string, width = 60, height = 40) => {
  const address = await page.evaluate(
    ([type, width, height]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = canvas.getContext("2d") as CanvasRenderingContext2D;
      for (const [at, colour] of ["red", type === "png" ? "#0000" : "blue"].entries()) {
        context.fillStyle = colour;
        context.fillRect((at * width) / 2, 0, width / 2, height);
      }
      return canvas.toDataURL(`image/${type}`);
    },
    [type, width, height] as const,
  );
  return Buffer.from(address.split(",")[1], "base64");
};

/** An EXIF block whose one entry says to turn the picture clockwise. */
const TURNED = "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";

test("files come upright and on white, folders make classes, and bad ones are named", async ({
  page,
}) => {
  await openPage(page);
  await openPhotos(page);
  const [jpeg, png] = [await picture(page, "jpeg"), await picture(page, "png")];
  const turned = Buffer.concat([jpeg.subarray(0, 2), Buffer.from(TURNED, "hex"), jpeg.subarray(2)]);
  const wide = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9000" height="9000"/>');
  await page.locator(".photos-board input[multiple]").setInputFiles([
    { name: "1.jpg", mimeType: "image/jpeg", buffer: turned },
    { name: "2.png", mimeType: "image/png", buffer: png },
    { name: "cut.png", mimeType: "image/png", buffer: png.subarray(0, 20) },
    { name: "wide.svg", mimeType: "image/svg+xml", buffer: wide },
  ]);
  await expect(page.getByText("“cut.png” could not be read")).toBeVisible();
  await expect(page.getByText("“wide.svg” is too large")).toBeVisible();
  const seen = (tile: number, spot: [number, number]) => async () =>
    (await colourAt(tiles(page).nth(tile).locator("canvas"), spot)).map((it) =>
      Math.round(it / 255),
    );
  await expect.poll(seen(0, [0.8, 0.5])).toEqual([1, 1, 1, 1]);
  await expect.poll(seen(1, [0.8, 0.1])).toEqual([1, 0, 0, 1]);
  await expect.poll(seen(1, [0.2, 0.9])).toEqual([0, 0, 1, 1]);

  for (const name of ["cup", "pen"]) {
    mkdirSync(join(folder, "things", name), { recursive: true });
    writeFileSync(join(folder, "things", name, "one.jpg"), jpeg);
    writeFileSync(join(folder, "things", name, "Thumbs.db"), "no picture");
  }
  await page.locator("input[webkitdirectory]").setInputFiles(join(folder, "things"));
  await expect(page.locator(".class-bars .class-name")).toHaveText([/A/, /cup/, /pen/]);

  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "p.png", { type: "image/png" }));
    return transfer;
  }, Array.from(png));
  await page.locator('[data-class="2"]').dispatchEvent("drop", { dataTransfer });
  await expect(tiles(page).first()).toHaveAccessibleName(/^Image 5 .* target pen/);
  await dataTransfer.evaluate((clipboardData) =>
    dispatchEvent(new ClipboardEvent("paste", { clipboardData })),
  );
  await expect(tiles(page).first()).toHaveAccessibleName(/^Image 6 .* target A/);
});
