import type { Subject } from "../../../pkg/ardoise.js";
import { allBoards } from "../../boards/registry";
import { editorText, shellText } from "../../i18n/texts";
import type { ShelfEntry } from "../../state/shelf";

const subjectName = (subject: Subject | undefined) =>
  subject && allBoards.value.map((board) => board.nameOf?.(subject)).find(Boolean);

export const boardName = ({ subject, tab }: Pick<ShelfEntry, "subject" | "tab">) =>
  subjectName(subject) || shellText.value.tabs[tab];

/** The user's name for it, or else the lesson's, the data's or the board's. */
export function nameOf(entry: ShelfEntry) {
  const title = entry.title || boardName(entry);
  return entry.name || (entry.isDraft ? editorText.value.draftOf({ title }) : title);
}
