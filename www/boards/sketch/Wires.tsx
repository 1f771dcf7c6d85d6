import type { SketchGraph, SketchLink, SketchNeuron, Spot } from "../../../pkg/ardoise.js";
import { thickness } from "../../models/network/diagram/Links";
import { hasLearnt, WeightField } from "../../models/network/diagram/WeightField";
import { phase, shape, status } from "../../state/frame";
import { explained, highlight, isSame } from "../../state/selection";
import { layersForward } from "../../state/walk";
import { camera, pinnedAt, toScreen } from "./camera";
import {
  chosen,
  focused,
  hovered,
  inStep,
  linkPlace,
  neuronOf,
  scene,
  showsWeights,
} from "./state";

/** Pixels. A shorter link has room for its number only in the middle. */
const SHORT_LINK = 110;

const between = (a: Spot, b: Spot, share: number): Spot => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** The point of the pad that is `gap` pixels outside a neuron, on the way to `towards`. */
function edgeOf({ centre, radius, activation, role }: SketchNeuron, towards: Spot, gap: number) {
  const from = toScreen(centre);
  const [dx, dy] = [Math.abs(towards[0] - from[0]), Math.abs(towards[1] - from[1])];
  const isSquare = activation === "step" && role !== "input";
  const reach = isSquare ? Math.max(dx, dy) : Math.hypot(dx, dy);
  return between(from, towards, (radius * camera.value.zoom + gap) / Math.max(reach, 1));
}

function curveOf(link: SketchLink): [Spot, Spot, Spot] | undefined {
  const [from, to] = [neuronOf(link.from), neuronOf(link.to)];
  if (!from || !to) return undefined;
  const [dx, dy] = [to.centre[0] - from.centre[0], to.centre[1] - from.centre[1]];
  const [x, y] = between(from.centre, to.centre, 0.5);
  const aside = link.bend / Math.max(Math.hypot(dx, dy), 1);
  const control = toScreen([x - dy * aside, y + dx * aside]);
  return [edgeOf(from, control, 0), control, edgeOf(to, control, 10)];
}

/** An arrowhead whose base is at `end`. */
function Head({ from, end, class: className }: { from: Spot; end: Spot; class: string }) {
  const degrees = (Math.atan2(end[1] - from[1], end[0] - from[0]) * 180) / Math.PI;
  const transform = `translate(${end}) rotate(${degrees})`;
  return <path class={`sketch-head ${className}`} d="M-1-5L9 0-1 5z" transform={transform} />;
}

const isLit = (link: SketchLink) =>
  chosen.value.includes(link.id) ||
  hovered.value === link.id ||
  isSame(highlight.value, linkPlace(link)) ||
  (inStep.value && isSame(explained.value, linkPlace(link)));

function Wire({ link, largestMove }: { link: SketchLink; largestMove: number }) {
  const curve = curveOf(link);
  if (!curve) return null;
  const { value, change = 0, link: state = "", parameter } = link.weight;
  const d = `M${curve[0]}Q${curve[1]} ${curve[2]}`;
  const sign = value < 0 ? "negative" : "positive";
  const pulse = phase.value === "propagated" ? `pulse-${status.value.step % 2}` : undefined;
  return (
    <g
      data-id={link.id}
      class={parameter.layer < layersForward.value ? pulse : "waiting"}
      style={{ "--order": parameter.layer }}
    >
      {hasLearnt(parameter.layer) && Math.abs(change) > largestMove / 20 && (
        <path
          key={status.value.step}
          class={change > 0 ? "move rose" : "move fell"}
          style={{ "--order": shape.value.length - 2 - parameter.layer }}
          d={d}
          stroke-width={3 + (11 * Math.abs(change)) / largestMove}
        />
      )}
      {isLit(link) && <path class="halo" d={d} />}
      <path class={`${sign} ${state}`} d={d} stroke-width={1 + thickness(value, false)} />
      <Head from={curve[1]} end={curve[2]} class={`of-${sign}`} />
      <path class="sketch-grip" d={d} />
    </g>
  );
}

/** From a neuron to the nearest side of the graph that plots it, short of the axes' labels. */
function Lead({ graph: { plots, frame } }: { graph: SketchGraph }) {
  const neuron = neuronOf(plots);
  if (!neuron) return null;
  const [from, min, max] = [neuron.centre, frame.min, frame.max].map(toScreen);
  const nearest = (axis: 0 | 1) => Math.min(Math.max(from[axis], min[axis] - 40), max[axis] + 30);
  const end: Spot = [nearest(0), nearest(1)];
  if (Math.hypot(end[0] - from[0], end[1] - from[1]) < neuron.radius * camera.value.zoom)
    return null;
  return (
    <>
      <path class="sketch-lead" d={`M${edgeOf(neuron, end, 4)}L${end}`} />
      <Head from={from} end={end} class="of-lead" />
    </>
  );
}

export function Wires() {
  const { links, graphs } = scene.value;
  const largestMove = Math.max(...links.map(({ weight }) => Math.abs(weight.change ?? 0)));
  return (
    <svg class="sketch-layer links" aria-hidden="true">
      {graphs.map((graph) => (
        <Lead key={graph.id} graph={graph} />
      ))}
      {links.map((link) => (
        <Wire key={link.id} link={link} largestMove={largestMove} />
      ))}
    </svg>
  );
}

export const showsNumbersOf = (neuron: number) =>
  showsWeights.value ||
  [hovered.value, focused.value].includes(neuron) ||
  (chosen.value.length === 1 && chosen.value[0] === neuron);

export function WireLabel({ link }: { link: SketchLink }) {
  const curve = curveOf(link);
  if (!curve || !(isLit(link) || showsNumbersOf(link.to))) return null;
  const count = (end: "from" | "to") =>
    scene.value.links.filter((l) => l[end] === link[end]).length;
  const [fanOut, fanIn] = [count("from"), count("to")];
  const isShort = Math.hypot(curve[2][0] - curve[0][0], curve[2][1] - curve[0][1]) < SHORT_LINK;
  // In a wide fan, off the middle, where links cross, and towards the end where they are further apart.
  const offCentre = fanOut > fanIn ? 0.62 : 0.36;
  const share = isShort || fanOut + fanIn <= 3 || link.bend !== 0 ? 0.5 : offCentre;
  const at = between(between(curve[0], curve[1], share), between(curve[1], curve[2], share), share);
  return (
    <div class="link-label" data-id={link.id} style={pinnedAt(at)}>
      <WeightField place={linkPlace(link)} weight={link.weight} />
    </div>
  );
}
