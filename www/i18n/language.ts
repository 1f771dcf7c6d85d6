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

/** Texts in the reader's language. English gives the keys, and the others must match them. */
export function translated<T>(texts: { en: T } & Record<Exclude<Language, "en">, NoInfer<T>>) {
  return computed<T>(() => texts[language.value]);
}

/** One sentence for each code of an error. */
export type Wording<E extends { code: string }> = {
  [C in E["code"]]: (error: Extract<E, { code: C }>) => string;
};
