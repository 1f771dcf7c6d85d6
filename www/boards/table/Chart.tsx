// A frame with two graduated axes, for marks placed from 0 to 1.
import type { ComponentChildren } from "preact";
import type { Name } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { compact, significant } from "../../i18n/numbers";
import { textScale } from "../../state/preferences";
import { type Size, useSize } from "../../ui/canvas";
import { ticks } from "../../ui/ticks";
import "./chart.css";

interface ChartAxis {
  low: number;
  high: number;
  /** For an axis of texts, which stand at 0, 1, 2 and so on. */
  text?: boolean;
  labels?: Name[];
}

function graduations({ low, high, text, labels = [] }: ChartAxis, pixels: number, spacing: number) {
  const isShort = high - low > 5000 && high - low > Math.abs(high) / 10;
  const word = (value: number) => (isShort ? compact(value) : significant(value, 8));
  const marks = text
    ? labels.map((label, value) => ({ value, text: nameOf(label) }))
    : ticks(low, high, Math.max(pixels / spacing / textScale.value, 3)).map((value) => ({
        value,
        text: word(value),
      }));
  return marks.map(({ value, text }) => ({ text, at: `${(100 * (value - low)) / (high - low)}%` }));
}

interface Props {
  axes: [ChartAxis, ChartAxis];
  children(size: Size): ComponentChildren;
}

export function Chart({ axes: [across, up], children }: Props) {
  const [area, size] = useSize();
  const heights = graduations(up, size.height, 38);
  const longest = Math.max(1, ...heights.map(({ text }) => text.length));
  return (
    <div
      class="table-chart"
      style={{
        "--characters": up.text ? Math.min(longest, 9) : longest,
        "--labels": across.labels?.length || 1,
      }}
    >
      <div class="table-chart-up" aria-hidden="true">
        {heights.map(({ text, at }) => (
          <span key={at} style={{ bottom: at }}>
            {text}
          </span>
        ))}
      </div>
      <div ref={area} class="table-chart-area">
        {size.width > 0 && size.height > 0 && children(size)}
      </div>
      <div class="table-chart-across" aria-hidden="true">
        {graduations(across, size.width, 48).map(({ text, at }) => (
          <span key={at} style={{ left: at }}>
            {text}
          </span>
        ))}
      </div>
    </div>
  );
}

export const pixelsOf = ({ width, height }: Size, x: number, y: number) => ({
  x: x * width,
  y: (1 - y) * height,
});

/** Smaller as marks crowd. */
export const markRadius = (count: number) => (count < 30 ? 5.5 : count < 400 ? 3.9 : 2.9);
