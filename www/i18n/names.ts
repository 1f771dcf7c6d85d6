import type { ReadonlySignal } from "@preact/signals";
import type { Name } from "../../pkg/ardoise.js";
import { hasDecimalComma } from "./numbers";
import { planeWords } from "./plane";
import { tableWords } from "./table/words";

/** The words that the engine uses as names of classes, inputs and outputs. */
const VOCABULARIES: ReadonlySignal<Record<string, string>>[] = [planeWords, tableWords];

export const allWords = (): Record<string, string> =>
  Object.assign({}, ...VOCABULARIES.map((words) => words.value).reverse());

const translate = (key: string) =>
  VOCABULARIES.find((words) => Object.hasOwn(words.value, key))?.value[key] ?? key;

/** A word may join keys and numbers, as in "sex = male" or "< 2.5". The user's text is left as it is. */
export const nameOf = (name: Name | undefined) =>
  typeof name === "object"
    ? name.word
        .replace(/\d\.\d/g, (digits) => (hasDecimalComma() ? digits.replace(".", ",") : digits))
        .replace(/[a-z][a-z0-9_-]*/g, translate)
    : (name ?? "");

/** For the engine, which looks a word up whole. */
export const wordsOf = (names: Name[]): Record<string, string> =>
  Object.fromEntries(
    names.flatMap((name) => (typeof name === "object" ? [[name.word, nameOf(name)]] : [])),
  );
