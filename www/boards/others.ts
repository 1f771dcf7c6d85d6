// Every board but the first screen's.
import type { BoardKind } from "../../pkg/ardoise.js";
import type { BoardEntry } from "./entry";
import { images } from "./images";
import { photos } from "./photos";
import { rows } from "./rows";
import { sketch } from "./sketch";
import { table } from "./table";
import { text } from "./text";

export { ImportDialog } from "./table/ImportDialog";

export const BOARDS: Record<Exclude<BoardKind, "plane">, BoardEntry> = {
  images,
  photos,
  table,
  // It shares the table's tab.
  rows: { ...rows, onPaste: table.onPaste },
  text,
  sketch,
};
