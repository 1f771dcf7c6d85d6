import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { button, counter, field, openPage, regions, tally, trainingError } from "./page";
import { finger } from "./sketch-hands";

test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true });
test.beforeEach(({ page }) => openPage(page));

type Spot = [number, number];

/** A finger goes down at a spot of an element, in pixels, and moves by so many. */
async function drag(target: Locator, [x, y]: Spot, [dx, dy]: Spot) {
  const hand = await finger(target.page(), target);
  await hand.stroke(Array.from({ length: 9 }, (_, at) => [x + (dx * at) / 8, y + (dy * at) / 8]));
}

const numberIn = async (input: Locator) => Number(await input.getAttribute("aria-valuenow"));

/** On the link from x₁ to h₁, near h₁. */
const onFirstLink = (page: Page) =>
  page
    .locator(".links g path")
    .first()
    .evaluate((path: SVGPathElement): Spot => {
      const { x, y } = path.getPointAtLength(0.7 * path.getTotalLength());
      return [x, y];
    });

test("a tap selects a link without bringing up the keyboard", async ({ page }) => {
  const [x, y] = await onFirstLink(page);
  await page.locator(".links").tap({ position: { x, y } });
  await expect(page.locator(".strip-caption")).toContainText("x₁ → h₁");
  await expect(page.locator("input:focus")).toHaveCount(0);
});

test("a finger drags a link upwards, and a bias sideways", async ({ page }) => {
  const error = await trainingError(page).innerText();
  const weight = field(page, "Weight from x₁ to h₁");
  await button(page, "Neuron h₁").tap();
  const before = await numberIn(weight);
  // A tapped neuron is larger, and covers the end of its links until the next tap.
  await page.getByRole("heading", { name: "Network" }).tap();
  await page.keyboard.press("Escape");
  await drag(page.locator(".links"), await onFirstLink(page), [0, -50]);
  await expect.poll(() => numberIn(weight)).toBeCloseTo(before + 1, 1);
  await expect(trainingError(page)).not.toHaveText(error);
  await drag(field(page, "Bias of h₂"), [20, 20], [-60, 0]);
  await expect(field(page, "Bias of h₂")).toHaveValue("−0.600");
});

test("a finger moves a point, and the rewind slider", async ({ page }) => {
  await button(page, "Clear").tap();
  await regions(page).tap({ position: { x: 60, y: 60 } });
  await drag(regions(page), [64, 64], [150, 0]);
  await expect(tally(page, "train")).toContainText("of 1");
  await button(page, "Propagate").tap();
  await expect(page.locator(".ring")).toHaveAttribute("cx", /^21\d\./);
  for (let step = 0; step < 3; step++) await button(page, "Step").tap();
  await expect(counter(page)).toContainText("step 3");
  const slider = page.locator(".timeline input");
  const width = (await slider.boundingBox())?.width ?? 0;
  await drag(slider, [width - 8, 22], [-width, 0]);
  await expect(counter(page)).toContainText("step 0");
});

test("crowded layers are resized from their menus, and the confusion matrix enlarges", async ({
  page,
}) => {
  await button(page, "Add a layer").tap();
  await button(page, "tanh, activation of layer 2").tap();
  await button(page, "Add a neuron to layer 2").tap();
  await expect(page.locator(".network-shape")).toHaveText("2 → 5 → 6 → 3");
  await button(page, "Confusion").tap();
  await page.locator(".menu td button").first().tap();
  await expect(page.locator(".cell-examples button").first()).toBeVisible();
});

test("a button with no words gives its name, and holding it does not press it", async ({
  page,
}) => {
  const pin = button(page, "Pin");
  const box = await pin.boundingBox();
  const touchPoints = [{ x: Number(box?.x) + 20, y: Number(box?.y) + 20 }];
  const screen = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
  await expect(page.locator(".touch-name")).toHaveText(String(await pin.getAttribute("title")));
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchEnd",
    touchPoints: [],
    timestamp: timestamp + 1,
  });
  await expect(page.locator(".touch-name")).toHaveCount(0);
  await expect(page.locator(".pinned-run")).toHaveCount(0);
  await pin.tap();
  await expect(page.locator(".pinned-run")).toHaveCount(1);
});
