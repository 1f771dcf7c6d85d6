import type { Name } from "../../pkg/ardoise.js";
import { language } from "./language";
import { catalogueIn } from "./messages";
import { hasDecimalComma } from "./numbers";
import { namesText } from "./texts";

function translate(key: string) {
  const words: Record<string, string> = namesText.value;
  return Object.hasOwn(words, key) ? words[key] : key;
}

/** A word may join keys and numbers, as in "sex = male" or "< 2.5". The user's text is left as it is. */
export const nameOf = (name: Name | undefined) =>
  typeof name === "object"
    ? name.word
        .replace(/\d\.\d/g, (digits) => (hasDecimalComma() ? digits.replace(".", ",") : digits))
        .replace(/[a-z][a-z0-9_-]*/g, translate)
    : (name ?? "");

/**
 * The engine knows a table that it wrote by these words, and so keeps its answers from becoming
 * inputs. It reads them in English and French, so any other language leaves them in English.
 */
function tellingWords() {
  const code = language.value === "fr" ? "fr" : "en";
  const { row, set, dropped, confidence } = catalogueIn(code, "sheet").inFiles;
  const { part, answer } = catalogueIn(code, "file").columns;
  return { ...catalogueIn(code, "shell").parts, row, set, dropped, confidence, part, answer };
}

/** How the engine is to word a file. It looks each of `names` up whole. */
export function fileWording(names: Name[], headings: Record<string, string>) {
  const whole = names.flatMap((name) =>
    typeof name === "object" ? [[name.word, nameOf(name)]] : [],
  );
  const words = {
    ...namesText.value,
    ...Object.fromEntries(whole),
    ...headings,
    ...tellingWords(),
  };
  return { words: Object.entries<string>(words), decimalComma: hasDecimalComma() };
}
