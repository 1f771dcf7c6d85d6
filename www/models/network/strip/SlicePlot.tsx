import type { ErrorSlice } from "../../../../pkg/ardoise.js";
import { significant, visible } from "../../../i18n/numbers";
import { landscapeText } from "../../../i18n/texts";
import { type Point, polyline, scale } from "../../../ui/plot";

const [WIDTH, HEIGHT, FLOOR] = [140, 68, 55];
/** Half the length of the tangent, and the shortest that the step's arrow is drawn. */
const [TANGENT, ARROW] = [42, 9];

/** The error against one weight, with its tangent and the step. */
export function SlicePlot({ slice: { range, errors, from, to, slope } }: { slice: ErrorSlice }) {
  const text = landscapeText.value;
  const all = [...errors, from[1], to[1]];
  const x = scale(range, 2, WIDTH - 2);
  const y = scale([Math.min(...all), Math.max(...all)], FLOOR - 7, 5);
  const across = scale([0, errors.length - 1], 2, WIDTH - 2);
  const [now, next] = [from, to].map(([weight, error]): Point => [x(weight), y(error)]);
  const angle = Math.atan2(y(from[1] + (slope ?? 0)) - now[1], x(from[0] + 1) - now[0]);
  const along = (length: number): Point => [
    now[0] + length * Math.cos(angle),
    now[1] + length * Math.sin(angle),
  ];
  // Enough to tell the two ends apart, however far they are from 0.
  const spans = Math.max(...range.map(Math.abs)) / (range[1] - range[0]);
  const digits = Math.min(2 + Math.ceil(Math.log10(Math.max(spans || 1, 1))), 7);
  const side = Math.sign(to[0] - from[0]);
  const summary = text.sliceSummary({
    from: visible(from[0]),
    to: visible(to[0]),
    before: visible(from[1]),
    after: visible(to[1]),
  });
  return (
    <>
      <h3>{text.slice}</h3>
      <svg class="plot slice" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img">
        <title>{summary}</title>
        <path class="axis" d={`M0 ${FLOOR}H${WIDTH}`} />
        <text x="0" y={HEIGHT - 2}>
          {significant(range[0], digits)}
        </text>
        <text x={WIDTH} y={HEIGHT - 2} text-anchor="end">
          {significant(range[1], digits)}
        </text>
        <path class="hairline" d={`M${now}V${FLOOR}M${next}V${FLOOR}`} />
        <path class="line" d={polyline(errors.map((error, at) => [across(at), y(error)]))} />
        {slope !== undefined && (
          <path class="tangent" d={polyline([-TANGENT, TANGENT].map(along))} />
        )}
        {side !== 0 && (
          <path
            class="step-arrow"
            d={`M${now[0]} ${FLOOR + 5}h${side * Math.max(Math.abs(next[0] - now[0]), ARROW)}m${-4 * side} -3l${4 * side} 3l${-4 * side} 3`}
          />
        )}
        <circle class="next" cx={next[0]} cy={next[1]} r="3.5" />
        <circle class="now" cx={now[0]} cy={now[1]} r="4" />
      </svg>
    </>
  );
}
