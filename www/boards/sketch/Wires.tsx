import type { SketchGraph, SketchLink, Spot } from "../../../pkg/ardoise.js";
import { thickness } from "../../models/network/diagram/Links";
import { hasLearnt, WeightField } from "../../models/network/diagram/WeightField";
import { Pulses } from "../../models/network/pulses/Pulses";
import { reducedMotion, textScale } from "../../state/preferences";
import { explained, highlight, isSame } from "../../state/selection";
import { simpleView } from "../../state/view";
import { layersForward } from "../../state/walk";
import { camera, pinnedAt, toScreen } from "./camera";
import { along, curveOf, edgeOf } from "./curves";
import { digits, labelSpots } from "./labels";
import {
  chosen,
  flows,
  focused,
  hovered,
  inStep,
  linkPlace,
  neuronOf,
  onlyChosen,
  scene,
  showsWeights,
} from "./state";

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
  // In the simple view the pulses alone tell of it.
  const showsMove = hasLearnt(parameter.layer) && (!simpleView.value || reducedMotion.value);
  return (
    <g data-id={link.id} class={parameter.layer < layersForward.value ? undefined : "waiting"}>
      {showsMove && Math.abs(change) > largestMove / 20 && (
        <path
          class={change > 0 ? "move rose" : "move fell"}
          d={d}
          stroke-width={3 + (11 * Math.abs(change)) / largestMove}
        />
      )}
      {isLit(link) && <path class="halo" d={d} />}
      <path
        data-wire={link.id}
        class={`${sign} ${state}`}
        d={d}
        stroke-width={1 + thickness(value, false)}
      />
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
  const nearest = (axis: 0 | 1) =>
    Math.min(Math.max(from[axis], min[axis] - 40 * textScale.value), max[axis] + 30);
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

const pulseWires = () =>
  scene.value.links.flatMap((link, index) => {
    const [curve, { layer }] = [curveOf(link), link.weight.parameter];
    if (!curve) return [];
    return { id: link.id, layer, flow: flows.value[index], at: (t: number) => along(curve, t) };
  });

export const WirePulses = () => <Pulses wires={pulseWires} />;

export const showsNumbersOf = (neuron: number) =>
  showsWeights.value || [hovered.value, focused.value, onlyChosen.value].includes(neuron);

export function WireLabel({ link }: { link: SketchLink }) {
  const spot = (isLit(link) || showsNumbersOf(link.to)) && labelSpots.value.get(link.id);
  if (!spot) return null;
  const { at, lift } = spot;
  return (
    <>
      {lift !== 0 && (
        <i
          class="sketch-tether"
          style={{ ...pinnedAt([at[0], at[1] - Math.max(lift, 0)]), height: `${Math.abs(lift)}px` }}
        />
      )}
      <div class="link-label" data-id={link.id} data-number-of={link.id} style={pinnedAt(at)}>
        <WeightField place={linkPlace(link)} weight={link.weight} digits={digits.value} />
      </div>
    </>
  );
}
