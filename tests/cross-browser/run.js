// The main flows in each browser, hosted and from file://, with screenshots.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { serve, siteFolder } from "../../bin/serve.js";
import { init, Playground } from "../../lib/node.js";
import { DRIVERS } from "./drivers.js";
import { userOf } from "./user.js";

const SCREENSHOTS = join("test-results", "browsers");
const STEPS = 10_000;

/** A link whose Play stops after 10,000 steps, and the weights that Node reaches from it. */
function sameBitsProblem() {
  const playground = new Playground();
  const sampling = {
    count: 200,
    noise: 0.2,
    shares: { validation: 0, test: 0 },
    seed: 3,
    fresh: true,
  };
  for (const command of [
    { board: { plane: { sampling } } },
    { board: { plane: { extra: { extra: "sin-x1", on: true } } } },
    "addLayer",
    { setActivation: { layer: 1, activation: "sigmoid" } },
    { setTraining: { loss: "cross-entropy", optimiser: "adam", rate: 0.01 } },
    { setStop: { epochs: STEPS / sampling.count } },
    { setSpeed: null },
  ]) {
    playground.apply(command);
  }
  const link = playground.link(false);
  playground.step(STEPS);
  return { link, layers: playground.layers() };
}

const ring = (x, y, radius) =>
  Array.from({ length: 25 }, (_, at) => [
    x + radius[0] * Math.cos(at / 4),
    y + radius[1] * Math.sin(at / 4),
  ]);

/** Each flow starts where the last one ended. */
const FLOWS = {
  async "same-bits"({ click, see, until }, driver, problem) {
    await click("Play");
    await see(".counter", /step 10,000 /);
    await driver.evaluate(() => {
      // The file is read here instead of going to the browser's downloads.
      HTMLAnchorElement.prototype.click = () => {};
      const { createObjectURL } = URL;
      URL.createObjectURL = (file) => {
        URL.createObjectURL = createObjectURL;
        file.text().then((saved) => Object.assign(window, { saved }));
        return createObjectURL(file);
      };
    });
    await click("File");
    await click("Save");
    const saved = await until("the saved file", () => window.saved);
    assert.deepEqual(Playground.load(saved).layers(), problem.layers);
  },
  async plane({ click, draw, see }) {
    await draw(".regions", [0.1, 0.1]);
    await see(".accuracy", /of 201/);
    await click("Propagate");
    await click("Learn");
    await see(".counter", /step 10,001 /);
  },
  async neighbours({ click, see, until }) {
    await click("Both");
    await see("main", /nearest say/);
    await until("both maps", () => {
      const isPainted = (map) => map.getContext("2d").getImageData(1, 1, 1, 1).data[3] > 0;
      return [...document.querySelectorAll(".regions")].filter(isPainted).length === 2;
    });
  },
  async images({ click, draw, see }) {
    await click("Images");
    await see("main", /Draw a digit/);
    await click("Epoch");
    await draw("[aria-label='Drawing pad']", ...ring(0.5, 0.5, [0.2, 0.33]));
    await see(".accuracy", /[6-9]\d%/);
  },
  async table({ click, see }, driver) {
    await click("Table");
    await see("main", /150 rows/);
    await driver.evaluate(() => {
      const input = document.querySelector(".area-data input[type=file]");
      const files = new DataTransfer();
      files.items.add(
        new File(["taille;espèce\n1,5;a\n2,5;b\n1,25;a\n2,75;b\n1,4;a\n"], "mesures.csv"),
      );
      input.files = files.files;
      input.dispatchEvent(new Event("change"));
    });
    await click("Use this table");
    await see(".area-data", /5 rows/);
  },
  async sketch({ click, draw, until }) {
    await click("Sketch");
    await draw("[aria-label='Sketch pad']", ...ring(0.1, 0.2, [0.035, 0.09]));
    await until("a neuron", () => document.querySelector("[aria-label^=Neuron]") !== null);
  },
  async lessons({ click, see }) {
    await click("Lessons");
    await see("dialog", /XOR/);
  },
  async "my-work"({ click, see, until }, driver) {
    await driver.evaluate(() => document.querySelector("dialog").close());
    await click("My work");
    await see("dialog li", /Sketch.*Open now/);
    // The reload takes the list of errors with it.
    assert.deepEqual(await driver.evaluate(() => window.errors), []);
    await driver.evaluate(() => void setTimeout(() => location.reload()));
    await sleep(1000);
    await until(
      "the neuron",
      () => !window.errors && !!document.querySelector("[aria-label^=Neuron]"),
    );
    await click("Plane");
    await see(".counter", /step 10,001 /);
  },
};

async function visit(name, place, address, problem) {
  const driver = await DRIVERS[name]();
  const failures = [];
  try {
    await driver.open(`${address}?lang=en&view=full#work=${problem.link}`);
    await driver.evaluate(() => {
      window.errors = [];
      addEventListener("error", (event) => window.errors.push(event.message));
      addEventListener("unhandledrejection", (event) => window.errors.push(String(event.reason)));
    });
    for (const [flow, run] of Object.entries(FLOWS)) {
      await run(userOf(driver), driver, problem).catch((error) =>
        failures.push(`${flow}: ${error.message}`),
      );
      await sleep(600);
      writeFileSync(join(SCREENSHOTS, `${name}-${place}-${flow}.png`), await driver.screenshot());
      if (failures.length > 0) break;
    }
    failures.push(...(await driver.evaluate(() => window.errors ?? [])));
  } finally {
    await driver.close();
  }
  console.log(
    `${driver.version}, ${place}: ${failures.join("; ") || "every flow works, with the same bits as Node"}`,
  );
  if (failures.length > 0) process.exitCode = 1;
}

await init();
mkdirSync(SCREENSHOTS, { recursive: true });
const problem = sameBitsProblem();
const { server, url } = await serve();
const places = { hosted: url, offline: pathToFileURL(join(siteFolder, "ardoise.html")).href };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(DRIVERS)) {
  for (const [place, address] of Object.entries(places)) await visit(name, place, address, problem);
}
server.close();
console.log(`Screenshots are in ${SCREENSHOTS}.`);
