import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Playground } from "ardoise";

await init();

const repeat = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const sum = (values) => values.reduce((total, value) => total + value, 0);
const isCentral = (row, column) => [row, column].every((at) => at >= 2 && at < 6);

/** The middle is noise, and only the colour around it tells the class. */
const picture = (example) =>
  repeat(32 * 32 * 3, (at) => {
    const [row, column] = [Math.floor(at / 96), Math.floor(at / 3) % 32];
    const noise = Math.sin(at * (example + 1.7)) ** 2;
    if (isCentral(row >> 2, column >> 2)) return noise;
    return 0.3 * noise + (at % 3 === 1 + (example % 2) ? 0.6 : 0);
  });

test("the reasons give away a convolutional network that learnt the background", () => {
  const playground = new Playground({
    data: {
      shape: [32, 32, 3],
      inputs: repeat(24, picture),
      targets: repeat(24, (at) => [at % 2]),
    },
    network: {
      layers: [
        { kind: "convolution", filters: 4, kernel: 3, activation: "relu" },
        { kind: "pooling", window: 2 },
        { size: 1, activation: "sigmoid" },
      ],
    },
    training: { loss: "cross-entropy", rate: 0.01, batch: 4 },
    seed: 1,
  });
  playground.step(30);
  const ask = () => playground.view("why", { model: "network", example: 1, pace: "slice" });
  let why = ask();
  assert.equal(why.unexplained, "working");
  while (why.unexplained === "working") why = ask();
  const [{ effects, usual, here }] = why.explained.reasons;
  const central = effects.filter((_, at) => isCentral(at >> 3, at % 8));
  assert.ok(here > 0.9 && Math.abs(usual + sum(effects) - here) < 1e-5);
  assert.ok(sum(central.map(Math.abs)) < 0.1 * sum(effects), String(effects));
});
