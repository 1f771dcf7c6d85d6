// What is drawn over the regions.

import type { ReadonlySignal } from "@preact/signals";
import type { Extent, Model, PlaneMode } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { significant } from "../../i18n/numbers";
import { useView } from "../../state/engine";
import { choices, diagram, example, palette, phase, summary } from "../../state/frame";
import { emphasis, textScale } from "../../state/preferences";
import { markedRows } from "../../state/selection";
import { explainedSpot } from "../../state/why";
import { drawExample } from "../../ui/ClassMark";
import { freshContext, useCanvas } from "../../ui/canvas";
import { ticks } from "../../ui/ticks";
import type { MapProps } from "./PlaneMap";
import { brushShare, currentTool, type Spot, scaleOf, spotOf } from "./tools";

/** Its props are plain values, so that new examples do not draw it again. */
export function Axes({ mode, side, ...extent }: Extent & { mode: PlaneMode; side: number }) {
  const { left, top } = scaleOf(extent, side);
  const unit = textScale.value;
  const inside = (pixel: number) => pixel > 14 * unit && pixel < side - 14 * unit;
  const isLine = mode === "line";
  const baseline = isLine ? top(0) + 26 * unit : side - 5;
  const [xName, yName] = [
    summary.value.inputNames[0],
    mode === "curve" ? summary.value.outputNames[0] : summary.value.inputNames[1],
  ];
  return (
    <g class="axes">
      <path
        d={isLine ? `M0 ${top(0)}H${side}` : `M0 ${top(0)}H${side}M${left(0)} 0V${side}`}
        class={isLine ? "number-line" : undefined}
      />
      {ticks(extent.xMin, extent.xMax, isLine ? 10 : 7)
        .filter((x) => inside(left(x)))
        .map((x) => (
          <text key={x} x={left(x)} y={baseline} text-anchor="middle">
            {significant(x)}
          </text>
        ))}
      {!isLine &&
        ticks(extent.yMin, extent.yMax, 7)
          .filter((y) => inside(top(y)))
          .map((y) => (
            <text key={y} x={5} y={top(y)} dy="0.35em">
              {significant(y)}
            </text>
          ))}
      <text
        class="axis-name"
        x={side - 6}
        y={baseline + (isLine ? 16 : -14) * unit}
        text-anchor="end"
      >
        {nameOf(xName)}
      </text>
      {!isLine && (
        <text class="axis-name" x={22 * unit} y={15 * unit}>
          {nameOf(yName)}
        </text>
      )}
    </g>
  );
}

const MOST_STAMPS = 64;
const stamps = new Map<string, HTMLCanvasElement>();

/** The mark of a class, drawn once: copying it is several times quicker than filling its outline. */
function stampOf(value: number, heldOut: boolean, radius: number) {
  const key = [value, heldOut, radius, devicePixelRatio, palette.value.paper].join();
  let stamp = stamps.get(key);
  if (stamp) return stamp;
  if (stamps.size === MOST_STAMPS) stamps.clear();
  stamp = document.createElement("canvas");
  const reach = Math.ceil((1.4 * radius + 1) * devicePixelRatio) / devicePixelRatio;
  const context = freshContext(stamp, { width: 2 * reach, height: 2 * reach });
  drawExample(context, { x: reach, y: reach, radius, value, heldOut });
  stamps.set(key, stamp);
  return stamp;
}

export function Points({ scene, side }: MapProps) {
  const canvas = useCanvas(
    (canvas) => {
      const context = freshContext(canvas, { width: side, height: side });
      const { left, top } = scaleOf(scene.extent, side);
      const count = scene.spots.length / 4;
      const radius =
        (count < 20 ? 8 : count < 600 ? 4.2 : 2.8) * emphasis.value * Math.sqrt(side / 400);
      const isHeight = scene.mode === "surface";
      const byKind: HTMLCanvasElement[] = [];
      if (!isHeight) context.resetTransform();
      for (let row = 0; row < count; row++) {
        const [x, y] = spotOf(scene, row);
        const [value, heldOut] = [scene.spots[4 * row + 2], scene.spots[4 * row + 3] !== 0];
        if (isHeight) {
          drawExample(context, { x: left(x), y: top(y), radius, value, isHeight, heldOut });
          continue;
        }
        const kind = 2 * value + Number(heldOut);
        byKind[kind] ??= stampOf(value, heldOut, radius);
        const corner = (at: number) => Math.round(at * devicePixelRatio - byKind[kind].width / 2);
        context.drawImage(byKind[kind], corner(left(x)), corner(top(y)));
      }
    },
    [scene, side],
  );
  return <canvas ref={canvas} class="points" />;
}

/** Rings the examples of the step on display, or those of a cell of the confusion matrix. */
export function ExampleRings({ scene, side }: MapProps) {
  const { left, top } = scaleOf(scene.extent, side);
  const isCell = markedRows.value.length > 0;
  const rows = isCell ? markedRows.value : diagram.value.rows.slice(0, 64);
  const shown = Math.min(example.value, rows.length - 1);
  return (
    <>
      {rows.map((row, position) => {
        const [x, y] = spotOf(scene, row);
        const radius = scene.spots.length < 80 ? 17 : 11;
        return x === undefined ? null : (
          <circle
            key={position}
            class={isCell || position === shown ? "ring" : "ring faint"}
            cx={left(x)}
            cy={top(y)}
            r={radius}
          />
        );
      })}
    </>
  );
}

/** The probed spot, with its coordinates. */
export function Probe({ scene, side }: MapProps) {
  const query = explainedSpot.value ?? (phase.value === "probing" && choices.value.query);
  if (!query) return null;
  const { left, top } = scaleOf(scene.extent, side);
  const [x, y] = [left(query[0]), query.length > 1 ? top(query[1]) : side / 2];
  const flipped = x > side - 110;
  return (
    <g class="probe">
      <path d={query.length > 1 ? `M${x - 10} ${y}h20M${x} ${y - 10}v20` : `M${x} 0V${side}`} />
      <text
        x={x + (flipped ? -10 : 10)}
        y={Math.max(y - 10, 14)}
        text-anchor={flipped ? "end" : "start"}
      >
        ({query.map((value) => significant(value, 4)).join(" ; ")})
      </text>
    </g>
  );
}

/** A model's answer, when it is a curve. */
export function AnswerCurve({ scene, side, model }: MapProps & { model: Model }) {
  const answers = useView("planeCurve", [model]).value;
  if (!answers) return null;
  const { top } = scaleOf(scene.extent, side);
  const height = (y: number) => Math.min(Math.max(top(y) || 0, -side), 2 * side);
  const points = Array.from(
    answers,
    (y, at) => `${(at * side) / (answers.length - 1)},${height(y)}`,
  );
  return <polyline class="answer" points={points.join(" ")} />;
}

interface CursorProps extends MapProps {
  cursor: ReadonlySignal<{ at: Spot; byKeyboard?: boolean } | undefined>;
}

/** A layer of its own, which moves with nothing painted again. */
export function Cursor({ scene, side, cursor }: CursorProps) {
  if (!cursor.value) return null;
  const [x, y] = cursor.value.at;
  const tool = currentTool(scene);
  return (
    <svg class="cursor" aria-hidden="true" style={{ transform: `translate(${x}px, ${y}px)` }}>
      {(tool === "paint" || tool === "erase") && <circle r={brushShare.value * side} />}
      {cursor.value.byKeyboard && <path d="M-9 0h18M0 -9v18" />}
    </svg>
  );
}
