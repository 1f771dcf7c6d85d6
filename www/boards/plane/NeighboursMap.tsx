// The neighbours on the Plane board.
import type { PlaneScene } from "../../../pkg/ardoise.js";
import { neighboursText, shellText } from "../../i18n/texts";
import { report, settings, working } from "../../models/neighbours/state";
import { useView } from "../../state/engine";
import { dragging, isCompared, playing } from "../../state/frame";
import { emphasis } from "../../state/preferences";
import { markedRows } from "../../state/selection";
import { mapRequest, pixelRatio, useSize } from "../../ui/canvas";
import { followDrag, offsetIn } from "../../ui/drag";
import { AnswerCurve, ExampleRings } from "./marks";
import { type MapProps, PlaneMap } from "./PlaneMap";
import { probe, type Spot, scaleOf, spotOf, startStroke } from "./tools";
import "../../models/neighbours/map.css";

/** Past this many voters, their links would hide the map. */
const MOST_LINKS = 60;
/** Map pixels for each CSS pixel. Votes change in steps, so only a finer map smooths their edges. */
const LEAST_DENSITY = 1.5;

/** Where the query is drawn. On a curve, it sits at the height of its answer. */
function querySpot({ mode }: PlaneScene): Spot | undefined {
  if (!report.value) return undefined;
  const { query, verdict } = report.value;
  return [query[0], mode === "curve" ? verdict.answer[0] : (query[1] ?? 0)];
}

/** The outline of all spots as far from `[x, y]` as the last voter, in pixels. */
function reachOutline({ scene, side }: MapProps, [x, y]: Spot, reach: number[]) {
  const [across, up] = reach.map((span) => (span * side) / (scene.extent.xMax - scene.extent.xMin));
  const box = (half: number, middle = y) =>
    `M${x - across} ${middle - half}h${2 * across}v${2 * half}h${-2 * across}z`;
  if (scene.mode === "line") return box(15);
  if (scene.mode === "curve") return box(side, side / 2);
  const half = (to: number) => `a${across} ${up} 0 1 0 ${to} 0`;
  return {
    euclidean: `M${x - across} ${y}${half(2 * across)}${half(-2 * across)}z`,
    manhattan: `M${x - across} ${y}L${x} ${y - up}L${x + across} ${y}L${x} ${y + up}z`,
    chebyshev: box(up),
  }[settings.value.metric];
}

function Links({ scene, side }: MapProps) {
  const spot = querySpot(scene);
  if (!spot || !report.value) return null;
  const { rows, reach } = report.value;
  const { k, metric } = settings.value;
  const { left, top } = scaleOf(scene.extent, side);
  const [x, y] = [left(spot[0]), top(spot[1])];
  const link = (row: number) => {
    const [toX, toY] = spotOf(scene, row);
    const [endX, endY] = [left(toX), top(toY)];
    // On a line, links arch so as not to hide each other. Manhattan's go round the block.
    if (scene.mode === "line") {
      return `M${x} ${y}Q${(x + endX) / 2} ${y - 30 - Math.abs(endX - x)} ${endX} ${endY}`;
    }
    return `M${x} ${y}${metric === "manhattan" ? `H${endX}V${endY}` : `L${endX} ${endY}`}`;
  };
  const chosen = isCompared.value ? undefined : working.value?.example;
  const voters = k <= MOST_LINKS ? rows.slice(0, k) : [];
  return (
    <g class="neighbour-links">
      <path class="reach" d={reachOutline({ scene, side }, [x, y], reach)} />
      {chosen && <path class="chosen" d={link(chosen.row)} />}
      <path class="links" d={voters.map(({ row }) => link(row)).join("")} />
    </g>
  );
}

/** The query can be dragged whatever the tool. A tap on it still goes to the tool. */
function QueryHandle({ scene, side }: MapProps) {
  const spot = querySpot(scene);
  if (!spot) return null;
  const scale = scaleOf(scene.extent, side);
  function onPointerDown(down: PointerEvent) {
    if (down.button !== 0) return;
    const map = (down.currentTarget as SVGElement).ownerSVGElement as Element;
    const at = (event: PointerEvent) => scale.spot(offsetIn(map, event));
    followDrag(down, {
      move: (event) => probe(scene, at(event)),
      tap: (event) => startStroke(scene, at(event)).tap?.(),
    });
  }
  const place = `translate(${scale.left(spot[0])} ${scale.top(spot[1])}) scale(${emphasis.value})`;
  return (
    <g class="query-handle" transform={place} onPointerDown={onPointerDown}>
      <circle class="grip" r={11} />
      <circle r={7} />
      <text>?</text>
    </g>
  );
}

/** Over the network's map, when the neighbours' is beside it. */
export const BesideNeighbours = ({ scene, side }: MapProps) => (
  <>
    <text class="map-title" x={side - 8} y={18}>
      {shellText.value.models.network}
    </text>
    <QueryHandle scene={scene} side={side} />
  </>
);

export function NeighboursMap({ scene, side }: MapProps) {
  const isCurve = scene.mode === "curve";
  // Training moves this map only if it also draws new examples.
  const isMoving = dragging.value || (playing.value && scene.sampling.fresh);
  const fine = side * Math.max(LEAST_DENSITY / pixelRatio(), 1);
  const request = mapRequest({ width: fine, height: fine }, isMoving);
  const regions = useView("planeMap", isCurve ? undefined : request && ["neighbours", ...request]);
  return (
    <PlaneMap
      scene={scene}
      side={side}
      regions={regions}
      label={isCompared.value ? neighboursText.value.regions : undefined}
      underPoints={
        <>
          {isCurve && <AnswerCurve scene={scene} side={side} model="neighbours" />}
          <Links scene={scene} side={side} />
        </>
      }
    >
      {markedRows.value.length > 0 && <ExampleRings scene={scene} side={side} />}
      <QueryHandle scene={scene} side={side} />
    </PlaneMap>
  );
}

/** The second map, when both models are shown. */
export function PlaneNeighbourRegions() {
  const scene = useView("planeScene", [], "data").value;
  const [frame, room] = useSize();
  const side = Math.min(room.width, room.height);
  return (
    <div ref={frame} class="plane-frame">
      {scene && side > 0 && <NeighboursMap scene={scene} side={side} />}
    </div>
  );
}
