import { textText } from "./texts";

export const END = "\n";
export const RARE = "<rare>";

/** A tab, a no-break space or a mark of direction, which would show as nothing. */
const UNSEEN = /^[\s\p{Cc}\p{Cf}]+$/u;

const codePoint = (text: string) =>
  `U+${text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;

/** A token as it can be read in a sentence. */
export function tokenName(text: string) {
  const { end, space, rare } = textText.value.tokens;
  if (text === END) return end;
  if (text === " ") return space;
  if (text === RARE) return rare;
  return UNSEEN.test(text) ? codePoint(text) : text;
}

/** In quotation marks, unless it goes by a name. */
export const quotedToken = (text: string) =>
  tokenName(text) === text ? textText.value.quoted({ token: text }) : tokenName(text);
