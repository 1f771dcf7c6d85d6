import { exampleShape, palette } from "../state/frame";
import { putImage, useCanvas } from "./canvas";
import "./thumbnail.css";

/** The same as --picture-ink. */
export const INK = 0x22303c;

type Values = ArrayLike<number> | undefined;

/** The size of weight that gets the strongest colour. Its floor keeps the first random ones faint. */
export const scaleOf = (weights: Values = [0]) =>
  Math.max(1.2 / Math.sqrt(weights.length), ...Array.from(weights, Math.abs));

/** Colour, or ink on a transparent ground, or with `signed`, the colours of weights. */
export function paintValues(canvas: HTMLCanvasElement, values: Values, signed = false) {
  const [height, width, channels] = exampleShape.value;
  // Values are missing while they are on their way, and may still be those of another grid.
  if (values?.length !== width * height * channels) return putImage(canvas, new ImageData(1, 1));
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  const { positive, negative } = palette.value;
  // Weights stop short of the full colour, so that marks and badges show on them.
  const scale = signed ? scaleOf(values) / 0.85 : 1;
  for (let at = 0; at < width * height; at++) {
    if (channels === 3 && !signed) {
      image.data.set([...[0, 1, 2].map((channel) => 255 * values[3 * at + channel]), 255], 4 * at);
      continue;
    }
    // Of several channels, the strongest shows.
    let value = 0;
    for (let place = at * channels; place < (at + 1) * channels; place++) {
      if (Math.abs(values[place]) > Math.abs(value)) value = values[place];
    }
    const colour = signed ? (value < 0 ? negative : positive) : INK;
    pixels.setUint32(4 * at, colour * 256 + Math.round((255 * Math.abs(value)) / scale));
  }
  putImage(canvas, image);
}

/** A picture with the shape of the examples, from its pixels row after row. */
export function Thumbnail({ values, signed }: { values: Values; signed?: boolean }) {
  const canvas = useCanvas((canvas) => paintValues(canvas, values, signed), [values, signed]);
  return <canvas ref={canvas} class={signed ? "thumbnail signed" : "thumbnail"} />;
}
