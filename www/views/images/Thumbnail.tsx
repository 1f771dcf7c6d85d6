import { palette } from "../../state/frame";
import { putImage, useCanvas } from "../widgets/canvas";
import "./thumbnail.css";

/** Weights smaller than this stay pale, so that a neuron's first random ones look faint. */
const LEAST_SCALE = 0.25;

type Values = ArrayLike<number> | undefined;

/** The size of the weight that gets the full colour. */
export const scaleOf = (weights: Values) =>
  Math.max(LEAST_SCALE, ...Array.from(weights ?? [], Math.abs));

/** Ink on a transparent ground, or with `signed`, the colours of weights. */
export function paintValues(canvas: HTMLCanvasElement, values: Values = [0], signed = false) {
  const side = Math.round(Math.sqrt(values.length));
  const image = new ImageData(side, side);
  const pixels = new DataView(image.data.buffer);
  const { ink, positive, negative } = palette.value;
  const scale = signed ? scaleOf(values) : 1;
  for (let at = 0; at < side * side; at++) {
    const colour = signed ? (values[at] < 0 ? negative : positive) : ink;
    pixels.setUint32(4 * at, colour * 256 + Math.round((255 * Math.abs(values[at])) / scale));
  }
  putImage(canvas, image);
}

/** A square picture, from its pixels row after row. */
export function Thumbnail({ values, signed }: { values: Values; signed?: boolean }) {
  const canvas = useCanvas((canvas) => paintValues(canvas, values, signed), [values, signed]);
  return <canvas ref={canvas} class="thumbnail" />;
}
