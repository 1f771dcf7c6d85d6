import type { Condition } from "../../../pkg/ardoise.js";
import { percent, significant, whole } from "../../i18n/numbers";
import { lessonsText } from "../../i18n/texts";

const share = (value: number) => percent(value, 1);
const number = (value: number) => (Number.isInteger(value) ? whole(value) : significant(value));

function bounded(name: string, format: typeof number, least?: number, most?: number) {
  const bounds = Object.entries(least === most ? { "=": least } : { "≥": least, "≤": most });
  const set = bounds.flatMap(([sign, at]) =>
    at === undefined ? [] : `${sign}\u00a0${format(at)}`,
  );
  return { name, words: `${name} ${set.join(", ")}`, format };
}

/** A condition of a goal, and how to write the value that it bounds. */
export function conditionInWords(condition: Condition) {
  const text = lessonsText.value;
  if ("is" in condition) {
    const [fact] = typeof condition.is === "string" ? [condition.is] : Object.keys(condition.is);
    const facts: Record<string, string> = text.facts;
    const name = facts[fact] ?? text.setUp;
    return { name, words: name, format: number };
  }
  if ("accuracy" in condition) {
    const { part, least } = condition.accuracy;
    return bounded(text.accuracy[part], share, least, least === 1 ? 1 : undefined);
  }
  if ("error" in condition) {
    return bounded(text.error[condition.error.part], number, undefined, condition.error.most);
  }
  if ("hiddenNeurons" in condition) {
    return bounded(text.measures.hiddenNeurons, number, undefined, condition.hiddenNeurons.most);
  }
  const { measure, least, most } = condition.between;
  const isShare = measure === "sensitivity" || measure === "specificity";
  return bounded(text.measures[measure], isShare ? share : number, least, most);
}

export const conditionName = (condition: Condition) => conditionInWords(condition).name;
