import type { Page } from "@playwright/test";
import { epochs, expectAccessible, exported, fromFileMenu, nameClasses } from "./classroom";
import { expect, test } from "./fixtures";
import { button, colourAt, counter, openPage, regions, tally, trainingError } from "./page";

const linesOf = (buffer: Buffer) => String(buffer).replace("\ufeff", "").trimEnd().split("\r\n");

async function chooseFile(page: Page, buffer: Buffer) {
  const chooser = page.waitForEvent("filechooser");
  await fromFileMenu(page, "Open a file");
  await (await chooser).setFiles({ name: "work.json", mimeType: "application/json", buffer });
}

test("a saved file opens as it was, and a cut one changes nothing", async ({ page }) => {
  await openPage(page);
  await epochs(page, 1);
  const { name, buffer } = await exported(page, "Save as a file");
  expect(name).toBe("ardoise-plane.ardoise.json");
  await fromFileMenu(page, "Start afresh");
  await expect(counter(page)).toContainText("step 0");

  await chooseFile(page, buffer.subarray(0, -50));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await expect(counter(page)).toContainText("step 0");
  await chooseFile(page, buffer);
  await expect(counter(page)).toContainText("step 168");
  await button(page, "File").click();
  await expectAccessible(page, ".file-menu");
});

test("tables agree with the screen, and class names stay text in every export", async ({
  page,
}) => {
  await openPage(page);
  await nameClasses(page, ["<b>", "=1+1", '"""']);
  await epochs(page, 3);
  const [head, ...examples] = linesOf((await exported(page, "Examples")).buffer);
  expect(head).toBe(
    '"x₁","x₂","class","part","answer","output (<b>)","output (=1+1)","output ("""""")"',
  );
  const training = examples.map((line) => line.split(",")).filter((it) => it[3] === '"train"');
  expect(new Set(training.map((it) => it[2]))).toEqual(new Set(['"<b>"', `"'=1+1"`, '""""""""']));
  const right = training.filter((it) => it[2] === it[4]);
  await expect(tally(page, "train")).toContainText(`${right.length} of ${training.length}`);

  const history = linesOf((await exported(page, "Error history")).buffer);
  expect(history[0]).toBe('"step","epoch","error (train)","error (test)"');
  const [step, , error] = (history.at(-1) as string).split(",");
  expect(step).toBe("504");
  await expect(trainingError(page)).toHaveText(Number(error).toFixed(3));

  for (const script of ["NumPy", "Keras"]) {
    const code = String((await exported(page, script)).buffer);
    expect(code).toContain(String.raw`CLASSES = ["<b>", "=1+1", "\"\"\""]`);
  }
  expect((await exported(page, "ONNX")).buffer.includes("Softmax")).toBe(true);
});

test("in French, tables and scripts have French words, and tables decimal commas", async ({
  page,
}) => {
  await openPage(page, "./?lang=fr");
  const [head, first] = linesOf((await exported(page, "Exemples")).buffer);
  expect(head).toMatch(/^"x₁";"x₂";"classe";"ensemble";"réponse";"sortie \(centre\)"/);
  expect(first).toMatch(/^-?\d,\d+;-?\d,\d+;"centre";"entraînement";/);
  for (const script of ["Script NumPy", "Script Keras", "Notebook"]) {
    const code = String((await exported(page, script)).buffer);
    expect(code).toContain("# W1[j][i] relie l’entrée i au neurone j");
    expect(code).not.toMatch(/\bthe\b/);
  }
});

/** The size of a PNG, how much of it is not white, and its colour at a pixel. */
const inspect = (page: Page, png: Buffer, spot = [0, 0]) =>
  page.evaluate(
    async ([base64, [x, y]]) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context?.drawImage(image, 0, 0);
      const pixels = context?.getImageData(0, 0, width, height).data ?? new Uint8ClampedArray();
      const inked = pixels.filter((value) => value < 200).length / pixels.length;
      return { width, inked, colour: [...pixels.slice(4 * (y * width + x)).slice(0, 4)] };
    },
    [png.toString("base64"), spot] as const,
  );

test("the map, the diagram and the curve are saved as pictures", async ({ page }) => {
  await openPage(page);
  await epochs(page, 3);
  const side = (await regions(page).boundingBox())?.width as number;
  const corner = [0.96, 0.04] as [number, number];
  const spot = corner.map((share) => Math.round(2 * (12 + share * side)));
  const map = await inspect(page, (await exported(page, "Map")).buffer, spot);
  for (const [channel, value] of (await colourAt(regions(page), corner)).entries()) {
    expect(Math.abs(map.colour[channel] - value)).toBeLessThan(6);
  }
  for (const name of ["Diagram", "Curve"]) {
    const { width, inked } = await inspect(page, (await exported(page, name)).buffer);
    expect(width).toBeGreaterThan(400);
    expect(inked).toBeGreaterThan(0.01);
  }
});
