import { useLayoutEffect, useMemo } from "preact/hooks";
import type { SketchStroke, Spot } from "../../../pkg/ardoise.js";
import { sketchText } from "../../i18n/texts";
import { textScale } from "../../state/preferences";
import { useSize } from "../../ui/canvas";
import { boxStyle, camera, fit, room } from "./camera";
import { DrawnGraph } from "./DrawnGraph";
import { DrawnNeuron } from "./DrawnNeuron";
import { current, wet } from "./pen";
import { idOf, marquee, onPointerDown, onWheel, pointAt } from "./pointer";
import { chosen, focused, hovered, ink, pointed, scene, tool } from "./state";
import { Welcome } from "./Welcome";
import { WirePulses, Wires } from "./Wires";

/** Under this zoom there is room for names only. */
const FAR = 0.5;

/** The first point is given twice, so that a stroke of one point shows as a dot. */
const pathOf = (numbers: ArrayLike<number>) =>
  `M${numbers[0]} ${numbers[1]}L${Array.from(numbers, (n) => n.toFixed(1)).join(" ")}`;

function DryStroke({ stroke }: { stroke: SketchStroke }) {
  const d = useMemo(() => pathOf(stroke.path), [stroke]);
  return (
    <g data-id={stroke.id}>
      {chosen.value.includes(stroke.id) && <path class="sketch-chosen-ink" d={d} />}
      <path d={d} />
      <path class="sketch-grip" d={d} />
    </g>
  );
}

const DryInk = () => ink.value.map((stroke) => <DryStroke key={stroke.id} stroke={stroke} />);

const WetInk = () => {
  const strokes: Spot[][] = [...wet.value, current.value].filter((stroke) => stroke.length > 0);
  return <path class="sketch-wet" d={strokes.map((stroke) => pathOf(stroke.flat())).join("")} />;
};

function Ink() {
  const { x, y, zoom } = camera.value;
  return (
    <svg class="sketch-layer sketch-ink" aria-hidden="true">
      <g transform={`translate(${x} ${y}) scale(${zoom})`}>
        <DryInk />
        <WetInk />
      </g>
    </svg>
  );
}

const Graphs = () => scene.value.graphs.map((graph) => <DrawnGraph key={graph.id} graph={graph} />);
const Neurons = () =>
  scene.value.neurons.map((each) => <DrawnNeuron key={each.id} neuron={each} />);
const Marquee = () =>
  marquee.value && <div class="sketch-marquee" style={boxStyle(marquee.value)} />;

function onFocusIn({ target, currentTarget }: FocusEvent) {
  focused.value = idOf(target, "data-owner");
  const [pad, thing] = [currentTarget, target].map((at) => (at as Element).getBoundingClientRect());
  const isAside = thing.right < pad.left || thing.left > pad.right;
  if (isAside || thing.bottom < pad.top || thing.top > pad.bottom) fit();
}

export function Pad() {
  const [ref, size] = useSize();
  const { x, y, zoom } = camera.value;
  useLayoutEffect(() => {
    room.value = size;
  }, [size]);
  return (
    <div
      ref={ref}
      class={`sketch-pad ${zoom < FAR * textScale.value ? "is-far" : ""}`}
      style={{ "--zoom": zoom, backgroundPosition: `${x}px ${y}px` }}
      data-tool={tool.value}
      data-control="paper"
      role="application"
      aria-label={sketchText.value.pad}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrows pan it, and other keys draw on it
      tabIndex={0}
      onPointerDown={onPointerDown}
      // Otherwise the mousedown that follows a tap would focus a number that the tap has just shown.
      onMouseDown={(event) =>
        (event.target as Element).matches("input:focus") || event.preventDefault()
      }
      onPointerMove={(event) => {
        if (event.buttons !== 0) return;
        hovered.value = idOf(event.target);
        pointAt(event);
      }}
      onPointerLeave={({ pointerType }) => {
        hovered.value = undefined;
        // A finger has to lift to let the value be read.
        if (pointerType !== "touch") pointed.value = undefined;
      }}
      onFocusIn={onFocusIn}
      onFocusOut={({ relatedTarget }) => {
        focused.value = idOf(relatedTarget, "data-owner");
      }}
      onWheel={onWheel}
    >
      <Welcome />
      <Wires />
      <WirePulses />
      <Neurons />
      <Graphs />
      <Ink />
      <Marquee />
    </div>
  );
}
