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

/** The distance between two neurons that leaves room for a name above each. */
const ROOMY = 50;
/** The distance between two columns that leaves room for a name beside each bias. */
const NARROW = 108;
const FEW_INPUTS = 5;
/** The characters of an input's name that fit above it, clear of its links. */
const ONE_LINE = 11;
/** The side of a control that is meant to be touched. */
export const FINGER = 44;

/** `unit` is 1 at the usual text size, and `control` is the height of a button, or 0 if none show. */
export function layOut(counts: Count[], room: Size, unit: number, control: number): Layout {
  // A deep network or a phone has small squares, and needs every pixel between them.
  const isCramped = room.width < (138 + NARROW * (counts.length - 1)) * unit;
  const [usualLeft, usualRight] = (isCramped ? [34, 68] : [50, 88]).map((size) => size * unit);
  // Crowded inputs have their names beside them, on two lines at most.
  const { drawn, block, nameLength = 0 } = counts[0];
  const secondLine = !block && nameLength > ONE_LINE ? 16 : 0;
  const inputsAreTight = !block && room.height / drawn < (ROOMY + 10 + secondLine) * unit;
  const left = Math.max(usualLeft, inputsAreTight ? (6 * Math.min(nameLength, 13) + 26) * unit : 0);
  // Crowded outputs have their numbers beside them.
  const outputsAreTight =
    (room.height - 2 * control) / counts[counts.length - 1].drawn < ROOMY * unit;
  const right = outputsAreTight ? 140 * unit : usualRight;
  const pitch = Math.max(
    (room.width - left - right) / (counts.length - 1),
    64 * unit,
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
  const columns = counts.map(({ drawn, size, block }, index) => {
    const rows = block ? 1 : drawn + (size > drawn ? 1 : 0);
    // The inputs have no controls above them, but stay level with the rest if they can.
    const from = index === 0 && rows > FEW_INPUTS ? 0 : top;
    const spacing = Math.min((room.height - from) / rows, (isSparse ? 190 : 135) * unit);
    const isLast = index === counts.length - 1;
    const roomy = !(isLast
      ? outputsAreTight
      : index === 0
        ? inputsAreTight
        : spacing < ROOMY * unit);
    const largest = Math.min((block ? 84 : index === 0 && !roomy ? 36 : 64) * unit, 0.46 * pitch);
    const name = 22 + (index === 0 ? secondLine : 0);
    const tile = Math.max(Math.min(spacing - (roomy ? name * unit : 4), largest), 12);
    const first =
      (from + room.height - spacing * (rows - 1)) / 2 + (roomy ? (name / 2 - 6) * unit : 0);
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
      head,
      moreY: Math.min(first + drawn * spacing, room.height - Math.max(control, 30) / 2),
    };
  });
  return {
    columns,
    pitch,
    controls,
    sizeWidth: controls === "beside" ? 3 * control - 6 : 0,
    narrow: pitch < NARROW * unit,
    width: left + right + pitch * (counts.length - 1),
    height: room.height,
  };
}

export interface Link {
  place: Place & { input: number };
  from: [number, number];
  to: [number, number];
  path: string;
}

export function linkBetween(before: Column, after: Column, place: Link["place"]): Link {
  const from: Link["from"] = [before.x + before.tile / 2, before.ys[place.input]];
  const to: Link["to"] = [after.x - after.tile / 2, after.ys[place.neuron]];
  const middle = (from[0] + to[0]) / 2;
  return { place, from, to, path: `M${from}C${middle},${from[1]} ${middle},${to[1]} ${to}` };
}

/** The point of a link's curve at `t`, from 0 to 1. */
export function pointOn({ from, to }: Link, t: number): [number, number] {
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
