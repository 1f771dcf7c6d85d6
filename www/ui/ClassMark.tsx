import { classColour, cssColour, palette } from "../state/frame";

/** One outline for each class, about 2 units across, so that colour is never alone. */
const SHAPES = [
  "M-1 0a1 1 0 102 0a1 1 0 10-2 0z",
  "M0-1.3L1.25 .9h-2.5z",
  "M-.9-.9h1.8v1.8h-1.8z",
  "M0-1.3L1.2 0 0 1.3-1.2 0z",
  "M0 1.3L1.25-.9h-2.5z",
  "M-.42-1.2h.84v.78h.78v.84H.42v.78h-.84V.42h-.78v-.84h.78z",
  "M0-1.4L.4-.5l.95.1-.7.66.2.94L0 .72-.85 1.2l.2-.94-.7-.66.95-.1z",
  "M-1-1h2L.3 0 1 1h-2l.7-1z",
  "M1.3 0L-.9 1.25v-2.5z",
  "M-1.25 .7a1.25 1.6 0 012.5 0z",
];

/** Past ten classes the colours repeat, each time with another shape. */
export const classShape = (index: number) =>
  SHAPES[(index + Math.floor(index / SHAPES.length)) % SHAPES.length];

export const ClassMark = ({ index }: { index: number }) => (
  <svg class="class-mark" viewBox="-1.5 -1.5 3 3" aria-hidden="true">
    <path d={classShape(index)} fill={classColour(index)} />
  </svg>
);

const paths = new Map<number, Path2D>();

interface Mark {
  x: number;
  y: number;
  radius: number;
  shape: number;
  fill: string;
  stroke: string;
  lineWidth: number;
}

function drawMark(context: CanvasRenderingContext2D, mark: Mark) {
  const path = paths.get(mark.shape) ?? new Path2D(classShape(mark.shape));
  paths.set(mark.shape, path);
  context.save();
  context.transform(mark.radius, 0, 0, mark.radius, mark.x, mark.y);
  context.lineWidth = mark.lineWidth / mark.radius;
  context.lineJoin = "round";
  context.fillStyle = mark.fill;
  context.strokeStyle = mark.stroke;
  context.fill(path);
  context.stroke(path);
  context.restore();
}

/** A height's colour, on the same ramp as the map. */
function heightColour(height: number) {
  const { low, high, paper } = palette.value;
  const share = Math.min(Math.abs(height), 1);
  const channel = (shift: number) =>
    ((paper >> shift) & 255) * (1 - share) + (((height < 0 ? low : high) >> shift) & 255) * share;
  return `rgb(${channel(16)} ${channel(8)} ${channel(0)})`;
}

interface ExampleMark extends Pick<Mark, "x" | "y" | "radius"> {
  /** A class, or a height from -1 to 1. */
  value: number;
  isHeight?: boolean;
  heldOut: boolean;
}

/** An example on a map: solid if it trains, hollow if it is held out. */
export function drawExample(context: CanvasRenderingContext2D, example: ExampleMark) {
  const { value, isHeight, heldOut } = example;
  const [paper, ink] = [palette.value.paper, palette.value.ink].map(cssColour);
  const colour = isHeight ? heightColour(value) : classColour(value);
  const look = heldOut
    ? { fill: paper, stroke: colour, lineWidth: 1.7 }
    : { fill: colour, stroke: isHeight ? ink : paper, lineWidth: 1 };
  drawMark(context, { ...example, shape: isHeight ? (value < 0 ? 4 : 1) : value, ...look });
}
