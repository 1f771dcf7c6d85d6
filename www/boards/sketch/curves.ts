// Where the links run on the pad.
import type { SketchLink, SketchNeuron, Spot } from "../../../pkg/ardoise.js";
import { camera, toScreen } from "./camera";
import { neuronOf } from "./state";

/** A quadratic Bézier curve. */
export type Curve = [Spot, Spot, Spot];

const between = (a: Spot, b: Spot, share: number): Spot => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** The point of the pad that is `gap` pixels outside a neuron, on the way to `towards`. */
export function edgeOf(
  { centre, radius, activation, role }: SketchNeuron,
  towards: Spot,
  gap: number,
) {
  const from = toScreen(centre);
  const [dx, dy] = [Math.abs(towards[0] - from[0]), Math.abs(towards[1] - from[1])];
  const isSquare = activation === "step" && role !== "input";
  const reach = isSquare ? Math.max(dx, dy) : Math.hypot(dx, dy);
  return between(from, towards, (radius * camera.value.zoom + gap) / Math.max(reach, 1));
}

export function curveOf(link: SketchLink): Curve | undefined {
  const [from, to] = [neuronOf(link.from), neuronOf(link.to)];
  if (!from || !to) return undefined;
  const [dx, dy] = [to.centre[0] - from.centre[0], to.centre[1] - from.centre[1]];
  const [x, y] = between(from.centre, to.centre, 0.5);
  const aside = link.bend / Math.max(Math.hypot(dx, dy), 1);
  const control = toScreen([x - dy * aside, y + dx * aside]);
  return [edgeOf(from, control, 0), control, edgeOf(to, control, 10)];
}

export const along = ([start, control, end]: Curve, share: number) =>
  between(between(start, control, share), between(control, end, share), share);
