import { computed } from "@preact/signals";
import type { Messages } from "../../pkg/messages.js";
import { language, loaded, loadLanguage } from "./language";
import { catalogueIn } from "./messages";
import { glossaryText } from "./texts";

export type GlossaryTerm = keyof Messages["glossary"];

/** Everyday words have no `forms`: underlined in every sentence, they would hide the others. */
type Linked = {
  [Term in GlossaryTerm]: Messages["glossary"][Term] extends { forms: string } ? Term : never;
}[GlossaryTerm];

/** English, unless the page opened in French: both have every term. */
const whole = catalogueIn(loaded.value.en ? "en" : "fr", "glossary");

export const TERMS = Object.keys(whole) as GlossaryTerm[];

const LINKED = TERMS.filter((id): id is Linked => "forms" in whole[id]);

const secondCode = computed(() => (language.value === "en" ? "fr" : "en"));

/** The glossary does without it if it does not come. */
export const loadSecondLanguage = () => loadLanguage(secondCode.peek()).catch(() => {});

/** Each term is also given in a second language, once that has come. */
export const second = computed(() => {
  const code = secondCode.value;
  return loaded.value[code] && { code, glossary: catalogueIn(code, "glossary") };
});

export const searched = computed(() => [
  glossaryText.value,
  second.value?.glossary ?? whole,
  whole,
]);

/** A pattern for how a term appears in a text. If only the term is translated, it is the term. */
function formsOf(id: Linked) {
  const own = glossaryText.value[id];
  const original = second.value?.code === "en" ? second.value.glossary[id] : own;
  const lacksForms = own.forms === original.forms && own.term !== original.term;
  return lacksForms ? own.term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") : own.forms;
}

const finder = computed(() => {
  const groups = LINKED.map((id) => `(${formsOf(id)})`);
  return new RegExp(`(?<!\\p{L})(?:${groups.join("|")})(?!\\p{L})`, "giu");
});

/** Cuts a text at the glossary's terms, each at its first appearance. */
export function findTerms(text: string, seen = new Set<GlossaryTerm>()) {
  const pieces: { text: string; term?: GlossaryTerm }[] = [];
  let from = 0;
  for (const match of text.matchAll(finder.value)) {
    const term = LINKED[match.slice(1).findIndex(Boolean)];
    if (seen.has(term)) continue;
    seen.add(term);
    pieces.push({ text: text.slice(from, match.index) }, { text: match[0], term });
    from = match.index + match[0].length;
  }
  return [...pieces, { text: text.slice(from) }];
}
