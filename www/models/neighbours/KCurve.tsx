import type { KCurve as Curve } from "../../../pkg/ardoise.js";
import { percent, significant } from "../../i18n/numbers";
import { neighboursText } from "../../i18n/texts";
import { summary } from "../../state/frame";
import { textScale } from "../../state/preferences";
import { type Size, useSize } from "../../ui/canvas";
import { followDrag, offsetIn } from "../../ui/drag";
import { ticks } from "../../ui/ticks";
import { SettingButton } from "./Settings";
import { areSettingsLocked, changeSettings, neighbourScores, settings, stepK } from "./state";
import "./k-curve.css";

/** In pixels. */
const MARGIN = { left: 10, right: 12, top: 10, bottom: 20 };
const CHARACTER = 7.5;
/** The axis spans at least this much accuracy, so that one example does not look like a cliff. */
const LEAST_SPAN = 0.04;
const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

const isError = () => summary.value.task === "values";
const worded = (score: number) => (isError() ? significant(score, 3) : percent(score, 1));

function Plot({ scores, width, height }: Curve & Size) {
  const text = neighboursText.value;
  const { k } = settings.value;
  const unit = textScale.value;
  const highest = Math.max(...scores);
  const low = isError() ? 0 : Math.max(Math.min(...scores, highest - LEAST_SPAN) - 0.005, 0);
  const high = highest === 0 ? 1 : isError() ? highest : Math.min(highest + 0.01, 1);
  const levels = ticks(low, high, Math.max(height / 45 / unit, 2.5));
  const longest = Math.max(4, ...levels.map((score) => worded(score).length));
  const left = (MARGIN.left + CHARACTER * longest) * unit;
  const isLocked = areSettingsLocked.value;
  const [top, right] = [MARGIN.top * unit, width - MARGIN.right * unit];
  const bottom = height - MARGIN.bottom * unit;
  const pitch = (right - left) / Math.max(scores.length - 1, 1);
  const x = (k: number) => left + (k - 1) * pitch;
  const y = (score: number) => bottom - ((score - low) / (high - low)) * (bottom - top);
  const choose = (wanted: number, gesture?: number) =>
    changeSettings({ k: Math.min(Math.max(Math.round(wanted), 1), scores.length) }, gesture);

  function onPointerDown(down: PointerEvent) {
    const plot = down.currentTarget as Element;
    const follow = (event: PointerEvent) =>
      choose(1 + (offsetIn(plot, event)[0] - left) / pitch, gesture);
    const gesture = followDrag(down, { move: follow, tap: follow });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!KEYS[event.key]) return;
    event.preventDefault();
    stepK(KEYS[event.key], scores.length);
  }

  const current = scores.at(k - 1);
  const value = current === undefined ? `k = ${k}` : text.curveValue({ k, score: worded(current) });
  const marks = ticks(2, scores.length, Math.min(scores.length - 2, 6));
  return (
    <div
      class="k-plot"
      role="slider"
      tabIndex={0}
      aria-label={isError() ? text.errorCurve : text.curve}
      aria-valuemin={1}
      aria-valuemax={scores.length}
      aria-valuenow={k}
      aria-valuetext={value}
      aria-disabled={isLocked}
      onPointerDown={isLocked ? undefined : onPointerDown}
      onKeyDown={isLocked ? undefined : onKeyDown}
    >
      <svg aria-hidden="true">
        {levels.map((score) => (
          <g key={score}>
            <path class="grid" d={`M${left} ${y(score)}H${right}`} />
            <text x={left - 8} y={y(score)} dy="0.35em" text-anchor="end">
              {worded(score)}
            </text>
          </g>
        ))}
        {[1, ...marks].map((mark) => (
          <text key={mark} x={x(mark)} y={height - 4} text-anchor="middle">
            {mark}
          </text>
        ))}
        {current !== undefined && <path class="current" d={`M${x(k)} ${top}V${bottom}`} />}
        <polyline points={scores.map((score, at) => `${x(at + 1)},${y(score)}`).join(" ")} />
        {pitch > 6 &&
          scores.map((score, at) => <circle key={at} cx={x(at + 1)} cy={y(score)} r={2} />)}
        {current !== undefined && <circle class="current" cx={x(k)} cy={y(current)} r={5.5} />}
      </svg>
    </div>
  );
}

/** The score of each k. A click chooses one. */
export function KCurve() {
  const text = neighboursText.value;
  const [frame, size] = useSize();
  const curve = neighbourScores.value?.curve;
  const { k } = settings.value;
  const current = curve?.scores.at(k - 1);
  const best = curve?.best;
  return (
    <>
      <div class="panel-head">
        <h2>{isError() ? text.errorCurve : text.curve}</h2>
        {best && (
          <SettingButton class="push best-k" change={{ k: best }}>
            {text.best({ k: best })}
          </SettingButton>
        )}
      </div>
      {curve && (
        <small class="k-legend">
          {current !== undefined && <b>{text.curveValue({ k, score: worded(current) })}</b>}{" "}
          {summary.value.counts[0] < 2 && !best
            ? text.tooFewForCurve
            : text[curve.validation ? "byValidation" : "byLeavingOut"]}
        </small>
      )}
      <div ref={frame} class="chart k-chart">
        {curve && best && size.width > 0 && <Plot {...curve} {...size} />}
      </div>
    </>
  );
}
