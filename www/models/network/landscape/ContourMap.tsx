import type { ErrorMap } from "../../../../pkg/ardoise.js";
import { visible } from "../../../i18n/numbers";
import { landscapeText } from "../../../i18n/texts";
import { placeOfParameter } from "../../../state/calculation";
import { newGesture, send } from "../../../state/engine";
import { isAllowed, palette, summary } from "../../../state/frame";
import { putImage, useCanvas, useSize } from "../../../ui/canvas";
import { channels } from "../../../ui/colour";
import { offsetIn } from "../../../ui/drag";
import { type Point, polyline, scale } from "../../../ui/plot";
import { longest, tickLabel, ticks } from "../../../ui/ticks";
import { placeName } from "../names";
import { contour } from "./contour";

const LEVELS = 11;
/** Room for the numbers on the axes: their height, and the width of a digit. */
const [BOTTOM, DIGIT] = [16, 6.5];

/** From 0 to 1. The root puts more lines near the bottom, where training ends up. */
function heights(errors: number[][], range: Point) {
  const share = scale(range, 0, 1);
  return errors.map((row) => row.map((error) => Math.sqrt(share(error))));
}

/** The higher the error, the stronger the tint. The browser smooths the few pixels. */
function tint(grid: number[][], colour: number) {
  const pixels = [...grid].reverse().flat();
  const bytes = pixels.flatMap((height) => [...channels(colour), 130 * height]);
  return new ImageData(new Uint8ClampedArray(bytes), grid.length);
}

/** The error against two weights, and their path. A click moves them both. */
export function ContourMap({ map }: { map: ErrorMap }) {
  const text = landscapeText.value;
  const { axes, ranges, errors, path, examples } = map;
  const [frame, { width, height }] = useSize();
  const range: Point = [Math.min(...errors.flat()), Math.max(...errors.flat())];
  const grid = heights(errors, range);
  const canvas = useCanvas((canvas) => putImage(canvas, tint(grid, palette.value.positive)), [map]);

  const upwards = ticks(...ranges[1], 5);
  const edge = DIGIT * Math.max(longest(upwards.map(tickLabel)), 3) + 6;
  const labelWidth = DIGIT * longest(ticks(...ranges[0], 5).map(tickLabel));
  const [right, floor] = [width - 1, height - BOTTOM];
  const sideways = ticks(...ranges[0], Math.min(5, (right - edge) / (1.5 * labelWidth + 4)));
  const [x, y] = [scale(ranges[0], edge, right), scale(ranges[1], floor, 0)];
  const cells: Point = [0, grid.length - 1];
  const [across, up] = [scale(cells, edge, right), scale(cells, floor, 0)];
  const lines = Array.from({ length: LEVELS }, (_, at) => contour(grid, (at + 1) / (LEVELS + 1)))
    .flat()
    .map((segment) => polyline(segment.map(([column, row]) => [across(column), up(row)])));
  const points = path.map(([first, second]): Point => [x(first), y(second)]);
  const [start, now] = [points[0], points[points.length - 1]];
  const [first, second] = axes.map(
    (axis, at) => `${placeName(placeOfParameter(axis))} = ${visible(path[path.length - 1][at])}`,
  );

  function moveTo(event: PointerEvent) {
    const [left, top] = offsetIn(event.currentTarget as Element, event);
    if (event.button !== 0 || left < edge || top > floor || !isAllowed("weights")) return;
    const values = [scale([edge, right], ...ranges[0])(left), scale([floor, 0], ...ranges[1])(top)];
    const gesture = newGesture();
    axes.forEach((parameter, at) => {
      send({ setParameter: { parameter, value: Number(values[at].toFixed(2)) } }, gesture);
    });
  }

  return (
    <>
      <div ref={frame} class="contour-map">
        <div class="contour-tint" style={{ inset: `0 1px ${BOTTOM}px ${edge}px` }}>
          <canvas ref={canvas} style={{ scale: `${grid.length / (grid.length - 1)}` }} />
        </div>
        {height > BOTTOM && (
          <svg
            class="plot"
            width={width}
            height={height}
            role="img"
            aria-label={text.map({ first, second })}
            onPointerUp={moveTo}
          >
            <path class="contour" d={lines.join("")} />
            {sideways.map((tick) => (
              <text
                key={tick}
                x={Math.min(x(tick), right - labelWidth / 2)}
                y={height - 3}
                text-anchor="middle"
              >
                {tickLabel(tick)}
              </text>
            ))}
            {upwards.map((tick) => (
              <text key={tick} x={edge - 4} y={Math.max(y(tick) + 3, 9)} text-anchor="end">
                {tickLabel(tick)}
              </text>
            ))}
            <path class="trail" d={polyline(points)} />
            <circle class="next" cx={start[0]} cy={start[1]} r="3.5" />
            <circle class="now" cx={now[0]} cy={now[1]} r="5" />
          </svg>
        )}
      </div>
      <small class="contour-legend">
        <i />
        {text.range({ low: visible(range[0]), high: visible(range[1]) })}
        {examples < summary.value.counts[0] && `, ${text.sample({ count: examples })}`}
      </small>
    </>
  );
}
