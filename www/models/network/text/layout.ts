// Where the window, its embeddings and attention go, before the dense layers. In CSS pixels.
import type { Size } from "../../../ui/canvas";
import { type Column, type Count, type Layout, type Look, layOut } from "../diagram/layout";

export interface Reader {
  /** The middle of each token's row, and the height of a row. */
  ys: number[];
  row: number;
  /** The width of a token, and then of its numbers. */
  token: number;
  cells: { left: number; width: number; count: number };
  /** The mix and the last token, as attention passes them on. */
  blocks?: { x: number; side: number; ys: [number, number] };
}

interface Window {
  context: number;
  size: number;
  isWords: boolean;
  hasAttention: boolean;
  /** The cells that links leave from. */
  exits: number;
}

const MARGIN = 8;
/** What the outputs do not need of their margin, since they show no bias there. */
const SPARE = 24;
const [ROOMY_ROW, LOWEST_ROW] = [44, 15];

function layOutReader(window: Window, room: Size, { unit }: Look): Reader {
  const { context, size, isWords, hasAttention } = window;
  const row = Math.min(Math.max(room.height / context, LOWEST_ROW * unit), ROOMY_ROW * unit);
  const height = Math.max(room.height, row * context);
  const ys = Array.from(
    { length: context },
    (_, at) => height / 2 + row * (at - (context - 1) / 2),
  );
  const token = isWords ? Math.min(0.15 * room.width, 92 * unit) : 28 * unit;
  const width = Math.min((hasAttention ? 0.1 : 0.16) * room.width, 20 * size);
  const count = Math.min(size, Math.floor(width / 9));
  const cells = { left: MARGIN + token + 5, width, count };
  if (!hasAttention) return { ys, row, token, cells };
  const side = Math.min(0.06 * room.width, 40 * unit);
  const x = cells.left + width + Math.max(0.07 * room.width, 18) + side / 2;
  const low = Math.min(ys[context - 1], height - side / 2 - 2);
  return {
    ys,
    row,
    token,
    cells,
    blocks: { x, side, ys: [Math.min(0.42 * height, low - 2 * side), low] },
  };
}

/** `dense` has the hidden layers and the output. The layout has a column for every layer. */
export function layOutText(window: Window, dense: Count[], room: Size, look: Look) {
  const reader = layOutReader(window, room, look);
  const { cells, blocks } = reader;
  const right = blocks ? blocks.x + blocks.side / 2 : cells.left + cells.width;
  const counts = [{ drawn: 1, size: 1, block: true }, ...dense];
  const within = (width: number) => layOut(counts, { ...room, width }, look);
  // The block that stands for all this has a margin, which the dense layers can have.
  const spare = within(room.width - right).columns[0].x + SPARE * look.unit;
  const tail = within(room.width - right + spare);
  const [start, ...columns] = tail.columns;
  const shift = right - start.x;
  const half = Math.ceil(window.exits / 2);
  const exit = (at: number) =>
    blocks
      ? blocks.ys[Math.floor(at / half)] + (blocks.side / half) * ((at % half) - (half - 1) / 2)
      : reader.ys[at];
  const ys = Array.from({ length: window.exits }, (_, at) => exit(at));
  const shifted = (column: Column): Column => {
    // No layer's controls spread over the window.
    const left = Math.max(column.head[0] + shift, right);
    return {
      ...column,
      x: column.x + shift,
      head: [left, column.head[0] + column.head[1] + shift - left],
    };
  };
  const none = { ...start, ys: [] };
  const layout: Layout = {
    ...tail,
    width: tail.width + shift - SPARE * look.unit,
    height: Math.max(tail.height, reader.row * window.context),
    columns: [
      none,
      ...(blocks ? [none] : []),
      { ...start, x: right, tile: 0, ys },
      ...columns.map(shifted),
    ],
  };
  return { reader, layout };
}
