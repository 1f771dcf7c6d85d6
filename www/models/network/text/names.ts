// The names of what comes before the dense layers, in a network that reads text.
import { subscript } from "../../../i18n/numbers";
import { textText } from "../../../i18n/texts";
import { className } from "../../../panels/AnswerLabel";
import { tokenLayers } from "./state";

const numbered = (letter: string, ...indices: number[]) =>
  letter + indices.map((index) => subscript(index + 1)).join(",");

/** e₂,₃ is the third number of the second token. Attention gives the mix m, then the last token. */
export function cellName(layer: number, cell: number) {
  const { size = 1, context = 1 } = tokenLayers.value ?? {};
  if (layer < 0) return textText.value.position({ position: cell + 1 });
  if (layer === 0) return numbered("e", Math.floor(cell / size), cell % size);
  return cell < size ? numbered("m", cell) : numbered("e", context - 1, cell - size);
}

/** A row of the layer's weights. */
export const rowName = (layer: number, row: number) => numbered(layer === 0 ? "e" : "m", row);

/** A column: a token or, in attention, a weight of the query, the key or the value, or a position. */
export function columnName(layer: number, column: number) {
  if (layer === 0) return className(column);
  const size = tokenLayers.value?.size ?? 1;
  const run = Math.min(Math.floor(column / size), 3);
  return numbered("QKVP"[run], column - run * size);
}
