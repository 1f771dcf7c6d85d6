import locales, { type Catalogues } from "virtual:locales";
import { effect, signal } from "@preact/signals";

/** The name of a folder of locales/, such as "fr" or "pt-BR". */
export type Language = string;

export const LANGUAGES: Language[] = Object.keys(locales).sort();

const withoutRegion = (tag: string) => tag.split("-")[0];

/** For "pt-PT": that folder, or else "pt", or else "pt-BR". */
function nearest(wish: string) {
  const tag = wish.toLowerCase();
  return (
    LANGUAGES.find((code) => code.toLowerCase() === tag) ??
    LANGUAGES.find((code) => withoutRegion(code) === withoutRegion(tag))
  );
}

const wishes = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];

export const language = signal<Language>(wishes.map(nearest).find(Boolean) ?? "en");

/** The languages that have been fetched. */
export const loaded = signal<Partial<Record<Language, Catalogues>>>({});

/** English comes too, for the gaps. French is checked to have none. */
export async function loadLanguage(wanted: Language) {
  const missing = (wanted === "fr" ? ["fr"] : ["en", wanted]).filter(
    (code) => !loaded.peek()[code],
  );
  const fetched = async (code: Language) => [code, (await locales[code].load()).default];
  const added = Object.fromEntries(await Promise.all(missing.map(fetched)));
  if (missing.length > 0) loaded.value = { ...loaded.peek(), ...added };
}

await loadLanguage(language.value);

effect(() => {
  document.documentElement.lang = language.value;
});

/** The choice goes in the address, where a reload and a copied link both find it. */
export async function chooseLanguage(code: Language) {
  await loadLanguage(code);
  language.value = code;
  const url = new URL(location.href);
  url.searchParams.set("lang", code);
  history.replaceState(null, "", url);
}

/** What a language calls itself. Browsers know the names of the common ones only. */
export function ownName(code: Language) {
  const given = locales[code].languageName;
  if (given) return given;
  const name = new Intl.DisplayNames([code, "en"], { type: "language" }).of(code) ?? code;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(code));
}

/** A translation with its gaps filled. English gives the keys and their order. */
export function overEnglish<T>(english: T, own: unknown): T {
  if (!own || own === english) return english;
  if (typeof english !== "object" || english === null) return own as T;
  const filled = Object.entries(english).map(([key, text]) => [
    key,
    overEnglish(text, (own as Record<string, unknown>)[key]),
  ]);
  return Array.isArray(english)
    ? (filled.map(([, text]) => text) as T)
    : Object.fromEntries(filled);
}

/** Of texts in several languages, the reader's, with English wherever it has a gap. */
export const inLanguage = <T>(byLanguage: Record<Language, T>): T =>
  overEnglish(byLanguage.en, byLanguage[language.value]);
