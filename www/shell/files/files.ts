// The files that the File menu writes and reads.
import type { ExportFormat } from "../../../pkg/ardoise.js";
import { fileWording } from "../../i18n/names";
import { explain } from "../../i18n/refusals";
import { fileText, scriptsText, shellText, workText } from "../../i18n/texts";
import { documentText, inTurn, MOST_MEGABYTES } from "../../state/autosave";
import { bringCollection, isCollection } from "../../state/collection";
import { call } from "../../state/engine";
import { activity, summary, tab } from "../../state/frame";
import { notify } from "../../state/notices";
import { openDocument } from "../../state/work";
import { download } from "../../ui/download";
import { workInPage } from "./copy";

/** The words of a text in any script, in characters that every system allows in a file's name. */
export function fileWords(text: string, longest: number) {
  const words = text.normalize().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  return [...words.join("-")].slice(0, longest).join("");
}

/** The activity's title or the board's name. */
export function fileName(ending: string, title = activity.value?.title ?? "") {
  const words = fileWords(title, 50) || `ardoise-${shellText.value.tabs[tab.value]}`;
  return words.toLowerCase() + ending;
}

export const downloadDocument = (text: string, title?: string) =>
  download(fileName(".ardoise.json", title), text, "application/json");

export async function saveDocument() {
  const text = await inTurn(documentText);
  if (text) downloadDocument(text);
}

export async function openFile(file: File) {
  // Before a huge file is read into memory.
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    return notify(() => explain({ code: "document-too-large", megabytes: MOST_MEGABYTES }));
  }
  const text = await file.text().catch(() => notify(() => workText.value.unreadable));
  if (text === undefined) return;
  if (isCollection(text)) return bringCollection(text);
  if (!text.trimStart().startsWith("<")) return void (await openDocument(text));
  const work = workInPage(text);
  if (work) await openDocument(work);
  else notify(() => fileText.value.noWorkInside);
}

export async function exportFile(format: ExportFormat) {
  const text = fileText.value;
  const { inputNames, outputNames, classNames } = summary.value;
  const names = [...inputNames, ...outputNames, ...classNames];
  const wording = fileWording(names, { ...shellText.value.models, ...text.columns });
  const bytes = await call("exportFile", format, { ...wording, scripts: scriptsText.value });
  if (bytes) download(fileName(text.endings[format]), bytes);
}
