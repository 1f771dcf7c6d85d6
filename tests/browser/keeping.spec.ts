// Nothing that a pupil made is lost: not by a ready set, a rewind, or the browser's storage.
import type { Page } from "@playwright/test";
import { init, Playground } from "ardoise";
import { draws } from "../random/draws.mjs";
import { downloaded, fromFileMenu } from "./classroom";
import { expect, test } from "./fixtures";
import { drawDots, expectDots, fillStorage, myWork, reopen, showMyWork, works } from "./my-work";
import {
  button,
  chooseData,
  counter,
  openPage,
  regions,
  savedAtStep,
  shelf,
  shelfById,
  stroke,
} from "./page";
import { drop } from "./table-page";

const KEPT = "Kept before it was replaced";
const question = (page: Page) => page.getByRole("dialog", { name: "This work cannot be kept" });

async function drawOnBlank(page: Page, count: number) {
  await openPage(page);
  await chooseData(page, "Blank");
  await drawDots(page, count);
}

test("a ready set keeps the drawing first, once, even if it is the same set", async ({ page }) => {
  await drawOnBlank(page, 3);
  await chooseData(page, "Blank");
  await expect(page.getByText("What you had made is kept in My work")).toBeVisible();
  await button(page, "Undo").click();
  await expectDots(page, 3);
  await chooseData(page, "Moons");
  await chooseData(page, "Circle");
  await expect.poll(async () => (await shelf(page)).join()).toContain('"circle"');
  await page.reload();
  await reopen(page, KEPT);
  await expectDots(page, 3);
  expect(await shelf(page)).toHaveLength(2);
});

test("a typed truth table and an opened file outlive each other", async ({ page }) => {
  await openPage(page);
  await page.getByRole("tab", { name: "Table" }).click();
  await button(page, "Iris").click();
  await button(page, "Truth table").click();
  await button(page, "Add an input bit").click();
  await drop(page, "fruit.csv", "size,kind\n1,plum\n2,plum\n8,pear\n9,pear\n");
  await page.getByRole("dialog").locator("button.primary").click();
  await button(page, "fruit").click();
  await button(page, "Truth table").click();
  await showMyWork(page);
  await expect(works(page, KEPT)).toHaveText([/fruit/, /Truth table/]);
  await works(page, KEPT).last().getByRole("button", { name: /^Open/ }).click();
  await expect(page.getByRole("table", { name: "Truth table" }).locator("tbody tr")).toHaveCount(8);
});

test("with storage full, replacing or leaving work asks first, and offers a file", async ({
  page,
}) => {
  await init();
  await page.addInitScript(fillStorage);
  await drawOnBlank(page, 2);
  const openLesson = async () => {
    await button(page, "Lessons").click();
    await page.locator(".lesson-card").first().click();
  };
  const chooseMoons = async () => {
    await button(page, /Ready data$/).click();
    await button(page, "Moons").click();
  };
  for (const replace of [chooseMoons, openLesson]) {
    await replace();
    await question(page).getByRole("button", { name: "Cancel" }).click();
    await expect(question(page)).toHaveCount(0);
    await page.keyboard.press("Escape");
    await expectDots(page, 2);
    await expect(page.getByText("This browser is not keeping your work")).toBeVisible();
  }
  await openLesson();
  const file = await downloaded(page, () => button(page, "Save as a file and go on").click());
  expect(Playground.load(String(file.buffer)).view("dataSummary").counts).toEqual([2, 0, 0]);
  await expect(page.locator(".choices")).toBeVisible();
});

test("a connection that the browser closed is opened again", async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      queueMicrotask(() => this.close());
      return transaction.apply(this, args);
    };
  });
  await openPage(page);
  for (const step of [1, 2, 3]) {
    await button(page, "Step").click();
    await savedAtStep(page, step);
  }
  await expect(page.getByText("not keeping your work")).toHaveCount(0);
});

test("an edit writes its own board, and not the large table on another", async ({ page }) => {
  await openPage(page);
  const rows = Array.from({ length: 30_000 }, (_, row) => `${row % 977},${row % 31},k${row % 2}`);
  await drop(page, "large.csv", ["a,b,kind", ...rows].join("\n"));
  await page.getByRole("dialog").locator("button.primary").click();
  await expect(button(page, "large")).toBeVisible();
  await page.getByRole("tab", { name: "Plane" }).click();
  await expect.poll(async () => /"tab":"plane".*large/.test((await shelf(page)).join())).toBe(true);
  const lengths = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    const lengths: number[] = [];
    IDBObjectStore.prototype.put = function (value, key) {
      if (typeof value === "string") lengths.push(value.length);
      return put.call(this, value, key);
    };
    return lengths;
  });
  await button(page, "Step").click();
  await savedAtStep(page, 1);
  expect(Math.max(...(await lengths.jsonValue()))).toBeLessThan(10_000);
  await page.reload();
  await page.getByRole("tab", { name: "Table" }).click();
  await expect(page.getByText("30,000 rows")).toBeVisible();
});

test("a rewind says that it hides a drawing, and an edit there keeps it", async ({ page }) => {
  await drawOnBlank(page, 2);
  for (const _ of [1, 2]) await button(page, "Step").click();
  await stroke(regions(page), [0.5, 0.8]);
  await expectDots(page, 3);
  await page.keyboard.press("b");
  await expectDots(page, 2);
  await button(page, "Go to the latest step").click();
  await expectDots(page, 3);
  await expect(page.getByText("Rewound:")).toHaveCount(0);

  await page.keyboard.press("b");
  await expect(page.getByText("Rewound:")).toBeVisible();
  await button(page, "Add a neuron").click();
  await expect(page.getByText("What you had made is kept")).toBeVisible();
  await reopen(page, KEPT);
  await expectDots(page, 3);
});

test("a new problem says that it starts afresh, and offers its own network", async ({ page }) => {
  const shape = page.locator(".network-shape");
  await openPage(page);
  await button(page, "Epoch").click();
  await chooseData(page, "Circle");
  await expect(page.getByText("A new problem, so new weights. Undo")).toBeVisible();
  await expect(counter(page)).toContainText("step 0 ");
  await button(page, "Undo").click();
  await expect(counter(page)).toContainText("step 168 ");

  await button(page, "Remove a neuron").click();
  await chooseData(page, "Spirals");
  await expect(shape).toHaveText("2 → 4 → 1");
  await button(page, "Use this set’s network").click();
  await expect(shape).toHaveText(/^2 → \d+ → \d+ → 1$/);
  await expect(page.getByText("A new problem")).toHaveCount(0);
});

test("whatever pupils do in turn, only the open work changes, and every dot can be found", async ({
  context,
}) => {
  test.slow();
  await init();
  const { pick, below } = draws(Number(process.env.ARDOISE_SEED ?? 1));
  let page = await context.newPage();
  await openPage(page);
  const openId = () => page.evaluate(() => sessionStorage["ardoise.work"] as string);
  // Opening My work waits for the save.
  const settled = async () => {
    await showMyWork(page);
    await page.keyboard.press("Escape");
    return shelfById(page);
  };
  const dotsIn = (documents: Record<string, string>) =>
    new Set(Object.values(documents).flatMap((text) => text.match(/{"x":[^{]*"drawn"/g) ?? []));
  const drawDot = () => stroke(regions(page), [0.05 + below(90) / 100, 0.05 + below(70) / 100]);
  const moves = {
    drawDot,
    drawAnother: drawDot,
    step: () => page.keyboard.press("s"),
    back: () => page.keyboard.press("b"),
    readySet: () => chooseData(page, pick(["Blank", "Moons", "Circle"])),
    reload: () => page.reload(),
    afresh: () => fromFileMenu(page, "Start afresh"),
    link: () => openPage(page, `./?lang=en#work=${new Playground().link(false)}`),
    async newVisit() {
      await page.close();
      page = await context.newPage();
      await openPage(page);
    },
    async openAndUndo() {
      await showMyWork(page);
      const others = myWork(page).locator("li[aria-current=false] .work-face");
      const count = await others.count();
      if (count === 0) return page.keyboard.press("Escape");
      await others.nth(below(count)).click();
      await expect(myWork(page)).toHaveCount(0);
      await page.keyboard.press("Control+z");
    },
  };
  let before = await settled();
  const everDrawn = new Set<string>();
  for (let turn = 0; turn < Number(process.env.ARDOISE_ACTIONS ?? 45); turn++) {
    const [name, move] = pick(Object.entries(moves));
    const id = await openId();
    await move();
    const after = await settled();
    const { [id]: _, ...others } = before;
    expect(after, `${name}, turn ${turn}`).toMatchObject(others);
    const found = dotsIn(after);
    expect(
      [...everDrawn].filter((dot) => !found.has(dot)),
      `${name}, turn ${turn}`,
    ).toEqual([]);
    for (const dot of found) everDrawn.add(dot);
    before = after;
  }
  expect(everDrawn.size).toBeGreaterThan(3);
});
