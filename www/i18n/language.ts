import { computed, effect, signal } from "@preact/signals";

export const LANGUAGES = { en: "English", fr: "Français" };
export type Language = keyof typeof LANGUAGES;

const isLanguage = (code: string): code is Language => Object.hasOwn(LANGUAGES, code);

const wishes = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];

export const language = signal<Language>(
  wishes.map((tag) => tag.toLowerCase().split("-")[0]).find(isLanguage) ?? "en",
);

effect(() => {
  document.documentElement.lang = language.value;
});

/** The choice goes in the address, where a reload and a copied link both find it. */
export function chooseLanguage(code: Language) {
  language.value = code;
  const url = new URL(location.href);
  url.searchParams.set("lang", code);
  history.replaceState(null, "", url);
}

/** French puts a space inside quotes and before some signs, where a line must not break. */
function withFirmSpaces(texts: unknown): unknown {
  if (typeof texts === "string") return texts.replace(/(«) | (?=[»:;?!])/g, "$1\u00a0");
  if (typeof texts === "function")
    return (...values: unknown[]) => withFirmSpaces(texts(...values));
  if (Array.isArray(texts)) return texts.map(withFirmSpaces);
  if (texts?.constructor !== Object) return texts;
  return Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [key, withFirmSpaces(text)]),
  );
}

/** Texts in the reader's language. English gives the keys, and the others must match them. */
export function translated<T>(texts: { en: T } & Record<Exclude<Language, "en">, NoInfer<T>>) {
  return computed(() => withFirmSpaces(texts[language.value]) as T);
}

/** One sentence for each code of an error. */
export type Wording<E extends { code: string }> = {
  [C in E["code"]]: (error: Extract<E, { code: C }>) => string;
};
