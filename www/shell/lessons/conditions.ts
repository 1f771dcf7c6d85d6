import type { Condition } from "../../../pkg/ardoise.js";
import { percent, significant, whole } from "../../i18n/numbers";
import { lessonsText } from "../../i18n/texts";

export const isShare = (measure: string) =>
  ["accuracy", "sensitivity", "specificity", "agreement", "invented"].includes(measure);

const share = (value: number) => percent(value, 1);
const number = (value: number) => (Number.isInteger(value) ? whole(value) : significant(value));

function withSigns(name: string, format: typeof number, least?: number, most?: number) {
  const bounds = Object.entries(least === most ? { "=": least } : { "≥": least, "≤": most });
  const set = bounds.flatMap(([sign, at]) =>
    at === undefined ? [] : `${sign}\u00a0${format(at)}`,
  );
  return { name, words: `${name} ${set.join(", ")}`, format };
}

function withWords(name: string, format: typeof number, least?: number, most?: number) {
  const text = lessonsText.value.plain;
  const ends = { name, least: format(least ?? 0), most: format(most ?? 0) };
  if (least === most) return { name, words: text.exactly(ends), format };
  const both = least === undefined ? text.atMost : text.between;
  return { name, words: (most === undefined ? text.atLeast : both)(ends), format };
}

/** A condition of a goal, and how to write the value that it bounds. Plain words have no sign. */
export function conditionInWords(condition: Condition, isPlain = false) {
  const text = lessonsText.value;
  const bounded = isPlain ? withWords : withSigns;
  const measures = { ...text.measures, ...(isPlain && text.plain.measures) };
  const accuracy = { ...text.accuracy, ...(isPlain && text.plain.accuracy) };
  if ("is" in condition) {
    const [fact] = typeof condition.is === "string" ? [condition.is] : Object.keys(condition.is);
    const facts: Record<string, string> = text.facts;
    const name = facts[fact] ?? text.setUp;
    return { name, words: name, format: number };
  }
  if ("accuracy" in condition) {
    const { part, least } = condition.accuracy;
    return bounded(accuracy[part], share, least, least === 1 ? 1 : undefined);
  }
  if ("error" in condition) {
    return bounded(text.error[condition.error.part], number, undefined, condition.error.most);
  }
  if ("hiddenNeurons" in condition) {
    return bounded(measures.hiddenNeurons, number, undefined, condition.hiddenNeurons.most);
  }
  const { measure, least, most } = condition.between;
  return bounded(measures[measure], isShare(measure) ? share : number, least, most);
}

export const conditionName = (condition: Condition) => conditionInWords(condition).name;
