// Reads locales/<language>/<catalogue>.json, whose strings are ICU messages. English is the model.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

const isGroup = (entry) => entry?.constructor === Object;

/** Each message of a tree of groups, with its dotted key. */
export const messagesOf = (group, path = []) =>
  Object.entries(group).flatMap(([key, entry]) =>
    isGroup(entry) ? messagesOf(entry, [...path, key]) : [[[...path, key].join("."), entry]],
  );

/** The elements of a parsed message, with those inside its plurals and selects. */
const elementsOf = (message) =>
  message.flatMap((element) => [
    element,
    ...Object.values(element.options ?? {}).flatMap(({ value }) => elementsOf(value)),
  ]);

/** Says for each argument's name whether it has to be a number. */
function argumentsOf(message) {
  const found = new Map();
  for (const { type, value } of elementsOf(message)) {
    if (type === TYPE.literal || type === TYPE.pound) continue;
    found.set(value, found.get(value) || (type !== TYPE.argument && type !== TYPE.select));
  }
  return found;
}

/** What would stop a glossary entry's `forms` from being one part of a larger pattern. */
function checkForms(pattern) {
  const groups = new RegExp(`${pattern}|`, "u").exec("").length - 1;
  if (groups > 0) throw new Error("write (?:…) in place of (…)");
  if (new RegExp(pattern, "u").test("")) throw new Error("it matches an empty text");
}

/** Translators' tools write an empty string for a gap, so that is left out. */
function parsed(group, path, report) {
  const entries = Object.entries(group).flatMap(([key, entry]) => {
    const here = `${path}.${key}`;
    if (isGroup(entry)) {
      const inner = parsed(entry, here, report);
      return Object.keys(inner).length > 0 ? [[key, inner]] : [];
    }
    if (entry === "") return [];
    try {
      if (typeof entry !== "string") throw new Error("it is neither a text nor a group");
      if (/^glossary\..*\.forms$/.test(here)) checkForms(entry);
      return [[key, parse(entry, { ignoreTag: true })]];
    } catch (error) {
      report(`${here} does not parse (${error.message})`);
      return [];
    }
  });
  return Object.fromEntries(entries);
}

function readLanguage(folder, report) {
  const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
  const catalogues = files.flatMap((file) => {
    const name = basename(file, ".json");
    try {
      // Unlike readFileSync's decoding, this drops the byte order mark of Windows editors.
      const group = JSON.parse(new TextDecoder().decode(readFileSync(join(folder, file))));
      return [[name, parsed(group, name, report)]];
    } catch (error) {
      report(`${file} is not JSON (${error.message})`);
      return [];
    }
  });
  return Object.fromEntries(catalogues);
}

function compare(translation, english, report) {
  const originals = new Map(messagesOf(english));
  for (const [key, message] of messagesOf(translation)) {
    if (!originals.has(key)) {
      report(`${key} is not a key of the English`);
      continue;
    }
    const given = argumentsOf(originals.get(key));
    for (const [name, isNumber] of argumentsOf(message)) {
      if (!given.has(name)) report(`${key} has no argument {${name}}`);
      else if (isNumber && !given.get(name))
        report(`${key} is given {${name}} as text, not as a number`);
    }
  }
}

function isLanguageTag(name) {
  try {
    return Intl.getCanonicalLocales(name)[0] === name;
  } catch {
    return false;
  }
}

/** Every language's parsed messages, and the faults that no page may be built with. */
export function readLocales(root) {
  const folder = join(root, "locales");
  const faults = [];
  const reporter = (code) => (fault) => faults.push(`locales/${code}: ${fault}`);
  const locales = { en: readLanguage(join(folder, "en"), reporter("en")) };
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const code = entry.name;
    if (!entry.isDirectory() || code === "en") continue;
    const report = reporter(code);
    if (!isLanguageTag(code)) report("the name must be a language tag, such as de or pt-BR");
    locales[code] = readLanguage(join(folder, code), report);
    compare(locales[code], locales.en, report);
  }
  return { locales, faults };
}

function typeOf(entry, indent = "") {
  if (isGroup(entry)) {
    const inner = `${indent}  `;
    const line = ([key, child]) => `${inner}${JSON.stringify(key)}: ${typeOf(child, inner)};\n`;
    return `{\n${Object.entries(entry).map(line).join("")}${indent}}`;
  }
  const field = ([name, isNumber]) => `${name}: ${isNumber ? "number" : "string | number"}`;
  const fields = [...argumentsOf(entry)].map(field);
  return fields.length > 0 ? `(values: { ${fields.join("; ")} }) => string` : "string";
}

/** Writes pkg/messages.d.ts, the keys and arguments of the English. Throws on any fault. */
export function writeMessageTypes(root) {
  const { locales, faults } = readLocales(root);
  if (faults.length > 0) throw new Error(faults.join("\n"));
  mkdirSync(join(root, "pkg"), { recursive: true });
  const types = `// Generated from locales/en.\nexport interface Messages ${typeOf(locales.en)}\n`;
  writeFileSync(join(root, "pkg", "messages.d.ts"), types);
  return locales;
}

/** A message becomes its text, or, if the English has arguments, stays parsed for the page to fill. */
function compiled(entry, english, tidy) {
  if (isGroup(entry)) {
    const keys = Object.keys(english).filter((key) => Object.hasOwn(entry, key));
    return Object.fromEntries(keys.map((key) => [key, compiled(entry[key], english[key], tidy)]));
  }
  for (const element of elementsOf(entry)) {
    if (element.type === TYPE.literal) element.value = tidy(element.value);
  }
  return argumentsOf(english).size > 0 ? entry : entry.map(({ value }) => value).join("");
}

/** A language's line in `virtual:locales`. Its messages are a module apart, fetched when chosen. */
function listed([code, { shell }]) {
  const name = shell?.languageName?.map(({ value }) => value).join("");
  return `"${code}": { languageName: ${JSON.stringify(name)}, load: () => import("virtual:locales/${code}") }`;
}

/** The Vite plugin behind `virtual:locales`. `tidy` is applied to the words, never to arguments. */
export function locales(tidy) {
  const parser = "@formatjs/icu-messageformat-parser";
  let root;
  let all;
  return {
    name: "locales",
    // Messages are parsed here, so the page needs no parser.
    config: () => ({
      resolve: { alias: [{ find: RegExp(`^${parser}$`), replacement: `${parser}/no-parser.js` }] },
    }),
    configResolved(config) {
      root = config.root;
    },
    resolveId: { filter: { id: /^virtual:locales/ }, handler: (id) => `\0${id}` },
    buildStart() {
      all = writeMessageTypes(root);
    },
    load: {
      filter: { id: /virtual:locales/ },
      handler(id) {
        const code = id.split("/")[1];
        if (!code) return `export default {${Object.entries(all).map(listed)}};`;
        const json = JSON.stringify(compiled(all[code], all.en, tidy));
        // Browsers read JSON faster than the same object written as code.
        return `export default JSON.parse(${JSON.stringify(json)});`;
      },
    },
  };
}
