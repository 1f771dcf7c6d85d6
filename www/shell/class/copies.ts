// Where the teacher's own copy of a lesson can come from. A hand-in is never one.
import type { LessonCopy } from "../../../pkg/ardoise.js";
import { documentText, inTurn, openWork } from "../../state/autosave";
import { fromShelf, shelfEntries } from "../../state/shelf";
import { endReview } from "../../state/work";
import { accepted, ask } from "./marker";

export type CopySource =
  | { from: "open"; origin?: string }
  | { from: "builtIn" }
  | { from: "shelf"; savedAt: number }
  | { from: "file"; path: string };

export type Copy = CopySource & { text: string; lesson: LessonCopy };

export async function copyIn(text: string | undefined, source: CopySource): Promise<Copy[]> {
  const lesson = text && accepted(await ask("lessonCopyIn", text));
  return lesson ? [{ ...source, text, lesson }] : [];
}

export async function builtInCopy(id: string) {
  return copyIn(accepted(await ask("lessonOpening", id, "")), { from: "builtIn" });
}

export const ownOpenWork = () => inTurn(() => endReview().then(documentText));

/** The open lesson, then those written in this browser, newest first. */
export async function ownCopies(open: string | undefined) {
  const { id, origin } = openWork.peek();
  const copies = await copyIn(open, { from: "open", origin });
  for (const entry of await shelfEntries().catch(() => [])) {
    if (entry.id === id || !entry.isDraft) continue;
    const text = (await fromShelf(entry.id).catch(() => undefined))?.pieces.join("");
    const found = await copyIn(text, { from: "shelf", savedAt: entry.savedAt });
    copies.push(...found.filter(({ lesson }) => lesson.isDraft));
  }
  return copies.filter(({ lesson }) => !lesson.signedBy && lesson.words);
}
