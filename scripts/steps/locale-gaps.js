// What a build lets pass but the project does not: a gap in French, and a message that nothing shows.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { messagesOf, readLocales } from "./locales.js";

/** Their keys are looked up from data, or checked by Rust, and not named in the page. */
const VOCABULARIES = ["glossary", "names", "scripts"];
/** Their keys are codes that Rust returns. */
const BY_CODE = ["errors", "notes", "sample"];

const READ_BY_THE_BUILD = "languageName";

const textsIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => readFileSync(join(folder, path), "utf8"));

/** A word as a property, a string, or a name in a destructuring. */
const NAMED = /(?<=[."]|[,{]\s+)[\p{L}\d_-]+/gu;

const wordsIn = (texts, pattern) => new Set(texts.join("\n").match(pattern));

/**
 * Goes by names, since code may compute a key. A catalogue's own key must be named in a file that
 * uses the catalogue. A key inside a group may be named anywhere, or its group handed on whole.
 */
function unusedKeys(root, english) {
  const page = textsIn(join(root, "www"), /\.tsx?$/);
  const fromRust = wordsIn(textsIn(join(root, "pkg"), /^ardoise.*\.d\.ts$/), /(?<=")[\w-]+(?=")/g);
  const anywhere = new Set([...wordsIn(page, NAMED), ...fromRust]);
  return Object.entries(english).flatMap(([name, catalogue]) => {
    if (VOCABULARIES.includes(name)) return [];
    const users = page.filter((text) => text.includes(`${name}Text`));
    const nearby = BY_CODE.includes(name) ? fromRust : wordsIn(users, NAMED);
    const handedOn = wordsIn(users, /(?<=\.)(?<!\btext = [\w.]*)\w+(?=[,;)}]| [}s])/g);
    const isUsed = (key, at, path) =>
      at === 0 ? nearby.has(key) : anywhere.has(key) || handedOn.has(path[at - 1]);
    return messagesOf(catalogue).flatMap(([key]) =>
      key === READ_BY_THE_BUILD || key.split(".").every(isUsed)
        ? []
        : `locales/en: ${name}.${key} is never used`,
    );
  });
}

/** Reads the types in pkg/, so it follows a build. */
export function localeFaults(root) {
  const { locales, faults } = readLocales(root);
  const french = new Map(messagesOf(locales.fr));
  const gaps = messagesOf(locales.en).flatMap(([key]) =>
    french.has(key) ? [] : `locales/fr: ${key} is missing`,
  );
  return [...faults, ...gaps, ...unusedKeys(root, locales.en)];
}
