// One channel of a picture, a filter or a feature map, as coloured squares.
import type { ComponentChildren } from "preact";
import type { Shape } from "../../../../pkg/ardoise.js";
import { significant } from "../../../i18n/numbers";
import { palette } from "../../../state/frame";
import { putImage, useCanvas } from "../../../ui/canvas";
import { INK } from "../../../ui/Thumbnail";

/** The sides of a square, in pixels, that have room for its sign and for its number. */
const [SIGNED, NUMBERED] = [7, 21];

/** With the decimals that fit in so many characters, and no trailing zero. */
export function inSquare(value: number, characters: number) {
  const decimals = Math.min(Math.max(characters - value.toFixed(1).length + 1, 1), 2);
  return significant(Number(value.toFixed(decimals)) || 0, characters);
}

interface Props {
  values: ArrayLike<number> | undefined;
  shape: Shape;
  channel: number;
  /** The size that gets the strongest colour. */
  scale: number;
  /** The longer side, in pixels. */
  side: number;
  /** Ink on paper, or red, green and blue together, in place of the colours of signs. */
  look?: "ink" | "colour";
  /** SVG, with a unit for each square. */
  children?: ComponentChildren;
}

export function Cells({ values, shape, channel, scale, side, look, children }: Props) {
  const [height, width, channels] = shape;
  // Values are missing while they are on their way, and may still be those of another shape.
  const all = values?.length === height * width * channels ? values : [];
  const own = Array.from(
    { length: all.length / channels },
    (_, at) => all[at * channels + channel],
  );
  // Weak answers would be lost beside the layer's strongest.
  const share = (value: number) => (Math.min(Math.abs(value) / scale, 1) || 0) ** (look ? 1 : 0.7);
  const { positive, negative } = palette.value;
  const canvas = useCanvas(
    (canvas) => {
      const image = new ImageData(width, height);
      const pixels = new DataView(image.data.buffer);
      for (const [at, value] of own.entries()) {
        if (look === "colour") {
          const light = [0, 1, 2].map((channel) => 255 * all[3 * at + channel]);
          image.data.set([...light, 255], 4 * at);
          continue;
        }
        const colour = look === "ink" ? INK : value < 0 ? negative : positive;
        pixels.setUint32(4 * at, colour * 256 + Math.round(strength * share(value)));
      }
      putImage(canvas, image);
    },
    [values, channel, scale, side, height, width, look, positive],
  );
  const square = side / Math.max(height, width);
  const isNumbered = square >= NUMBERED && look !== "colour";
  // Under a number, a colour stays pale enough to read it.
  const strength = isNumbered && !look ? 130 : 255;
  const centre = (at: number) => [(at % width) + 0.5, Math.floor(at / width) + 0.5];
  const dash = (value: number, at: number) =>
    value < 0 && share(value) > 0.1 ? `M${centre(at)}m-.25 0h.5` : "";
  const lines = (count: number, line: (at: number) => string) =>
    Array.from({ length: count - 1 }, (_, at) => line(at + 1)).join("");
  const type = Math.min(Math.max(0.33 * square, 9), 15);
  return (
    <span
      class={`cells ${look ?? ""} ${side < 60 ? "small" : ""}`}
      style={{ width: `${square * width}px`, height: `${square * height}px` }}
    >
      <canvas ref={canvas} />
      <svg viewBox={`0 0 ${width} ${height}`} font-size={type} aria-hidden="true">
        {square >= SIGNED && !isNumbered && <path class="signs" d={own.map(dash).join("")} />}
        {isNumbered && (
          <>
            <path
              class="rules"
              d={
                lines(width, (x) => `M${x} 0v${height}`) + lines(height, (y) => `M0 ${y}h${width}`)
              }
            />
            {own.map((value, at) => (
              <text
                key={at}
                class={look && share(value) > 0.55 ? "on-ink" : value === 0 ? "zero" : undefined}
                transform={`translate(${centre(at)}) scale(${1 / square})`}
              >
                {inSquare(value, Math.min(Math.floor(square / (0.56 * type)), 5))}
              </text>
            ))}
          </>
        )}
        {children}
      </svg>
    </span>
  );
}
