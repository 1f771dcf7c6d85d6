// Runs in the browser: times every contender on one workload, in turns.
import { Playground } from "ardoise";
import * as ardoise from "./contenders/ardoise.js";
import * as brain from "./contenders/brain.js";
import * as convnet from "./contenders/convnet.js";
import * as jax from "./contenders/jax.js";
import * as knn from "./contenders/knn.js";
import * as tensorflow from "./contenders/tensorflow.js";
import { timeFeatures } from "./features.js";
import { WORKLOADS } from "./workloads.js";

const CONTENDERS = [ardoise, brain, convnet, tensorflow, jax, knn];
/** Maps differ on boundaries and where votes are tied. */
const LEAST_AGREEMENT = 0.95;
const LEAST_EPOCHS = 20;
const ENOUGH_EXAMPLES = 10_000;

/** In milliseconds. The pause lets the browser install the code it has optimised. */
async function time(runner, repeats) {
  await new Promise((resolve) => setTimeout(resolve));
  const start = performance.now();
  runner.run(repeats);
  return performance.now() - start;
}

/** Warms the runner up, and finds how many repeats fill a turn. */
async function calibrate(runner, turn) {
  // The first run pays for compiling.
  await time(runner, 1);
  for (let repeats = 1; ; repeats *= 2) {
    const elapsed = await time(runner, repeats);
    if (elapsed >= turn) return Math.ceil((repeats * turn) / elapsed);
  }
}

function meanSquaredError(runner, { targets }) {
  const squares = (answer, row) => answer.map((output, at) => (output - targets[row][at]) ** 2);
  const all = runner.answers().flatMap(squares);
  return all.reduce((sum, square) => sum + square) / all.length;
}

function agreement(winners, others) {
  return winners.filter((winner, at) => winner === others[at]).length / winners.length;
}

globalThis.measure = async (id, { rounds, turn }) => {
  const { kind, make } = WORKLOADS.find((workload) => workload.id === id);
  await ardoise.init();
  const job = await make(ardoise);
  if (job.trainingSteps) job.layers = ardoise.trainedLayers(job);
  const trains = kind === "train";
  const items = trains ? job.data.inputs.length : job.side ** 2;

  const entries = [];
  for (const contender of CONTENDERS.filter((each) => kind in each)) {
    await contender.init?.();
    const runner = contender[kind](job);
    if (!runner) continue;
    const before = trains ? meanSquaredError(runner, job.data) : undefined;
    const repeats = await calibrate(runner, turn);
    entries.push({ name: contender.name, runner, before, repeats, rates: [] });
  }
  for (let round = 0; round < rounds; round++) {
    for (const { runner, repeats, rates } of entries) {
      rates.push((repeats * items) / (await time(runner, repeats)));
    }
  }

  return entries.map(({ name, runner, before, rates }) => {
    if (trains) {
      // A slow contender may have had time for only a few.
      runner.run(Math.min(LEAST_EPOCHS, Math.ceil(ENOUGH_EXAMPLES / items)));
      const after = meanSquaredError(runner, job.data);
      const check = `error ${before.toPrecision(2)} to ${after.toPrecision(2)}`;
      return { name, rates, check, passed: after < 0.9 * before };
    }
    const share = agreement(runner.winners(), entries.at(-1).runner.winners());
    const check = `${(100 * share).toFixed(1)}% of pixels as ${entries.at(-1).name}`;
    return { name, rates, check, passed: share >= LEAST_AGREEMENT };
  });
};

/** Steps a second on a saved document, with no page around it. */
globalThis.stepRates = async (saved, { rounds, turn }) => {
  await ardoise.init();
  const playground = Playground.load(saved);
  const runner = { run: (steps) => playground.step(steps) };
  const [steps, rates] = [await calibrate(runner, turn), []];
  while (rates.length < rounds) rates.push((1000 * steps) / (await time(runner, steps)));
  return rates;
};

globalThis.features = () => ardoise.init().then(() => timeFeatures());
