// Which part of the paper is on screen.
import { signal } from "@preact/signals";
import type { PaperBox, Spot } from "../../../pkg/ardoise.js";
import { steady } from "../../state/frame";
import { emphasis, enlarged, textScale } from "../../state/preferences";
import type { Size } from "../../ui/canvas";
import { scene } from "./state";

const [FARTHEST, NEAREST] = [0.15, 4];
/** Pixels round the drawing, for its labels. */
const MARGIN = 32;

export const room = signal<Size>({ width: 0, height: 0 });
/** A spot of the paper is at `spot * zoom + (x, y)` on the pad. */
export const camera = signal({ x: 0, y: 0, zoom: 1 });
export const bounds = steady(() => scene.value.bounds);

export function toScreen([x, y]: Spot): Spot {
  const view = camera.value;
  return [x * view.zoom + view.x, y * view.zoom + view.y];
}

export function toPaper([x, y]: Spot): Spot {
  const view = camera.value;
  return [(x - view.x) / view.zoom, (y - view.y) / view.zoom];
}

export const pinnedAt = ([x, y]: Spot) => ({ left: `${x}px`, top: `${y}px` });

export function screenBox({ min, max }: PaperBox) {
  const [[x, y], [right, bottom]] = [toScreen(min), toScreen(max)];
  return { x, y, width: right - x, height: bottom - y };
}

export function boxStyle(box: PaperBox) {
  const { x, y, width, height } = screenBox(box);
  return { ...pinnedAt([x, y]), width: `${width}px`, height: `${height}px` };
}

export const boxAround = ([x, y]: Spot, radius: number): PaperBox => ({
  min: [x - radius, y - radius],
  max: [x + radius, y + radius],
});

export const overlap = (a: PaperBox, b: PaperBox) =>
  [0, 1].every((axis) => a.min[axis] <= b.max[axis] && b.min[axis] <= a.max[axis]);

export const holds = (outer: PaperBox, inner: PaperBox) =>
  [0, 1].every((axis) => outer.min[axis] <= inner.min[axis] && inner.max[axis] <= outer.max[axis]);

export const inView = (): PaperBox => ({
  min: toPaper([0, 0]),
  max: toPaper([room.value.width, room.value.height]),
});

export function pan(dx: number, dy: number) {
  const { x, y, zoom } = camera.value;
  camera.value = { x: x + dx, y: y + dy, zoom };
}

/** `fixed` is the point of the pad that stays still. */
export function zoomBy(factor: number, fixed?: Spot) {
  const [left, top] = fixed ?? [room.value.width / 2, room.value.height / 2];
  const [x, y] = toPaper([left, top]);
  const zoom = Math.min(Math.max(camera.value.zoom * factor, FARTHEST), NEAREST);
  camera.value = { x: left - x * zoom, y: top - y * zoom, zoom };
}

/** Shows the whole drawing. */
export function fit() {
  const { width, height } = room.value;
  const { min, max } = bounds.value ?? { min: [0, 0], max: [width, height] };
  const margin = MARGIN * Math.sqrt(textScale.value);
  const scale = (side: number, axis: 0 | 1) => (side - 2 * margin) / (max[axis] - min[axis]);
  const snug = Math.min(
    scale(width, 0),
    scale(height, 1),
    enlarged.value ? 2 : 1.1 * emphasis.value,
  );
  const zoom = bounds.value ? Math.max(snug, FARTHEST) : 1;
  const offset = (side: number, axis: 0 | 1) => (side - (min[axis] + max[axis]) * zoom) / 2;
  camera.value = { x: offset(width, 0), y: offset(height, 1), zoom };
}

let editsByHand = 0;

/** The paper never moves under a hand that is drawing or dragging on it. */
export async function byHand(edit: Promise<unknown>) {
  editsByHand++;
  await edit;
  editsByHand--;
}

/** Brings into view what a button, an undo or an opened document put out of it. */
export function keepInView() {
  let [before, size] = [undefined as PaperBox | undefined, room.peek()];
  let wasEnlarged = enlarged.peek();
  const stops = [
    bounds.subscribe((now) => {
      const hasGrown = now && !(before && holds(before, now));
      before = now;
      if (!now || editsByHand > 0 || room.value.width === 0) return;
      if (hasGrown ? !holds(inView(), now) : !overlap(inView(), now)) fit();
    }),
    room.subscribe((now) => {
      const earlier = { min: toPaper([0, 0]), max: toPaper([size.width, size.height]) };
      const drawing = bounds.value;
      const wasWhole = drawing && (size.width === 0 || holds(earlier, drawing));
      const fills = enlarged.value ?? wasEnlarged;
      [size, wasEnlarged] = [now, enlarged.value];
      if (now.width > 0 && wasWhole && (fills || !holds(inView(), drawing))) fit();
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
