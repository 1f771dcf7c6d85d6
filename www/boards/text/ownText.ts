// The user's text, on its way from a file or the clipboard to the window where it is confirmed.
import { signal } from "@preact/signals";
import { explain } from "../../i18n/refusals";
import { textText, workText } from "../../i18n/texts";
import { notify } from "../../state/notices";
import { textScene } from "../../state/text";

export const offered = signal<{ text: string; name?: string }>();

/** UTF-8, or what Windows calls Unicode and ANSI. */
function decoded(bytes: Uint8Array) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export async function offerFile(file: File) {
  const most = textScene.peek()?.mostBytes ?? Number.POSITIVE_INFINITY;
  // Before a huge file is read into memory. UTF-16 takes up to twice the room.
  if (file.size > 2 * most + 2) return notify(() => explain({ code: "text-too-long", most }));
  const bytes = await file.arrayBuffer().catch(() => notify(() => workText.value.unreadable));
  if (!bytes) return;
  const text = decoded(new Uint8Array(bytes));
  if (text.includes("\0") || text.startsWith("%PDF-")) {
    return notify(() => textText.value.own.notPlain);
  }
  offered.value = { text, name: file.name };
}
