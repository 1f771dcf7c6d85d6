// The formulas that a network's worksheet recalls. They are words: the engine does the sums.
import type { Activation, NetworkSheet } from "../../../pkg/ardoise.js";
import { worksheetText } from "../../i18n/texts";
import { given } from "./Sheet";

const apart = (formulas: string[]) => formulas.map((formula) => <i key={formula}>{formula}</i>);

export function activationFormula(activation: Activation) {
  const text = worksheetText.value.network;
  const ifElse = (value: string, test: string, otherwise: string) =>
    text.ifElse({ value, test, otherwise });
  const leak = given(0.01);
  return apart(
    {
      sigmoid: ["f(z) = 1 / (1 + exp(−z))", "f′ = a (1 − a)"],
      tanh: ["f(z) = tanh(z)", "f′ = 1 − a²"],
      relu: ["f(z) = max(z, 0)", `f′ = ${ifElse("1", "z > 0", "0")}`],
      "leaky-relu": [
        `f(z) = ${ifElse("z", "z > 0", `${leak} z`)}`,
        `f′ = ${ifElse("1", "z > 0", leak)}`,
      ],
      identity: ["f(z) = z", "f′ = 1"],
      step: [`f(z) = ${ifElse("1", "z ≥ 0", "0")}`, `f′ = 0 (${text.perceptron})`],
      softmax: ["f(z) = exp(z) / Σ exp(z)"],
    }[activation],
  );
}

const isSoftmax = ({ layers }: NetworkSheet) => layers.at(-1)?.[0].activation === "softmax";

export const errorFormula = (sheet: NetworkSheet) =>
  ({
    squared: "½ Σ (y − t)²",
    absolute: "Σ |y − t|",
    "cross-entropy": isSoftmax(sheet) ? "−Σ t ln(y)" : "−Σ [t ln(y) + (1 − t) ln(1 − y)]",
  })[sheet.loss];

export function blameFormulas(sheet: NetworkSheet) {
  const sloped = "δ = e × f′";
  const delta = isSoftmax(sheet) ? "δ = y × (e − Σ y e)" : sloped;
  const isTotalOne = !isSoftmax(sheet) || sheet.target.reduce((sum, next) => sum + next) === 1;
  const outputs = {
    squared: ["e = y − t", delta],
    absolute: ["e = sgn(y − t)", delta],
    "cross-entropy": [isTotalOne ? "e = y − t" : "e = y Σ t − t", "δ = e"],
  }[sheet.loss];
  const passed = {
    exact: "e = Σ w × δ",
    shortcut: "e = Σ w × e",
    proportional: "e = Σ (w / Σ |w|) × e",
  }[sheet.blame];
  return { outputs: apart(outputs), hidden: apart([passed, sloped]) };
}
