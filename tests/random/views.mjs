// The questions that panels ask, put at random.
import assert from "node:assert/strict";
import { unlessRefused } from "./sequences.mjs";

function firstNonFinite(value, path) {
  if (typeof value === "number") return Number.isFinite(value) ? "" : `${path} is ${value}`;
  const parts = typeof value === "object" && value ? Object.entries(value) : [];
  return parts.map(([key, part]) => firstNonFinite(part, `${path}.${key}`)).find(Boolean) ?? "";
}

const MAP = { width: 6, height: 6 };
const judged = (model) => ({ part: "train", model });

const WEIGHT = { layer: 0, neuron: 0, input: 0 };
const DETAIL = { digits: 3, unfolded: false };
const explained = (site, backward) => [
  "calculation",
  { site, layer: 0, example: 1, backward, detail: DETAIL },
];

/** Views whose numbers are printed, with their arguments. */
export const PRINTED = [
  ["status"],
  ["dataSummary"],
  ["scores"],
  ["diagram", 1],
  ["layers"],
  ["goal"],
  ["baseline"],
  ["stall"],
  ["confusion", judged("network")],
  ["confusion", judged("neighbours")],
  ["roc", judged("network")],
  ["results", "network"],
  ["neighbourScores"],
  ["queryReport", 3],
  ["distanceWorking", 0],
  ["planeScene"],
  ["imagesAnswer"],
  ["imagesGallery", "all", false, 0, 4],
  ["rowsPage", 0, 4],
  ["sketchScene", 0],
  ["tableAnswers"],
  ["telling", 1],
  ["why", { model: "network", example: 0 }],
  ["unlike", 0],
  ["textScene"],
  ["textPage", 2, 30],
  ["textExample", 3],
  ["textDiagram", 1],
  ["countsTable", 0, 3, 3],
  ["embeddingMap", 30],
  ["attentionWorking", { example: 1, head: 0, position: 0, detail: DETAIL }],
  ["writing"],
  ["nextBars", "network", 5],
  ["nextBars", "counts", 5],
  ["textSamples", "network", 2],
  ["results", "counts"],
  ["agreement", "network"],
  ["textError", "counts", "test"],
  ["queryAnswer", "network"],
  ["cellExamples", judged("network"), 0, 1],
  ["offeredLayers"],
  ["remedies"],
  ["tuned"],
  ["sketchFlows", 0],
  ["lessonStanding"],
  ["lessonMarking"],
  ["gradientSizes"],
  ["stuckNeurons"],
  ["featureMaps", 0],
  ["patchesBehind", 1, 2],
  explained(undefined, false),
  explained(undefined, true),
  explained({ parameter: WEIGHT }, true),
  explained({ neuron: [1, 0] }, true),
  explained({ input: 1 }, false),
  ["matrixCells", { layer: 1, neurons: [0, 3], inputs: [0, 3] }],
];

/** Views that are drawn, or that mark a missing value by NaN. */
export const DRAWN = [
  ["curves"],
  ["survey", "neighbours"],
  ["planeMap", "network", MAP],
  ["planeNeurons", MAP],
  ["planeZones", MAP],
  ["planeCurve", "network"],
  ["planeMap", "neighbours", MAP],
  ["planeCurve", "neighbours"],
  ["imagesScene"],
  ["imagesPad"],
  ["imageWeights", 0],
  ["nearestPictures", 3],
  ["photosScene"],
  ["photoAsked"],
  ["rowsScene"],
  ["sketchInk"],
  ["sketchNames"],
  ["tableScene"],
  ["tableQuery"],
  ["tableWindow", 0, 3, 0, 9],
  ["tableColumns", 0, 9],
  ["tablePlot", 0, 1],
  ["tableRegions", 0, 1, "network", MAP],
  ["tableRegions", 0, 1, "neighbours", MAP],
  ["tableNeurons", 0, 1, MAP],
  ["offeredExamples"],
  ["errorMap", { axes: [WEIGHT, undefined], hurry: true }],
  ["tableErrors", { part: "train", model: "network", target: 0, group: 1 }],
  ["networkSheets", { count: 1, seed: 1 }],
  ["neighboursSheets", { count: 1, seed: 1 }],
  ["exportFile", "numpy"],
  ["exportFile", "keras"],
  ["exportFile", "onnx"],
  ["imagePixels", 1],
  ["sketchMap", 0, MAP],
  ["tableCurve", 0, 1, "network"],
  ["tablePlaces", 0, 1, [0, 9999]],
  ["tablePredictionsCsv", {}],
];

/** Whether huge weights or inputs could take a value past 32 bits. The page then prints a dash. */
function mayOverflow(playground) {
  const largest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 1);
  const gain = ({ weights, biases }) => largest([...weights.flat(), ...biases]);
  const { choices, halt } = playground.view("status");
  const input = largest(choices.query ?? []);
  return (
    halt?.reason === "diverged" ||
    playground.layers().reduce((bound, layer) => bound * gain(layer), input) > 1e12
  );
}

export const ask = (playground, [method, ...args]) =>
  unlessRefused(() =>
    method in playground ? playground[method](...args) : playground.view(method, ...args),
  );

export function lookAt(playground, { pick }) {
  for (const views of [PRINTED, PRINTED, DRAWN]) {
    const view = pick(views);
    const answer = ask(playground, view);
    const fault = views === PRINTED && firstNonFinite(answer, view[0]);
    assert.ok(!fault || mayOverflow(playground), fault);
  }
}
