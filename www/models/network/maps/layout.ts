// Where the picture, the filters and the feature maps go, in CSS pixels.
import type { Size } from "../../../ui/canvas";
import { type Column, type Count, type Layout, type Look, layOut } from "../diagram/layout";

export interface StackCount {
  maps: number;
  kind: "picture" | "convolution" | "pooling";
}

/** The maps of one layer, in one or more files. */
export interface Stack {
  left: number;
  width: number;
  top: number;
  height: number;
  /** The sides of a map, and of its filter if it has one. */
  map: number;
  filter: number;
  /** Whether a filter is above its map, or before it. */
  filterAbove: boolean;
  rows: number;
  /** The middle of each row. */
  ys: number[];
}

/** The sides of a convolution's map. At the smallest, the diagram scrolls. */
const [SMALLEST, LARGEST] = [18, 260];
export const BETWEEN_MAPS = 3;
/** The heights of the stem between a lone map and its filter, and of the size under a stack. */
const [STEM, SIZE] = [16, 13];
const MARGIN = 10;

function stacksFor(counts: StackCount[], side: number, room: number, narrowest: number) {
  const isLone = counts.every(({ maps }) => maps === 1);
  const rowsFitting = Math.max(Math.floor(room / (side + BETWEEN_MAPS)), 1);
  return counts.map(({ maps, kind }) => {
    const picture = isLone ? 1.1 * side : Math.max(side, Math.min(2 * side, 110));
    const map = Math.floor(
      { picture, convolution: side, pooling: (isLone ? 0.55 : 0.8) * side }[kind],
    );
    const filter = kind === "convolution" ? Math.floor((isLone ? 0.5 : 0.6) * side) : 0;
    const files = Math.ceil(maps / rowsFitting);
    const rows = Math.ceil(maps / files);
    const file = map + (filter && !isLone ? filter + BETWEEN_MAPS : 0);
    const width = files * (file + 2 * BETWEEN_MAPS) - 2 * BETWEEN_MAPS;
    // A pooled map stays level with the map that it comes from.
    const pitch = Math.max(side, map) + BETWEEN_MAPS;
    return {
      map,
      filter,
      filterAbove: isLone,
      rows,
      pitch,
      width: kind === "picture" ? width : Math.max(width, narrowest - 2 * BETWEEN_MAPS),
      // The lone map is centred, with its filter over it.
      needs: isLone ? map + 2 * (filter + STEM) : rows * pitch,
    };
  });
}

/** The largest maps that fit. Above them is a row of buttons, each `control` a side at least. */
function layOutStacks(counts: StackCount[], room: Size, control: number) {
  const top = control + 4;
  const height = room.height - top - SIZE;
  const spare = (stacks: { width: number }[]) =>
    room.width - MARGIN - stacks.reduce((total, { width }) => total + width, 0);
  const leastGap = (side: number) => Math.min(6 + side / 4, 26);
  let side = LARGEST;
  let sized = stacksFor(counts, side, height, control);
  const fits = () =>
    spare(sized) >= (counts.length - 1) * leastGap(side) &&
    sized.every(({ needs }) => needs <= height);
  while (side > SMALLEST && !fits()) sized = stacksFor(counts, --side, height, control);

  const gap = Math.max(spare(sized) / (counts.length - 1), leastGap(side));
  let right = MARGIN - gap;
  const stacks = sized.map(({ pitch, needs: _, ...stack }): Stack => {
    const left = right + gap;
    right = left + stack.width;
    const own = stack.rows * pitch;
    const from = top + (height - own) / 2;
    const ys = Array.from({ length: stack.rows }, (_, row) => from + (row + 0.5) * pitch);
    return { ...stack, left, top: from, height: own, ys };
  });
  return { stacks, width: right };
}

/** So many cells each have links of their own. */
const FEW_CELLS = 10;
const [FAN, EXITS_APART, BEAM] = [16, 46, 52];
/** The share of the width that the first dense layer takes, and each further one. */
const [FIRST_SHARE, FURTHER_SHARE] = [0.36, 0.14];

/**
 * Stacks of maps, then the dense layers. `counts` is for every column, and the layout has one for
 * each, but only the last stack's has places: those that links or beams leave from.
 */
export function layOutWithMaps(
  maps: StackCount[],
  counts: Count[],
  room: Size,
  look: Look,
  control: number,
) {
  const [last, ...dense] = counts.slice(maps.length - 1);
  const share = Math.min(FIRST_SHARE + FURTHER_SHARE * (dense.length - 1), 0.6);
  const block = { ...last, block: true };
  // A network that a program made may end with its maps.
  const tail = layOut(
    [block, ...(dense.length > 0 ? dense : [block])],
    { ...room, width: share * room.width },
    look,
  );
  const [start, ...columns] = tail.columns.slice(0, dense.length + 1);
  const exits = last.size > FEW_CELLS || dense.length === 0 ? 1 : last.size;
  // Links fan out, to leave room for their numbers. Beams have none, and can be short.
  const [fan, saved] = exits > 1 ? [FAN, 0] : [0, Math.max(tail.pitch - BEAM * look.unit, 0)];
  const rest = dense.length > 0 ? tail.width - start.x + fan - saved : MARGIN;
  const { stacks, width } = layOutStacks(maps, { ...room, width: room.width - rest }, control);
  const { top, height } = stacks[stacks.length - 1];
  const apart = Math.min(EXITS_APART * look.unit, (room.height - 2 * control) / exits);
  const ys = Array.from(
    { length: exits },
    (_, at) => top + height / 2 + apart * (at - (exits - 1) / 2),
  );
  const shift = width + fan - saved - start.x;
  const shifted = (column: Column): Column => {
    // No layer's controls spread over the maps.
    const left = Math.max(column.head[0] + shift, width);
    const right = Math.max(column.head[0] + column.head[1] + shift, left + look.control);
    return { ...column, x: column.x + shift, head: [left, right - left] };
  };
  const layout: Layout = {
    ...tail,
    width: width + rest,
    columns: [
      ...stacks.slice(1).map(() => ({ ...start, ys: [] })),
      { ...start, x: width + fan, tile: 0, ys },
      ...columns.map(shifted),
    ],
  };
  return { layout, stacks };
}
