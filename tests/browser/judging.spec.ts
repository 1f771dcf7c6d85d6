// The views that judge a network: the landscape, the ROC curve and the twenty starts.
import { exported, savedWork } from "./classroom";
import { expect, test } from "./fixtures";
import { button, chooseData, field, openPage, stroke, tally, type } from "./page";

test.beforeEach(({ page }) => openPage(page));

test("a click on the landscape moves both weights to that spot", async ({ page }) => {
  await button(page, "Landscape").click();
  const map = page.locator(".contour-map svg");
  const weights = async () =>
    [...((await map.getAttribute("aria-label")) ?? "").matchAll(/= (−?\d+\.\d+)/g)].map(
      ([, value]) => Number(value.replace("−", "-")),
    );
  for (const [across, down, way] of [
    [0.9, 0.05, 1],
    [0.2, 0.85, -1],
  ]) {
    const before = await weights();
    await stroke(map, [across, down]);
    await expect
      .poll(async () => (await weights()).map((value, at) => way * (value - before[at]) > 0.7))
      .toEqual([true, true]);
  }
});

test("the ROC curve and its dot are those of the positive class", async ({ page }) => {
  await chooseData(page, "Moons");
  await button(page, "Step").click();
  await button(page, "Ratios").click();
  const ratio = async (name: RegExp) =>
    Number.parseFloat(await page.getByRole("row", { name }).locator("b").innerText()) / 100;
  const drawn = () =>
    page.locator(".roc svg").evaluate((svg) => {
      const [frame, dot, curve] = [".frame", "circle", "polyline"].map(
        (part) => svg.querySelector(part) as SVGGeometryElement,
      );
      const [{ x, y, width, height }, spot] = [frame.getBBox(), dot.getBBox()];
      const centre = new DOMPoint(spot.x + spot.width / 2, spot.y + spot.height / 2);
      const rates = [(centre.x - x) / width, 1 - (centre.y - y) / height];
      return { rates, isOnCurve: curve.isPointInStroke(centre) };
    });
  for (const positive of ["0", "1"]) {
    await page.getByRole("combobox", { name: "Positive class" }).selectOption(positive);
    const rates = [1 - (await ratio(/^Specificity/)), await ratio(/^Recall/)];
    await expect
      .poll(drawn)
      .toEqual({ rates: rates.map((rate) => expect.closeTo(rate, 2)), isOnCurve: true });
  }
  await type(field(page, "Threshold"), "0.8");
  await page.keyboard.press("Escape");
  await expect(page.locator(".confusion-box")).toContainText("Threshold 0.8");
});

test("an activity that locks the settings locks the threshold", async ({ page }) => {
  await chooseData(page, "Moons");
  const activity = {
    title: "Locked",
    instructions: "",
    goal: [],
    hidden: [],
    locked: ["settings"],
  };
  const work = { ...(await savedWork(page)), activity };
  const buffer = Buffer.from(JSON.stringify(work));
  await page
    .locator("input[type=file][accept*=json]")
    .first()
    .setInputFiles({ name: "locked.json", mimeType: "application/json", buffer });
  await expect(page.locator(".panel.guide")).toContainText("Locked");
  await button(page, "Ratios").click();
  await expect(field(page, "Threshold")).toBeDisabled();
  await expect(page.getByRole("slider", { name: "Threshold" })).toBeDisabled();
});

test("slow starts are waited for, or said to be still improving", async ({ page }) => {
  await chooseData(page, "XOR");
  await type(field(page, "Size of layer 1"), "8");
  await type(field(page, "Learning rate"), "0.002");
  await button(page, "Restart").click();
  await button(page, "Try 20 starts").click();
  const verdict = page.locator(".starts [role=status]");
  await expect(verdict).toContainText("20 of 20 get every example right");
  await type(field(page, "Epochs"), "2");
  await button(page, "Train again").click();
  await expect(verdict).toContainText(/^\d of 20 .*(still improving|for now)/);
  await button(page, "Train longer").click();
  await expect(field(page, "Epochs")).toHaveValue("8");
});

test("exports hold the answers of the models on display", async ({ page }) => {
  await button(page, "Neighbours").click();
  const table = async () =>
    String((await exported(page, "Examples")).buffer)
      .trim()
      .split("\r\n")
      .map((line) => line.split(/,(?! )/));
  const [head, ...rows] = await table();
  expect(head[4]).toMatch(/^"answer \(neighbours\)"$/i);
  const tested = rows.filter((row) => row[3] === '"test"');
  const right = tested.filter((row) => row[2] === row[4]);
  await expect(tally(page, "test")).toContainText(`${right.length} of ${tested.length}`);
  expect(String((await exported(page, "NumPy")).buffer)).toMatch(/^"""Nearest neighbours/);

  await button(page, "Both").click();
  const [both, first] = await table();
  expect(both.filter((name) => name.startsWith('"answer')).join()).toMatch(/network.*neighbours/i);
  expect(first.slice(8)).toEqual(rows[0].slice(4));
});
