import { rowsText } from "../../i18n/texts";
import type { BoardEntry } from "../entry";
import { RowsPanel } from "./RowsPanel";

export const rows: BoardEntry = {
  Panel: RowsPanel,
  nameOf: (subject) => (subject.kind === "rows" ? rowsText.value.truthTable : undefined),
};
