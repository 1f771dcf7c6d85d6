import type { Subject } from "../../../pkg/ardoise.js";
import { allBoards } from "../../boards/registry";
import { shellText } from "../../i18n/texts";
import type { ShelfEntry } from "../../state/shelf";

const subjectName = (subject: Subject | undefined) =>
  subject && allBoards.map((board) => board.nameOf?.(subject)).find(Boolean);

/** The user's name for it, or else the activity's, the data's or the board's. */
export const nameOf = ({ name, title, subject, tab }: ShelfEntry) =>
  name || title || subjectName(subject) || shellText.value.tabs[tab];
