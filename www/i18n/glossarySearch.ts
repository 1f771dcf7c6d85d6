// Finds the glossary's entries from what a pupil types.
import { distance } from "fastest-levenshtein";

interface Entry {
  term: string;
  definition: string;
  /** Parted by commas. */
  synonyms: string;
}

/** The glossary in each language that is searched. The reader's comes first. */
export type Glossaries<Id extends string> = Record<Id, Entry>[];

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll("œ", "oe")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The same for a singular and its plural, in English and French: "bias" and "biases" give "bia". */
const stem = (word: string) =>
  word
    .replace(/ies$/, "y")
    .replace(/ie$/, "y")
    .replace(/(?<!e)aux$/, "al")
    .replace(/(?<=...)es?$/, "")
    .replace(/(?<=..[^s])[sx]$/, "");

/** Blind to spaces and hyphens, so that "data set" is "dataset". */
const whole = (words: string[]) => words.map(stem).join("");

const hasAll = (words: string[], typed: string[]) =>
  typed.every((start) =>
    words.some((word) => word.startsWith(start) || stem(word) === stem(start)),
  );

function entriesOf<Id extends string>(glossaries: Glossaries<Id>) {
  return (Object.keys(glossaries[0]) as Id[]).map((id) => {
    const terms = glossaries.map((glossary) => wordsOf(glossary[id].term));
    const synonyms = glossaries.flatMap((glossary) =>
      glossary[id].synonyms.split(",").map(wordsOf),
    );
    const names = [...terms, ...synonyms].filter((name) => name.length > 0);
    return { id, terms, names, definition: wordsOf(glossaries[0][id].definition) };
  });
}

/** Best first. If no name fits: the names inside a whole question, then the definitions. */
export function search<Id extends string>(query: string, glossaries: Glossaries<Id>) {
  const [typed, entries] = [wordsOf(query), entriesOf(glossaries)];
  if (typed.length === 0) return [];
  const where = (fits: (entry: (typeof entries)[number]) => boolean) =>
    entries.filter(fits).map(({ id }) => id);
  const isTyped = (name: string[]) => whole(name) === whole(typed);
  const begins = (name: string[]) =>
    hasAll(name, typed) || name.join("").startsWith(typed.join(""));
  const named = [
    ...where(({ terms }) => terms.some(isTyped)),
    ...where(({ names }) => names.some(isTyped)),
    ...where(({ terms }) => terms.some(begins)),
    ...where(({ names }) => names.some(begins)),
  ];
  if (named.length > 0) return [...new Set(named)];

  const spaced = (words: string[]) => ` ${words.map(stem).join(" ")} `;
  const quoted = entries.flatMap(({ id, names }) =>
    names
      .filter((name) => spaced(typed).includes(spaced(name)))
      .map((name) => ({ id, length: name.join("").length })),
  );
  const longestFirst = quoted.sort((a, b) => b.length - a.length).map(({ id }) => id);
  return [...new Set([...longestFirst, ...where(({ definition }) => hasAll(definition, typed))])];
}

/** The few entries whose names are a slip or two of spelling away. */
export function nearMisses<Id extends string>(query: string, glossaries: Glossaries<Id>) {
  const typed = wordsOf(query).join("");
  const slips = (names: string[][]) =>
    Math.min(...names.map((name) => distance(typed, name.join(""))));
  return entriesOf(glossaries)
    .map(({ id, names }) => ({ id, slips: slips(names) }))
    .filter(({ slips }) => slips <= Math.round(typed.length / 3))
    .sort((a, b) => a.slips - b.slips)
    .slice(0, 3)
    .map(({ id }) => id);
}
