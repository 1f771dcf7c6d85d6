import type { SketchGraph, SketchSpan, Spot } from "../../../pkg/ardoise.js";
import { fixed, significant } from "../../i18n/numbers";
import { sketchText } from "../../i18n/texts";
import { useView } from "../../state/engine";
import { palette } from "../../state/frame";
import { textScale } from "../../state/preferences";
import { simpleView } from "../../state/view";
import { classShape } from "../../ui/ClassMark";
import type { Size } from "../../ui/canvas";
import { blend } from "../../ui/colour";
import { ticks } from "../../ui/ticks";
import { boxStyle, pinnedAt, screenBox } from "./camera";
import { onKeyClick } from "./DrawnNeuron";
import { HeatMap } from "./HeatMap";
import { chosen, inStep, isProbing, nameOfNeuron, neuronOf, pointed, scene } from "./state";
import "./graph.css";

interface PlotProps extends Size {
  graph: SketchGraph;
  /** From the graph's units to pixels within its frame. */
  place(spot: Spot): Spot;
}

const shareOf = (value: number, { low, high }: SketchSpan) => (value - low) / (high - low);
const polyline = (spots: Spot[]) =>
  spots.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

export const isMap = (graph: SketchGraph) => graph.inputs.length > 1;
export const targetCount = ({ runs, dots }: SketchGraph) => runs.flat().length + dots.length;

export function graphTitle({ plots, inputs }: SketchGraph) {
  const text = sketchText.value;
  if (plots === undefined) return text.graph;
  const name = nameOfNeuron(plots);
  if (simpleView.value) return text.plain.graphOf({ name });
  return text.graphOf({ name, inputs: inputs.slice(0, 2).map(nameOfNeuron).join(", ") });
}

function Axes({ graph, place, width, height }: PlotProps) {
  const marks = ({ low, high }: SketchSpan, room: number) =>
    ticks(low, high, room / textScale.value);
  const across = marks(graph.across, width / 50).map((x) => [x, place([x, 0])[0]]);
  const upright = isMap(graph) ? graph.across : graph.span;
  const up = marks(upright, height / 55).map((y) => [y, place([0, y])[1]]);
  const lines = (isOrigin: boolean) =>
    [
      ...across.map(([value, x]) => (value === 0) === isOrigin && `M${x} 0V${height}`),
      ...up.map(([value, y]) => (value === 0) === isOrigin && `M0 ${y}H${width}`),
    ]
      .filter(Boolean)
      .join("");
  return (
    <>
      {!isMap(graph) && <path class="sketch-grid" d={lines(false)} />}
      {!isMap(graph) && <path class="sketch-origin" d={lines(true)} />}
      <path class="sketch-axes" d={`M-4-2l4-6 4 6M0-8V${height}H${width + 8}m-6-4l6 4-6 4`} />
      {across.map(([value, x]) => (
        <text key={value} x={x} y={height} dy="1.25em" text-anchor="middle">
          {significant(value)}
        </text>
      ))}
      {up.map(([value, y]) => (
        <text key={value} x={-6} y={y} dy="0.35em" text-anchor="end">
          {significant(value)}
        </text>
      ))}
      <text class="sketch-axis-name" x={width + 11} y={height} dy="0.3em">
        {nameOfNeuron(graph.inputs[0])}
      </text>
      <text class="sketch-axis-name" x={-6} y={-8} text-anchor="end">
        {nameOfNeuron(isMap(graph) ? graph.inputs[1] : graph.plots)}
      </text>
    </>
  );
}

function Targets({ graph: { runs, dots, span, isLearnt }, place }: PlotProps) {
  return (
    <g class={isLearnt ? "sketch-targets" : "sketch-targets is-idle"}>
      {runs.map((run, at) =>
        run.length > 1 ? (
          <polyline key={at} points={polyline(run.map(place))} />
        ) : (
          <circle key={at} cx={place(run[0])[0]} cy={place(run[0])[1]} r={5} />
        ),
      )}
      {dots.map(({ inputs, value }) => {
        const share = shareOf(value, span);
        return (
          <path
            key={String(inputs)}
            d={classShape(share < 0.5 ? 0 : 1)}
            fill={blend(palette.value.low, palette.value.high, share)}
            transform={`translate(${place(inputs)}) scale(4.5)`}
          />
        );
      })}
    </g>
  );
}

/** Where the inputs are now: on the example of the step, or on the values that they hold. */
function Marker({ graph, place, height }: PlotProps) {
  const [x, y, output] = [...[0, 1].map((at) => graph.inputs[at]), graph.plots].map(
    (id) => neuronOf(id)?.value,
  );
  if (x === undefined || output === undefined || !(inStep.value || isProbing.value)) return null;
  const target = graph.isLearnt ? scene.value.target : undefined;
  const [left, unbounded] = place([x, y ?? output]);
  if (x < graph.across.low || x > graph.across.high) return null;
  const top = Math.min(Math.max(unbounded, 0), height);
  const aim = y === undefined && target !== undefined ? place([x, target])[1] : undefined;
  return (
    <g class="sketch-marker">
      {y === undefined && <path class="sketch-lead" d={`M${left} ${height}V${top}`} />}
      {aim !== undefined && <path class="sketch-gap" d={`M${left} ${aim}V${top}`} />}
      <circle cx={left} cy={aim ?? top} r={10} />
      {y === undefined && top === unbounded && (
        <circle class="sketch-answer" cx={left} cy={top} r={4.5} />
      )}
    </g>
  );
}

function Legend({ graph }: { graph: SketchGraph }) {
  const text = sketchText.value;
  return (
    <small class="sketch-legend">
      {isMap(graph) ? (
        <>
          {significant(graph.span.low)}
          <i class="sketch-ramp" />
          {significant(graph.span.high)}
        </>
      ) : (
        graph.isLearnt && (
          <>
            <i class="sketch-swatch" />
            {text.target}
          </>
        )
      )}
      {graph.idle === "waiting" && <span>{text.idleTarget}</span>}
    </small>
  );
}

/** The inputs under the pointer, and the answer to them. */
function Readout({ graph, place, width, height }: PlotProps) {
  const at = pointed.value?.graph === graph.id ? pointed.value : undefined;
  const numbers = useView("sketchReadout", at && [at.graph, at.spot]).value;
  if (!at || !numbers) return null;
  const names = [...graph.inputs.slice(0, 2), graph.plots].map(nameOfNeuron);
  const parts = numbers.map((number, index) => `${names[index]} ${fixed(number, 2)}`);
  const [x, y] = place([numbers[0], numbers[1]]);
  const top = Math.min(Math.max(y, 0), height);
  return (
    <>
      <i class="sketch-pointed" style={pinnedAt([x, top])} />
      <small class="sketch-readout" style={{ [x > width / 2 ? "left" : "right"]: "4px" }}>
        {parts.slice(0, -1).join(" · ")} → <b>{parts[parts.length - 1]}</b>
      </small>
    </>
  );
}

/** What a graph lacks, written on it. */
function Lack({ graph: { plots, idle } }: { graph: SketchGraph }) {
  const text = sketchText.value;
  const lack =
    plots === undefined || idle === "noPlot"
      ? text[idle ? "keptTarget" : "blankGraph"]
      : idle && idle !== "waiting" && text.idle[idle]({ name: nameOfNeuron(plots) });
  return lack ? (
    <small class="sketch-blank">
      <span>{lack}</span>
    </small>
  ) : null;
}

/** The plot in words: its value at both ends and in the middle. */
function description({ curve, plots }: SketchGraph) {
  if (curve.length === 0) return undefined;
  const [left, middle, right] = [0, (curve.length - 1) / 2, curve.length - 1].map((at) =>
    fixed(curve[at], 2),
  );
  return sketchText.value.curveInWords({ name: nameOfNeuron(plots), left, middle, right });
}

export function DrawnGraph({ graph }: { graph: SketchGraph }) {
  const { id, frame, curve, across, upright } = graph;
  const { width, height } = screenBox(frame);
  // Far outside the frame, a browser would stop drawing the line.
  const up = (y: number) => Math.min(Math.max(shareOf(y, upright) || 0, -50), 50);
  const place = ([x, y]: Spot): Spot => [width * shareOf(x, across), height * (1 - up(y))];
  const plot = { graph, place, width, height };
  const line = curve.map((y, at): Spot => [(width * at) / (curve.length - 1), place([0, y])[1]]);
  const isChosen = chosen.value.includes(id);
  return (
    <div
      class={isChosen ? "sketch-graph is-lit" : "sketch-graph"}
      data-id={id}
      style={boxStyle(frame)}
    >
      {isMap(graph) && <HeatMap id={id} width={width} height={height} />}
      <svg role="img" aria-label={description(graph) ?? graphTitle(graph)}>
        <Axes {...plot} />
        <svg width={width} height={height} aria-hidden="true">
          <Targets {...plot} />
          <polyline class="sketch-curve" points={polyline(line)} />
        </svg>
        <Marker {...plot} />
      </svg>
      <Lack graph={graph} />
      <Readout {...plot} />
      <div class="sketch-caption">
        <button
          type="button"
          class="sketch-handle"
          data-part="handle"
          aria-pressed={isChosen}
          onClick={onKeyClick(id)}
        >
          {graphTitle(graph)}
        </button>
        <Legend graph={graph} />
      </div>
      {isChosen && <span class="sketch-corner" data-part="corner" />}
    </div>
  );
}
