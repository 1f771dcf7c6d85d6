/** Made from locales/ by scripts/steps/locales.js. */
declare module "virtual:locales" {
  import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";

  /** A message is its text or, if it takes arguments, its parsed form. */
  export type Entry = string | MessageFormatElement[] | Group;
  export type Group = { [key: string]: Entry | undefined };

  export type Catalogues = Record<string, Group | undefined>;

  /** By language. */
  const locales: Record<
    string,
    { languageName?: string; load(): Promise<{ default: Catalogues }> }
  >;
  export default locales;
}
