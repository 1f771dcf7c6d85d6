import "./plot.css";

export type Point = [number, number];

/** From values in `range` to positions between `from` and `to`. Either may run downwards. */
export const scale =
  ([low, high]: Point, from: number, to: number) =>
  (value: number) =>
    from + (to - from) * (high !== low ? (value - low) / (high - low) : 0.5);

export const polyline = (points: Point[]) =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
