// The user's text, on its way from a file or the clipboard to the window where it is confirmed.
import { signal } from "@preact/signals";
import { textOfFile } from "../../engine/reader";
import { explain } from "../../i18n/refusals";
import { textText, workText } from "../../i18n/texts";
import { notify } from "../../state/notices";
import { textScene } from "../../state/text";

export const offered = signal<{ text: string; name?: string }>();

export async function offerFile(file: File) {
  const most = textScene.peek()?.mostBytes ?? Number.POSITIVE_INFINITY;
  // Before a huge file is read into memory. UTF-16 takes up to twice the room.
  if (file.size > 2 * most + 2) return notify(() => explain({ code: "text-too-long", most }));
  const text = await textOfFile(file).catch(() => undefined);
  if (text === undefined) return notify(() => workText.value.unreadable);
  if (text.includes("\0") || text.startsWith("%PDF-")) {
    return notify(() => textText.value.own.notPlain);
  }
  offered.value = { text, name: file.name };
}
