// From a camera's frame or a picture to the small grid, which is all that is ever kept of it.
import type { Photo } from "../../../pkg/ardoise.js";

/** Each halving averages four pixels. In one go, browsers skip most of them. */
const SCALES = [16, 8, 4, 2, 1];

const stages = new Map<number, CanvasRenderingContext2D>();

function stage(side: number) {
  const make = () =>
    Object.assign(document.createElement("canvas"), { width: side, height: side }).getContext(
      "2d",
      { willReadFrequently: true },
    ) as CanvasRenderingContext2D;
  const context = stages.get(side) ?? make();
  stages.set(side, context);
  // What is transparent is seen on white.
  context.fillStyle = "white";
  context.fillRect(0, 0, side, side);
  return context;
}

/** The square in the middle of `source`, which measures `width` by `height`. */
export function shrink(source: CanvasImageSource, width: number, height: number, side: number) {
  const [first, ...others] = SCALES.map((scale) => stage(scale * side));
  const zoom = first.canvas.width / Math.min(width, height);
  const [left, top] = [width, height].map((size) => (first.canvas.width - zoom * size) / 2);
  try {
    first.drawImage(source, left, top, zoom * width, zoom * height);
    const smallest = others.reduce((larger, next) => {
      next.drawImage(larger.canvas, 0, 0, next.canvas.width, next.canvas.height);
      return next;
    }, first);
    const levels = smallest.getImageData(0, 0, side, side).data.filter((_, at) => at % 4 < 3);
    return btoa(String.fromCharCode(...levels)) as Photo;
  } catch {
    // Some drawings make a canvas unreadable for good.
    stages.clear();
    return undefined;
  }
}
