import { computed } from "@preact/signals";
import type { Messages } from "../../pkg/messages.js";
import { language } from "./language";
import { catalogueIn } from "./messages";
import { glossaryText } from "./texts";

export type GlossaryTerm = keyof Messages["glossary"];

/** Everyday words have no `forms`: underlined in every sentence, they would hide the others. */
type Linked = {
  [Term in GlossaryTerm]: Messages["glossary"][Term] extends { forms: string } ? Term : never;
}[GlossaryTerm];

const english = catalogueIn("en", "glossary");

export const TERMS = Object.keys(english) as GlossaryTerm[];

const LINKED = TERMS.filter((id): id is Linked => "forms" in english[id]);

/** Each term is also given in a second language. */
export const second = computed(() => {
  const code = language.value === "en" ? "fr" : "en";
  return { code, glossary: catalogueIn(code, "glossary") };
});

export const searched = computed(() => [glossaryText.value, second.value.glossary, english]);

/** A pattern for how a term appears in a text. If only the term is translated, it is the term. */
function formsOf(id: Linked) {
  const [own, original] = [glossaryText.value[id], english[id]];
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
