// Turns the catalogues of locales/ into texts, and into functions where a message takes arguments.
import type { Entry } from "virtual:locales";
import { computed } from "@preact/signals";
import { type Formatters, IntlMessageFormat } from "intl-messageformat";
import type { Messages } from "../../pkg/messages.js";
import { type Language, language, loaded, overEnglish } from "./language";
import { formatNumber } from "./numbers";

/** A sentence left in English keeps English plurals, but writes numbers as the rest of the page. */
function formatters(code: Language): Formatters {
  const rules: Partial<Record<Intl.PluralRuleType, Intl.PluralRules>> = {};
  return {
    getPluralRules(_, { type = "cardinal" } = {}) {
      rules[type] ??= new Intl.PluralRules([code, "en"], { type });
      return rules[type];
    },
    getNumberFormat: (_, options = {}) =>
      ({
        format: (value: number) =>
          formatNumber(value, JSON.stringify(options), options as Intl.NumberFormatOptions),
      }) as Intl.NumberFormat,
    getDateTimeFormat: (_, options) => new Intl.DateTimeFormat(language.value, options),
  };
}

function worded(entry: Entry | undefined, code: Language): unknown {
  if (typeof entry !== "object") return entry;
  if (!Array.isArray(entry)) {
    return Object.fromEntries(Object.entries(entry).map(([key, of]) => [key, worded(of, code)]));
  }
  let message: IntlMessageFormat | undefined;
  return (values: Record<string, string | number>) => {
    message ??= new IntlMessageFormat(entry, code, undefined, { formatters: formatters(code) });
    return message.format(values);
  };
}

/** A catalogue in a language that has been fetched, with English wherever it has a gap. */
export function catalogueIn<Name extends keyof Messages>(code: Language, name: Name) {
  const wordedIn = (one: Language) => worded(loaded.peek()[one]?.[name], one) as Messages[Name];
  const [own, english] = [wordedIn(code), code === "en" ? undefined : wordedIn("en")];
  return english ? overEnglish(english, own) : own;
}

/** A catalogue that follows the reader's language. */
export const catalogue = <Name extends keyof Messages>(name: Name) =>
  computed(() => catalogueIn(language.value, name));

/** A sentence for each code, whose arguments are among the fields that come with that code. */
export type Wording<Coded extends { code: string }> = {
  [Code in Coded["code"]]: string | ((values: Coded & { code: Code }) => string);
};

export function sentenceFor<Coded extends { code: string }>(
  coded: Coded,
  wording: NoInfer<Wording<Coded>>,
) {
  const message = wording[coded.code as Coded["code"]] as string | ((values: Coded) => string);
  return typeof message === "string" ? message : message(coded);
}
