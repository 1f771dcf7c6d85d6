// The heaviest work of each board, in the page.
import { Playground } from "../lib/node.js";
import { drag, press, printFrames, record, saved, withPage } from "./page.js";
import { rounded, verdict } from "./statistics.js";

async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

const shows = (page, selector, pattern) =>
  page.waitForFunction(
    ([selector, source]) => new RegExp(source).test(document.querySelector(selector)?.textContent),
    [selector, pattern.source],
  );

/** Milliseconds from dropping a file of 20 columns to its preview, then from there to the board. */
export async function openTable(page, rows) {
  const dataTransfer = await page.evaluateHandle((rows) => {
    const cells = (row) =>
      Array.from({ length: 19 }, (_, at) => (50 * Math.sin(row * (at + 1))).toFixed(2));
    const lines = Array.from({ length: rows }, (_, row) => `${cells(row)},${"abc"[row % 3]}`);
    const transfer = new DataTransfer();
    transfer.items.add(
      new File([`${[..."abcdefghijklmnopqrst"]}\n${lines.join("\n")}`], "big.csv"),
    );
    return transfer;
  }, rows);
  const count = new RegExp(`${rows.toLocaleString("en")} rows`);
  return [
    await timed(() =>
      page.dispatchEvent("main", "drop", { dataTransfer }).then(() => shows(page, "dialog", count)),
    ),
    await timed(() =>
      page
        .getByText("Use this table")
        .dispatchEvent("click")
        .then(() => shows(page, ".area-data", count)),
    ),
  ];
}

async function tables(browser) {
  for (const rows of [10_000, 100_000, 450_000]) {
    await withPage(browser, undefined, async (page) => {
      const [reading, opening] = await openTable(page, rows);
      const aim = rows === 100_000 ? verdict("1 s", reading + opening < 1000) : "";
      console.log(
        `  ${rounded(rows)} rows: ${rounded(reading)} ms to read, ${rounded(opening)} ms to open ${aim}`,
      );
      if (rows !== 100_000) return;
      await press(page, /^Prepare/);
      await page.locator(".table-sheet").hover();
      const scroll = async () => {
        for (let notch = 0; notch < 100; notch++) await page.mouse.wheel(0, 120);
      };
      printFrames("scrolling them", await record(page, scroll));
    });
  }
}

async function neighbours(browser) {
  const sampling = { ...new Playground().view("planeScene").sampling, count: 1250, noise: 0.2 };
  const document = saved(
    { board: { plane: { sampling } } },
    { board: { plane: { place: { at: [0, 2], value: 0 } } } },
    { setNeighbours: { k: 5 } },
    { setModel: "neighbours" },
  );
  await withPage(browser, document, async (page) => {
    await page.getByText("Points", { exact: true }).click();
    const { x, y, width } = await page.getByRole("img", { name: "Decision regions" }).boundingBox();
    const dragged = await record(page, () => drag(page, [x + width / 2, y + width / 6], width / 4));
    printFrames("dragging a point among 1,000 neighbours", dragged);
  });
}

async function digits(browser) {
  const playground = Playground.load(saved({ show: "images" }, { setModel: "neighbours" }));
  const scoring = await timed(() => {
    while (playground.view("survey", "neighbours"));
    playground.view("neighbourScores");
  });
  console.log(
    `  neighbours' scores on the digits, in Node: ${rounded(scoring)} ms ${verdict("100 ms", scoring < 100)}`,
  );
  await withPage(
    browser,
    saved({ show: "images" }, { setSpeed: null }, { show: "plane" }),
    async (page) => {
      await page.getByRole("tab", { name: "Images" }).click();
      await shows(page, ".area-data", /1,797/);
      const learning = await timed(() =>
        press(page, /^Play/).then(() =>
          shows(page, ".accuracy [data-part=test]", /^(9[6-9]|100)%/),
        ),
      );
      console.log(
        `  96% on held-out digits: ${rounded(learning)} ms ${verdict("95% in 2 s", learning < 2000)}`,
      );
    },
  );
}

export async function boards({ browser }) {
  console.log("\nBoards");
  for (const measure of [tables, neighbours, digits]) await measure(browser);
}
