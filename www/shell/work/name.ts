import type { Subject } from "../../../pkg/ardoise.js";
import { imagesText, planeText, rowsText, sampleText, shellText } from "../../i18n/texts";
import type { ShelfEntry } from "../../state/shelf";

function subjectName(subject: Subject | undefined) {
  switch (subject?.kind) {
    case "plane":
      return subject.name === "blank" ? undefined : planeText.value.ready[subject.name];
    case "images":
      return imagesText.value.sets[subject.name].name;
    case "sample":
      return sampleText.value[subject.name].name;
    case "file":
      return subject.name;
    case "rows":
      return rowsText.value.truthTable;
    default:
      return undefined;
  }
}

/** The user's name for it, or else the activity's, the data's or the board's. */
export const nameOf = ({ name, title, subject, tab }: ShelfEntry) =>
  name || title || subjectName(subject) || shellText.value.tabs[tab];
