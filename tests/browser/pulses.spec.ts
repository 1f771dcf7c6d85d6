import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { button, counter, openPage, type } from "./page";

interface Frame {
  kind: string;
  x: number;
  radii: number[];
}

/** Presses a button, and returns each frame of its pulses and what was animated meanwhile. */
async function film(page: Page, name: string) {
  const recorder = await page.locator(".pulses path").evaluateHandle((path: SVGPathElement) => {
    const frames: Frame[] = [];
    const [lit, swollen] = [new Set<Element>(), new Map<Element, number>()];
    const done = new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => {
        const marks = path.getAttribute("d");
        if (!marks && frames.length > 0) return resolve(observer.disconnect());
        if (!marks) return;
        const { x, width } = path.getBBox();
        const radii = [...marks.matchAll(/M[^al]+[al]([\d.]+)/g)].map(([, size]) => Number(size));
        frames.push({ kind: path.classList.value, x: x + width / 2, radii });
        for (const animation of document.getAnimations()) {
          const effect = animation.effect as KeyframeEffect;
          const [target, [key]] = [effect.target as Element, effect.getKeyframes()];
          if (target.matches(".tile") && key.boxShadow) lit.add(target);
          if (!key.strokeWidth) continue;
          const usual = Number(target.getAttribute("stroke-width"));
          swollen.set(target, Math.sign(Number.parseFloat(String(key.strokeWidth)) - usual));
        }
      });
      observer.observe(path, { attributeFilter: ["d"] });
    });
    return { result: done.then(() => ({ frames, lit: lit.size, swells: [...swollen.values()] })) };
  });
  await button(page, name).click();
  return recorder.evaluate(({ result }) => result);
}

const places = (frames: Frame[]) => frames.map(({ x }) => x);
const rising = (values: number[]) => [...values].sort((a, b) => a - b);

test("the signal goes forward, the blame comes back, and links swell and thin", async ({
  page,
}) => {
  await openPage(page);
  await page.getByRole("slider", { name: "Speed" }).press("Home");
  const forward = await film(page, "Propagate");
  expect(new Set(forward.frames.map(({ kind }) => kind))).toEqual(new Set(["signal"]));
  expect(places(forward.frames)).toEqual(rising(places(forward.frames)));
  expect(new Set(forward.frames.map(({ radii }) => radii.length))).toEqual(new Set([10, 15]));
  expect(new Set(forward.frames[0].radii).size).toBe(10);
  expect([forward.lit, forward.swells]).toEqual([10, []]);

  const back = await film(page, "Learn");
  expect(new Set(back.frames.map(({ kind }) => kind))).toEqual(new Set(["blame"]));
  expect(places(back.frames)).toEqual(rising(places(back.frames)).reverse());
  expect(back.swells).toHaveLength(25);
  expect(new Set(back.swells)).toEqual(new Set([-1, 1]));

  await button(page, "Layer by layer").click();
  for (const links of [10, 15]) {
    const { frames } = await film(page, "Propagate");
    expect(new Set(frames.map(({ radii }) => radii.length))).toEqual(new Set([links]));
  }
});

test("the speed sets the pace, no click waits, and reduced motion has no pulses", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
      const animation = animate.call(this, frames, timing);
      if (this.matches(".tile"))
        document.body.dataset.glow = String(animation.effect?.getTiming().duration);
      return animation;
    };
  });
  await openPage(page);
  const glows = [];
  for (const key of ["Home", "End"]) {
    await page.getByRole("slider", { name: "Speed" }).press(key);
    await film(page, "Propagate");
    glows.push(Number(await page.locator("body").getAttribute("data-glow")));
  }
  expect(glows[0]).toBeGreaterThan(3 * glows[1]);

  for (let click = 0; click < 5; click++) await button(page, "Learn").click();
  await expect(counter(page)).toContainText("step 5 ");

  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".pulses [d]")).toHaveCount(0);
  await page.evaluate(() => delete document.body.dataset.glow);
  await button(page, "Learn").click();
  await expect(counter(page)).toContainText("step 6 ");
  await expect(page.locator(".links .move").first()).toBeAttached();
  expect(await page.locator("body").getAttribute("data-glow")).toBeNull();
});

test("the simple diagram hides its numbers, yet a bias is dragged or typed", async ({ page }) => {
  await openPage(page, "./?lang=en&view=simple");
  const neuron = page.locator(".hidden-neuron").first();
  const bias = neuron.getByRole("spinbutton");
  await expect(neuron.locator(".bias")).toHaveCSS("opacity", "0");
  const { x, y } = (await neuron.boundingBox()) ?? { x: 0, y: 0 };
  await page.mouse.move(x + 10, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 20, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => Number(await bias.inputValue())).toBeGreaterThan(0.1);
  await type(bias, "1.5");
  await expect(bias).toHaveValue("1.50");
  await neuron.locator(".tile").click();
  const weight = page.locator(".link-label input").first();
  await type(weight, "2");
  await expect(weight).toHaveValue("2.000");

  // A table's measurements are scaled, and would contradict the line under the panels.
  await page.getByRole("tab", { name: "Table" }).click();
  await expect(button(page, "Iris")).toBeVisible();
  await button(page, "Propagate").click();
  await expect(page.locator(".output-neuron .badge")).toHaveCount(3);
  await expect(page.locator(".input-neuron .badge")).toHaveCount(0);
});
