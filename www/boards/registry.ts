import { computed } from "@preact/signals";
import type { BoardKind } from "../../pkg/ardoise.js";
import { board } from "../state/frame";
import type { BoardEntry } from "./entry";
import { images } from "./images";
import { photos } from "./photos";
import { plane } from "./plane";
import { rows } from "./rows";
import { sketch } from "./sketch";
import { table } from "./table";

// A file that is dropped is read as a table, unless the board takes it.
export { ImportDialog } from "./table/ImportDialog";
export { importing } from "./table/state";

const BOARDS: Record<BoardKind, BoardEntry> = {
  plane,
  images,
  photos,
  table,
  // It shares the table's tab.
  rows: { ...rows, onPaste: table.onPaste },
  sketch,
};

export const allBoards = Object.values(BOARDS);
export const openBoard = computed(() => BOARDS[board.value]);
