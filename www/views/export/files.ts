// The files that the File menu writes and reads.
import type { ExportFormat } from "../../../pkg/ardoise.js";
import { Engine } from "../../engine/client";
import { fileText } from "../../i18n/file";
import { allWords } from "../../i18n/names";
import { hasDecimalComma } from "../../i18n/numbers";
import { explain } from "../../i18n/refusals";
import { shellText } from "../../i18n/shell";
import { openDocument } from "../../state/autosave";
import { call } from "../../state/engine";
import { activity, tab } from "../../state/frame";
import { notify } from "../../state/notices";
import { download } from "./download";

/** The engine's own limit, applied before a huge file is read into memory. */
const MOST_MEGABYTES = 256;

/** The activity's title or the board's name, in characters that every system allows. */
export function fileName(ending: string, title = activity.value?.title) {
  const words = title?.match(/[\p{L}\p{N}]+/gu) ?? ["ardoise", shellText.value.tabs[tab.value]];
  return [...words.join("-").toLowerCase()].slice(0, 50).join("") + ending;
}

export const downloadDocument = (text: string, title?: string) =>
  download(fileName(".ardoise.json", title), text, "application/json");

export async function saveDocument() {
  const text = await call("save");
  if (text) downloadDocument(text);
}

export async function openFile(file: File) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    return notify(() => explain({ code: "document-too-large", megabytes: MOST_MEGABYTES }));
  }
  const text = await file.text().catch(() => notify(() => fileText.value.unreadable));
  if (text !== undefined) await openDocument(text);
}

/** Opens what a new user finds. */
export async function startAfresh() {
  const fresh = new Engine();
  await fresh.start();
  const saved = await fresh.call({ method: "save", args: [] });
  fresh.stop();
  if (saved && "value" in saved) await openDocument(saved.value as string);
}

export async function exportFile(format: ExportFormat) {
  const text = fileText.value;
  const words = Object.entries<string>({
    ...allWords(),
    ...shellText.value.parts,
    ...text.columns,
  });
  const bytes = await call("exportFile", format, {
    words,
    decimalComma: hasDecimalComma(),
  });
  if (bytes) download(fileName(text.endings[format]), bytes);
}
