// The ready texts, by their kind and their language.
import type { ReadyText } from "../../../pkg/ardoise.js";
import { language } from "../../i18n/language";
import { textText } from "../../i18n/texts";

const KINDS = ["first-names", "sentences", "trades", "fair-trades"] as const;
type Tongue = "en" | "fr";

/** The reader's language, if there are texts in it, then the other. */
export const tongues = (): Tongue[] => (language.value === "fr" ? ["fr", "en"] : ["en", "fr"]);

export const readyIn = (tongue: Tongue) => KINDS.map((kind): ReadyText => `${kind}-${tongue}`);

export const aboutReady = (ready: ReadyText) =>
  textText.value.sets[KINDS.find((kind) => ready.startsWith(kind)) ?? "communes"];

/** It names the language when that is not the reader's. */
export function readyName(ready: ReadyText) {
  const [{ name }, [, other]] = [aboutReady(ready), tongues()];
  return ready.endsWith(`-${other}`) ? `${name} (${other.toUpperCase()})` : name;
}
