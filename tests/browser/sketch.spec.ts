import type { Page } from "@playwright/test";
import axe from "axe-core";
import { expect, test } from "./fixtures";
import { button, shelf } from "./page";
import {
  circle,
  finger,
  type Hand,
  line,
  mouse,
  type Point,
  padOf,
  traced,
  within,
} from "./sketch-hands";
import { field, graph, hint, neuron, neurons, open } from "./sketch-page";

async function type(page: Page, name: string, value: string) {
  await field(page, name).fill(value);
  await field(page, name).press("Enter");
}

/** The plotted curve, read off the screen: its height at each of `places`, all as shares of the frame. */
const heights = (page: Page, places: number[]) =>
  page.locator(".sketch-curve").evaluate((curve: SVGPolylineElement, places) => {
    const frame = curve.closest(".sketch-graph")?.getBoundingClientRect().height ?? 0;
    return places.map(
      (at) => 1 - curve.points[Math.round(at * (curve.points.length - 1))].y / frame,
    );
  }, places);

async function expectCurve(page: Page, shape: (at: number) => number, tolerance: number) {
  const places = [0.05, 0.2, 0.35, 0.5, 0.65, 0.8, 0.95];
  const gaps = async () =>
    (await heights(page, places)).map((y, i) => Math.abs(y - shape(places[i])));
  await expect
    .poll(async () => Math.max(...(await gaps())), { timeout: 20_000 })
    .toBeLessThan(tolerance);
}

/** A graph shows 0 to 1 in its middle four fifths, and inputs from −5 to 5. */
const plotted = (f: (x: number) => number) => (at: number) => 0.1 + 0.8 * f(10 * at - 5);
const sigmoid = (sum: number) => 1 / (1 + Math.exp(-sum));

const [X, H1, H2, Y]: Point[] = [
  [60, 150],
  [230, 80],
  [230, 220],
  [400, 150],
];

async function sketchTwoSigmoids(page: Page, hand: Hand) {
  for (const centre of [X, H1, H2, Y]) await hand.stroke(circle(centre));
  await expect(neurons(page)).toHaveCount(4);
  await hand.stroke(line([530, 45], [533, 255]));
  await hand.stroke(line([525, 253], [860, 250]));
  await expect(graph(page)).toBeVisible();
  for (const [from, to] of [
    [X, H1],
    [X, H2],
    [H1, Y],
    [H2, Y],
    [Y, [600, 150]],
  ] as Point[][]) {
    await hand.stroke(line(from, to));
  }
  await expect(button(page, /^Graph of y\(x\)/)).toBeVisible();
}

for (const [name, handOn] of Object.entries({ mouse, touch: finger })) {
  test.describe(`by ${name}`, () => {
    test.use({ hasTouch: name === "touch", viewport: { width: 1366, height: 768 } });

    test("a bump is sketched from two sigmoids", async ({ page }) => {
      await open(page);
      const hand = await handOn(page);
      await sketchTwoSigmoids(page, hand);
      await hand.tap(H1);
      await type(page, "Weight from x to h₁", "4");
      await type(page, "Bias of h₁", "6");
      await hand.tap(H2);
      await type(page, "Weight from x to h₂", "4");
      await type(page, "Bias of h₂", "−6");
      await hand.tap(Y);
      await page.getByLabel("Activation of y").selectOption("identity");
      await type(page, "Weight from h₂ to y", "0");
      await type(page, "Weight from h₁ to y", "1");
      await expectCurve(
        page,
        plotted((x) => sigmoid(4 * x + 6)),
        0.005,
      );

      // Ten pixels are a tenth, so this drags the weight from 0 to −1.
      const grip = await within(field(page, "Weight from h₂ to y"));
      await hand.stroke(line(grip, [grip[0] - 100, grip[1]]));
      await expectCurve(
        page,
        plotted((x) => sigmoid(4 * x + 6) - sigmoid(4 * x - 6)),
        0.005,
      );
    });

    test("a sketch is trained to a drawn curve", async ({ page }) => {
      await open(page);
      const hand = await handOn(page);
      await sketchTwoSigmoids(page, hand);
      const hill = (at: number) => 0.2 + 0.55 * Math.exp(-(((at - 0.55) / 0.2) ** 2));
      const [[left, top], [right, bottom]] = [
        await within(graph(page), 0, 0),
        await within(graph(page), 1, 1),
      ];
      await hand.stroke(
        traced(24, (at) => [
          left + 2 + (right - left - 4) * at,
          bottom - (bottom - top) * hill(at),
        ]),
      );
      await expect(page.locator(".sketch-targets polyline")).toBeVisible();
      await button(page, /^Propagate/).click();
      await expect(neuron(page, "y")).toHaveAccessibleName(/output/);
      await button(page, /^Learn/).click();
      await expect(padOf(page).getByText(/^δ/)).toHaveCount(3);
      await button(page, /^Play/).click();
      await expectCurve(page, hill, 0.04);
    });
  });
}

test("R reads a square at once, a scribble stays ink, and each is one undo", async ({ page }) => {
  await page.clock.install();
  await open(page);
  // With the clock stopped, the pen never rests.
  await page.clock.pauseAt(Date.now() + 60_000);
  await mouse(page).stroke([
    [100, 60],
    [102, 130],
    [170, 128],
  ]);
  await mouse(page).stroke([
    [104, 58],
    [168, 61],
    [171, 120],
  ]);
  await expect(neurons(page)).toHaveCount(0);
  await page.keyboard.press("r");
  await expect(neurons(page)).toHaveAccessibleName(/step/);
  await mouse(page).stroke(traced(9, (at) => [300 + 150 * at, 60 + 50 * ((9 * at) % 2)]));
  await page.keyboard.press("r");
  await expect(page.locator(".sketch-ink [data-id]")).toHaveCount(1);
  await expect(hint(page)).toContainText("stays as ink");
  await page.keyboard.press("Control+z");
  await expect(page.locator(".sketch-ink [data-id]")).toHaveCount(0);
  await expect(hint(page)).toContainText("Draw a second neuron");
  await expect(neurons(page)).toHaveCount(1);
  await page.keyboard.press("Control+z");
  await expect(neurons(page)).toHaveCount(0);
});

test("a pen held still is read, and the eraser rubs out what it crosses", async ({ page }) => {
  await open(page);
  const { x, y } = (await padOf(page).boundingBox()) ?? { x: 0, y: 0 };
  for (const [index, point] of circle([x + X[0], y + X[1]]).entries()) {
    await page.mouse.move(...point);
    if (index === 0) await page.mouse.down();
  }
  await expect(neurons(page)).toHaveCount(1);
  await page.mouse.up();
  await button(page, "Write").click();
  await mouse(page).stroke(circle(H1));
  await expect(page.locator(".sketch-ink [data-id]")).toHaveCount(1);
  await button(page, "Erase").click();
  await mouse(page).stroke(line(X, H1));
  await expect(padOf(page).getByText("Draw anywhere")).toBeVisible();
});

test("a loop is refused with the reason, and a link may skip a layer", async ({ page }) => {
  await open(page, "A bump");
  const [x, y] = [await within(neuron(page, "x")), await within(neuron(page, "y"))];
  await mouse(page).stroke(line(y, x));
  await expect(page.getByRole("alert")).toContainText("y → x → h₁ → y");
  await mouse(page).stroke(line(x, y));
  await page.keyboard.press("p");
  await type(page, "Weight from x to y", "0");
  await type(page, "Weight from h₂ to y", "0");
  await type(page, "Weight from h₁ to y", "0");
  await type(page, "Weight from x to y", "1/10");
  await type(page, "Bias of y", "0,5");
  await expectCurve(
    page,
    plotted((x) => x / 10 + 0.5),
    0.005,
  );
});

test("hovering shows a weight; things move, copy and go; a reload keeps them", async ({ page }) => {
  await open(page, "A step");
  const [x, y] = [await within(neuron(page, "x")), await within(neuron(page, "y"))];
  await expect(field(page, "Weight from x to y")).toBeHidden();
  await padOf(page).hover({ position: { x: (x[0] + y[0]) / 2, y: y[1] } });
  await expect(field(page, "Weight from x to y")).toHaveValue("3.000");

  await button(page, "Select").click();
  await mouse(page).stroke(line(y, [y[0], y[1] - 66]));
  await expect.poll(async () => y[1] - (await within(neuron(page, "y")))[1]).toBeCloseTo(66, -1);
  await button(page, "Duplicate").click();
  await expect(field(page, "Weight from x to y₂")).toHaveValue("3.000");
  await button(page, "Delete").click();
  await expect(neurons(page)).toHaveCount(2);
  await page.keyboard.press("Control+z");
  await expect(neurons(page)).toHaveCount(3);

  // The copy's link is the sixth thing on the paper.
  await expect.poll(async () => (await shelf(page)).join()).toContain('{"id":6,"from":1,"to":5');
  await page.reload();
  await expect(neurons(page)).toHaveCount(3);
  await expectCurve(
    page,
    plotted((x) => sigmoid(3 * x - 3)),
    0.005,
  );
});

test("the keyboard alone makes a heat map and gives it a target", async ({ page }) => {
  await open(page);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("n", "n", "n", "g");
  await expect(graph(page)).toBeVisible();
  const link = async (from: number, to: number) => {
    await neurons(page).nth(from).press("c");
    await (to < 0 ? button(page, /^Graph/) : neurons(page).nth(to)).press("Enter");
  };
  await link(0, 2);
  await link(1, 2);
  await link(2, -1);
  await expect(button(page, /^Graph of y\(x₁, x₂\)/)).toBeVisible();
  await expect(graph(page).locator("canvas")).toBeVisible();

  await neuron(page, "y").press("a");
  await expect(neuron(page, "y")).toHaveAccessibleName(/step/);
  await press("Tab");
  await expect(field(page, "Bias of y")).toBeFocused();
  await press("Tab", "ArrowUp");
  await expect(field(page, "Weight from x₁ to y")).toHaveValue("1.1");

  await button(page, /^Graph/).press("Enter");
  await button(page, /^Target/).press("Enter");
  await button(page, "Add the point").press("Enter");
  await expect(page.locator(".sketch-targets path")).toHaveCount(1);
  await expect(hint(page)).toContainText("Every target has the same value");
  await press("Escape", "f");
  await expect(neuron(page, "y")).toHaveAccessibleName(/output 1.000/);
});

test("circles, lines and arrows make the network in the order that they come", async ({ page }) => {
  await open(page);
  const hand = mouse(page);
  await hand.stroke(circle([80, 120]));
  await hand.stroke(line([130, 120], [250, 120]));
  await hand.stroke(circle([300, 120]));
  // An arrow whose head comes apart, before the neuron that it points at.
  await hand.stroke(line([350, 120], [470, 120]));
  await hand.stroke([
    [455, 108],
    [472, 120],
    [455, 132],
  ]);
  await hand.stroke(circle([520, 120]));
  await expect(page.locator(".links [data-id]")).toHaveCount(2);
  await expect(neuron(page, "h₁")).toBeVisible();
  await expect(page.locator(".sketch-ink [data-id]")).toHaveCount(0);
});

test("selecting never edits, and what is typed goes to the number of the selection", async ({
  page,
}) => {
  await open(page, "A step");
  const hand = mouse(page);
  const [x, y] = [await within(neuron(page, "x")), await within(neuron(page, "y"))];
  const [weight, points] = [
    field(page, "Weight from x to y"),
    page.locator(".sketch-targets circle"),
  ];
  const spot = await within(graph(page), 0.3, 0.3);
  await hand.tap(spot);
  await hand.tap(spot);
  await expect(page.locator(".sketch-readout")).toHaveText(/x [−-](2.0|1.9)\d → y 0.00/);
  await button(page, "Place points").click();
  await hand.tap(spot);
  await expect(points).toHaveCount(1);

  const onLink: Point = [x[0] + 42, x[1]];
  await hand.tap(onLink);
  await hand.stroke(line(onLink, [x[0] + 90, x[1] - 90]));
  await expect(page.locator(".sketch-ink [data-id]")).toHaveCount(1);
  await hand.tap(onLink);
  await expect(weight).toHaveValue("3.000");
  for (const key of ["Backspace", "-", "0", ".", "5", "Enter"]) await page.keyboard.press(key);
  await expect(weight).toHaveAttribute("aria-valuenow", "-0.5");
  expect(await within(neuron(page, "y"))).toEqual(y);

  await button(page, "Learn").click();
  await hand.tap(x);
  for (const key of ["2", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".sketch-neuron.is-input .badge")).toHaveText("2.000");

  await hand.tap(onLink);
  await page.keyboard.press("Delete");
  await expect(graph(page)).toContainText("The target is kept");
});

test("typed points fill the graph", async ({ page }) => {
  await open(page, "A tower");
  await button(page, /^Graph/).click();
  await button(page, /^Target/).click();
  await button(page, "Clear the target").click();
  await button(page, /^Target/).click();
  for (const value of ["0", "1"]) {
    await page.getByLabel("x₁ of the point").fill(value);
    await button(page, "Add the point").click();
  }
  const dots = page.locator(".sketch-targets path");
  await expect(dots).toHaveCount(2);
  expect((await within(dots.last()))[0] - (await within(dots.first()))[0]).toBeGreaterThan(150);
});

test.describe("the simple view", () => {
  test.use({ firstVisit: true });

  test("has few controls and no jargon, and pulses run on its wires", async ({ page }) => {
    async function expectPlain() {
      const controls = page.locator(":is(button, input, select):not(.sketch-pad *):visible");
      expect(await controls.count()).toBeLessThanOrEqual(30);
      await expect(page.locator(".sketch")).not.toContainText(/sigmoid|activation|identity|δ|\(x/i);
    }
    await open(page);
    await expectPlain();
    await button(page, "A tower").click();
    for (const step of ["Propagate", "Learn"]) {
      const pulses = page.waitForSelector(
        `.sketch-pad .pulses .${step === "Learn" ? "blame" : "signal"}[d]`,
      );
      await button(page, step).click();
      await pulses;
      await neuron(page, "y").click();
      await expectPlain();
    }
    await button(page, "What y answers").click();
    await expectPlain();
  });
});

test("axe finds nothing, on the blank paper or on a sketch", async ({ page }) => {
  await open(page);
  await page.evaluate(axe.source);
  const violations = () => page.evaluate("axe.run('.sketch').then((found) => found.violations)");
  expect(await violations()).toEqual([]);
  await button(page, "A tower").click();
  await neuron(page, "y").click();
  await page.waitForFunction(() => document.getAnimations().length === 0);
  expect(await violations()).toEqual([]);
});
