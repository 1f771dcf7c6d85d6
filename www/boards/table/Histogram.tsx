import type { ColumnDetail } from "../../../pkg/ardoise.js";

/** A bar for each slice of the numbers, or for each text, with the cuts between bins. */
export function Histogram({ detail: { bars, range, edges } }: { detail: ColumnDetail }) {
  const tallest = Math.max(...bars, 1);
  const bar = (count: number, at: number) =>
    count > 0 ? `M${at + 0.06} 1v${-Math.max(count / tallest, 0.05)}h.88V1z` : "";
  const cut = (edge: number) =>
    range && `M${(bars.length * (edge - range[0])) / (range[1] - range[0])} 0V1`;
  return (
    <svg
      class="column-histogram"
      viewBox={`0 0 ${bars.length || 1} 1`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d={bars.map(bar).join("")} />
      <path class="cuts" d={edges.map(cut).join("")} />
    </svg>
  );
}
