import { expect, test } from "./fixtures";
import { button } from "./page";
import { finger, line, type Point, padOf, within } from "./sketch-hands";
import { field, graph, neuron, open } from "./sketch-page";

test.describe("fingers, on a tablet held upright, whose page scrolls", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 768, height: 1024 } });

  test("two of them zoom and pan the paper alone, and leave no ink", async ({ page }) => {
    await open(page, "A step");
    const hand = await finger(page);
    const box = async () => (await graph(page).boundingBox()) ?? { width: 0, y: 0 };
    const { width } = await box();
    await hand.stroke(line([200, 40], [250, 40]), line([400, 40], [350, 40]));
    await expect.poll(async () => (await box()).width).toBeCloseTo(width / 2, 0);
    const { y } = await box();
    await hand.stroke(line([200, 300], [200, 240]), line([400, 300], [400, 240]));
    await expect.poll(async () => (await box()).y).toBeCloseTo(y - 60, -1);
    await expect(page.locator(".sketch-ink [data-id]")).toHaveCount(0);
    expect(await page.evaluate(() => [scrollY, visualViewport?.scale])).toEqual([0, 1]);
  });

  test("one of them picks a link, drags its weight, and rubs it out", async ({ page }) => {
    await open(page, "A step");
    const hand = await finger(page);
    const [x, y] = [await within(neuron(page, "x")), await within(neuron(page, "y"))];
    const beside: Point = [(x[0] + y[0]) / 2, y[1] + 12];
    await hand.tap(beside);
    await expect(field(page, "Weight from x to y")).toHaveValue("3.000");
    const grip = await within(field(page, "Weight from x to y"));
    await hand.stroke(line(grip, [grip[0], grip[1] - 60]));
    await expect(field(page, "Weight from x to y")).toHaveValue("3.600");
    await button(page, "Erase").tap();
    await hand.stroke(line([beside[0], y[1] + 60], [beside[0], y[1] - 60]));
    await expect(page.locator(".links [data-id]")).toHaveCount(0);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

for (const [width, height] of [
  [768, 1024],
  [390, 844],
]) {
  test.describe(`a touch screen ${width} wide`, () => {
    test.use({ hasTouch: true, isMobile: true, viewport: { width, height } });

    test("has a tall pad, takes a sliding tap, and covers no number", async ({ page }) => {
      await open(page, "Any curve");
      expect((await padOf(page).boundingBox())?.height).toBeGreaterThan(height * 0.45);
      const [x, y] = await within(neuron(page, "y"));
      await (await finger(page)).stroke(line([x, y], [x + 6, y + 3]));
      await expect(neuron(page, "y")).toHaveAttribute("aria-pressed", "true");
      await button(page, "Weights").tap();
      await expect(padOf(page).getByRole("spinbutton")).toHaveCount(16);
      const overlaps = await page.locator(".sketch-pad .weight").evaluateAll((numbers) => {
        const boxes = numbers.map((number) => number.getBoundingClientRect());
        const cross = (a: DOMRect, b: DOMRect) =>
          Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
        return boxes.filter((a, at) => boxes.slice(0, at).some((b) => cross(a, b))).length;
      });
      expect(overlaps).toBe(0);
      await expect(page.locator(".sketch-ink [data-id]")).toHaveCount(0);
    });
  });
}
