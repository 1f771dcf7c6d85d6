/** Made from locales/ by scripts/steps/locales.js. */
declare module "virtual:locales" {
  import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";

  /** A message is its text or, if it takes arguments, its parsed form. */
  export type Entry = string | MessageFormatElement[] | Group;
  export type Group = { [key: string]: Entry | undefined };

  /** By language, then by catalogue. */
  const locales: Record<string, Record<string, Group | undefined>>;
  export default locales;
}
