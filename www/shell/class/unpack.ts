// From what a teacher drops or pastes to documents: out of folders, zips, pages and links.
import type { Refusal } from "../../../pkg/ardoise.js";
import type { ZipFault } from "../../../pkg/ardoise_reader.js";
import { unzipFile } from "../../engine/reader";
import { MOST_MEGABYTES } from "../../state/autosave";
import { filesUnder } from "../../ui/folders";
import { workInPage } from "../files/copy";
import { accepted, ask } from "./marker";

export type Fault =
  | { refusal: Refusal }
  | { zip: ZipFault }
  | { plain: "unreadable" | "noWork" | "noLink" | "classFull" };

/** A pasted link has no path. */
export interface Dropped {
  path: string;
  content: Blob;
}

export type Unpacked = Dropped | { path: string; fault: Fault };

const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;

type Room = { bytes: number };

const isZip = (path: string) => /\.zip$/i.test(path);

const tooLarge = (path: string): Unpacked => ({
  path,
  fault: { zip: { code: "too-large", megabytes: MOST_MEGABYTES } },
});

export async function* linked(text: string, path = ""): AsyncGenerator<Unpacked> {
  const links = accepted(await ask("linksIn", text)) ?? [];
  if (links.length === 0) yield { path, fault: { plain: path ? "noWork" : "noLink" } };
  for (const link of links) {
    const outcome = await ask("linkedDocument", link);
    yield "value" in outcome
      ? { path, content: new Blob([outcome.value]) }
      : { path, fault: outcome };
  }
}

/** Zips inside a zip share its room. */
async function* unzipped({ path, content }: Dropped, outer?: Room): AsyncGenerator<Unpacked> {
  const room = outer ?? { bytes: MOST_BYTES };
  if (room.bytes <= 0) return yield tooLarge(path);
  const files = await unzipFile(content);
  for (const { bytes } of files) room.bytes -= bytes.length;
  for (const { path: inner, bytes, fault } of files) {
    const file = { path: [path, inner].filter(Boolean).join("/"), content: new Blob([bytes]) };
    if (fault) yield { path: file.path, fault: { zip: fault } };
    else if (outer && isZip(file.path)) yield { path: file.path, fault: { plain: "noWork" } };
    else yield* unpacked(file, room);
  }
}

export async function* unpacked(file: Dropped, room?: Room): AsyncGenerator<Unpacked> {
  const { content } = file;
  // macOS writes an accent apart from its letter.
  const path = file.path.normalize();
  if (content.size > MOST_BYTES) return yield tooLarge(path);
  try {
    if (isZip(path)) return yield* unzipped({ path, content }, room);
    const isBinary = (await content.slice(0, 1024).text()).includes("\0");
    const text = isBinary ? "" : await content.text();
    const work = /^\s*\{\s*"/.test(text) ? text : workInPage(text);
    if (work) yield { path, content: new Blob([work]) };
    else if (/work(=|%3D)/.test(text)) yield* linked(text, path);
    else yield { path, fault: { plain: "noWork" } };
  } catch {
    yield { path, fault: { plain: "unreadable" } };
  }
}

export async function* chosenFiles(files: File[]) {
  for (const content of files) yield* unpacked({ path: content.name, content });
}

/** Safari unzips a download by itself, so a class may come as a folder. */
export function droppedFiles({ items }: DataTransfer) {
  // The browser empties `items` as soon as the event is over.
  const dropped = [...items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  return (async function* (): AsyncGenerator<Unpacked> {
    for (const [entry, file] of dropped) {
      try {
        if (entry?.isDirectory) for await (const inner of filesUnder(entry)) yield* unpacked(inner);
        else if (file) yield* chosenFiles([file]);
      } catch {
        yield { path: entry?.name ?? "", fault: { plain: "unreadable" } };
      }
    }
  })();
}
