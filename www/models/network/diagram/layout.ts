// Where the diagram's neurons and links go, in CSS pixels.
import type { Place } from "../../../state/selection";
import type { Size } from "../../../ui/canvas";

export interface Column {
  x: number;
  /** The centre of each neuron that is drawn. */
  ys: number[];
  /** The side of a neuron's square. */
  tile: number;
  /** The distance between two neurons. */
  spacing: number;
  /** Whether there is room for a name above each neuron. */
  roomy: boolean;
  /** Whether its value goes under each neuron, or beside it. */
  valueUnder: boolean;
  /** Where the count of the neurons that are not drawn goes. */
  moreY: number;
  /** The left edge and the width of the room for its controls. */
  head: [number, number];
}

export interface Layout extends Size {
  columns: Column[];
  /** The distance between two columns. */
  pitch: number;
  /** Whether columns are too close for a name beside each bias. */
  narrow: boolean;
  /** A layer's size goes beside its activation, under it, or for a finger into its menu. */
  controls: "beside" | "stacked" | "folded";
  /** The width that a layer's size takes beside its activation. */
  sizeWidth: number;
}

export interface Count {
  drawn: number;
  size: number;
  /** One large square stands for the whole column. */
  block?: boolean;
  /** The characters in its longest name. */
  nameLength?: number;
}

export interface Look {
  /** 1 at the usual text size. */
  unit: number;
  /** The height of a layer's buttons, or 0 if none show. */
  control: number;
  /** The simple view, where hidden neurons have no name, and so more room. */
  isCalm: boolean;
  isEnlarged: boolean;
}

/** The heights of the name above a neuron, and of the value under it. */
const [NAME, VALUE] = [20, 17];
/** The side of a neuron with room to spare, and the least that is worth keeping a name above. */
const [USUAL_TILE, SMALL_TILE] = [64, 30];
/** The side of an input whose name is beside it. */
const TIGHT_INPUT = 36;
/** The distance between two neurons that leaves room for two lines beside each, and for one. */
const [CLOSEST, CLOSEST_CALM] = [25, 16];
/** The width of a value between two columns. */
const VALUE_WIDTH = 46;
/** The distance between two columns that leaves room for a name beside each bias. */
const NARROW = 108;
const FEW_INPUTS = 5;
/** The characters of an input's name that fit above it, clear of its links. */
const ONE_LINE = 11;
/** The side of a control that is meant to be touched. */
export const FINGER = 44;

const rowsOf = ({ drawn, size, block }: Count) => (block ? 1 : drawn + (size > drawn ? 1 : 0));

/** About what the larger text around the diagram takes from its room. */
const LOST: Size = { width: 12, height: 24 };

/** For each column, its neurons' side at the usual text size, which larger text must leave them. */
function sidesToKeep(counts: Count[], { width, height }: Size, look: Look) {
  if (look.unit === 1) return counts.map(() => 0);
  const room = { width: width + LOST.width, height: height + LOST.height };
  return layOut(counts, room, { ...look, unit: 1 }).columns.map(({ tile }) => tile);
}

export function layOut(counts: Count[], room: Size, look: Look): Layout {
  const { unit, control, isCalm, isEnlarged } = look;
  // Larger text moves beside the neurons rather than take from their size.
  const kept = sidesToKeep(counts, room, look);
  const isTight = (index: number, spacing: number, text: number) =>
    spacing - text * unit < Math.max(kept[index], SMALL_TILE + (index === 0 ? 10 : 0));
  // A deep network or a phone has small squares, and needs every pixel between them.
  const isCramped = room.width < (138 + NARROW * (counts.length - 1)) * unit;
  const growth = isEnlarged ? 1.5 : isCalm ? 1.25 : 1;
  const [usualLeft, usualRight] = isCramped
    ? [34 * unit, 68 * unit]
    : [32 * growth + 18 * unit, 32 * growth + 56 * unit];
  // Crowded inputs have their names beside them, on two lines at most.
  const { drawn, block, nameLength = 0 } = counts[0];
  const secondLine = !block && nameLength > ONE_LINE ? 16 : 0;
  const inputsAreTight = !block && isTight(0, room.height / drawn, NAME + secondLine);
  const besideInputs = inputsAreTight ? (6 * Math.min(nameLength, 13) + 8) * unit : 4;
  const left = Math.max(usualLeft, besideInputs + Math.max(kept[0], TIGHT_INPUT * growth) / 2);
  // Crowded outputs have their numbers beside them.
  const last = counts.length - 1;
  const outputSpacing = (room.height - control - 4) / rowsOf(counts[last]);
  const outputsAreTight = isTight(last, outputSpacing, NAME + VALUE + (isCalm ? 4 : 0));
  const right = outputsAreTight
    ? (isCalm ? 104 : 122) * unit + Math.max(kept[last], 36) / 2
    : usualRight;
  const pitch = Math.max(
    (room.width - left - right) / (counts.length - 1),
    68 * unit,
    1.5 * control,
  );
  const oneRow = 3 * control + 82 * unit;
  // The controls of a lone hidden layer may spread over the inputs, up to those of the outputs.
  const end = left + 2 * pitch - 52 * unit;
  const spreads = counts.length === 3 && (block || drawn <= FEW_INPUTS) && end >= oneRow;
  const controls = pitch >= oneRow || spreads ? "beside" : control < FINGER ? "stacked" : "folded";
  const top = (controls === "stacked" ? 2 : 1) * control + 4;
  // Every weight of a small network is written on its link.
  const isSparse = counts.every(({ size }) => size <= 3);
  // Past this, the diagram scrolls.
  const needed = (count: Count, index: number) =>
    index === 0 ? 0 : rowsOf(count) * (isCalm && index < last ? CLOSEST_CALM : CLOSEST);
  const height = Math.max(room.height, top + unit * Math.max(...counts.map(needed)));
  const columns = counts.map((count, index) => {
    const { drawn, block } = count;
    const rows = rowsOf(count);
    // The inputs have no controls above them, but stay level with the rest if they can.
    const from = index === 0 && rows > FEW_INPUTS ? 0 : top;
    const spacing = Math.min(
      (height - from) / rows,
      (isSparse ? 190 : 135) * Math.max(growth, unit),
    );
    const isLast = index === last;
    const hiddenAreTight = isCalm || isTight(index, spacing, NAME);
    const roomy = !(isLast ? outputsAreTight : index === 0 ? inputsAreTight : hiddenAreTight);
    const name = roomy ? (NAME + (index === 0 ? secondLine : 0) + (isCalm ? 4 : 0)) * unit : 0;
    const fitting = Math.min(
      (block ? 84 : index === 0 && !roomy ? TIGHT_INPUT : USUAL_TILE) * growth,
      0.46 * pitch,
      index === 0 ? 2 * left - 8 : Number.POSITIVE_INFINITY,
    );
    const largest = Math.max(fitting, kept[index]);
    // A value never covers a neuron: it goes wherever it leaves the larger one.
    const spare = Math.min(isCalm ? 0.18 * spacing : 3, spacing - kept[index]);
    const gap = roomy ? name : Math.max(spare, 1);
    const over = Math.min(spacing - name - VALUE * unit, largest);
    const beside = Math.min(spacing - gap, largest, isLast ? largest : pitch - VALUE_WIDTH * unit);
    const valueUnder = isLast ? roomy : (roomy || (isCalm && index > 0)) && over >= beside;
    const tile = Math.max(valueUnder ? over : beside, 12);
    const first =
      (from + height - spacing * (rows - 1) + name - (valueUnder ? VALUE * unit : 0)) / 2;
    const ys = Array.from({ length: block ? 1 : drawn }, (_, row) => first + row * spacing);
    const x = left + index * pitch;
    const head: Column["head"] =
      spreads && index === 1
        ? [Math.min(x - oneRow / 2, end - oneRow), oneRow]
        : [x - pitch / 2 + 2, (isLast ? Math.max(pitch, 100 * unit) : pitch) - 4];
    return {
      x,
      ys,
      tile,
      spacing,
      roomy,
      valueUnder,
      head,
      moreY: Math.min(first + drawn * spacing, height - Math.max(control, 30) / 2),
    };
  });
  return {
    columns,
    pitch,
    controls,
    sizeWidth: controls === "beside" ? 3 * control - 6 : 0,
    narrow: pitch < NARROW * unit,
    width: left + right + pitch * (counts.length - 1),
    height,
  };
}

interface Curve {
  from: [number, number];
  to: [number, number];
  path: string;
}

export interface Link extends Curve {
  place: Place & { input: number };
}

export function curveBetween(from: Curve["from"], to: Curve["to"]): Curve {
  const middle = (from[0] + to[0]) / 2;
  return { from, to, path: `M${from}C${middle},${from[1]} ${middle},${to[1]} ${to}` };
}

export function linkBetween(before: Column, after: Column, place: Link["place"]): Link {
  const from: Link["from"] = [before.x + before.tile / 2, before.ys[place.input]];
  const to: Link["to"] = [after.x - after.tile / 2, after.ys[place.neuron]];
  return { place, ...curveBetween(from, to) };
}

/** The point of a link's curve at `t`, from 0 to 1. */
export function pointOn({ from, to }: Curve, t: number): [number, number] {
  const across = 1.5 * t * (1 - t) + t ** 3;
  const down = t * t * (3 - 2 * t);
  return [from[0] + (to[0] - from[0]) * across, from[1] + (to[1] - from[1]) * down];
}

const SAMPLES = 60;

/** The link that passes nearest to a point, within `reach`, and where along it. */
export function nearestLink(links: Link[], [x, y]: [number, number], reach: number) {
  let nearest: { link: Link; t: number } | undefined;
  let shortest = reach;
  for (const link of links.filter(({ from, to }) => from[0] <= x && x <= to[0])) {
    for (let t = 0; t <= 1; t += 1 / SAMPLES) {
      const [atX, atY] = pointOn(link, t);
      const distance = Math.hypot(atX - x, atY - y);
      if (distance < shortest) [nearest, shortest] = [{ link, t }, distance];
    }
  }
  return nearest;
}
