import { rowsText, simpleText } from "../../i18n/texts";
import { learner } from "../Aim";
import type { BoardEntry } from "../entry";
import { RowsPanel } from "./RowsPanel";

export const rows: BoardEntry = {
  Panel: RowsPanel,
  useAim: () => simpleText.value.aims.rows({ learner: learner.value }),
  nameOf: (subject) => (subject.kind === "rows" ? rowsText.value.truthTable : undefined),
};
