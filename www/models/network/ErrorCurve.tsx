import { computed, effect, type ReadonlySignal, signal, useComputed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import UPlot from "uplot";
import { simpleText } from "../../i18n/texts";
import { simpleView } from "../../state/view";
import { Glossed } from "../../ui/Glossed";
import "uplot/dist/uPlot.min.css";
import type { CurveColumns, Curves } from "../../../pkg/ardoise.js";
import { language } from "../../i18n/language";
import { compact, significant, visible, whole } from "../../i18n/numbers";
import { resultsText, settingsText, shellText } from "../../i18n/texts";
import { PARTS } from "../../panels/parts";
import { Baseline } from "../../panels/results/Baseline";
import { send, useView } from "../../state/engine";
import { classColour, palette, scores, status, summary, training } from "../../state/frame";
import { emphasis, remembered, textScale } from "../../state/preferences";
import { useSize } from "../../ui/canvas";
import { IconButton } from "../../ui/Icon";

const DASHES = [[], [7, 3], [2, 3]];
/** Below this many epochs, the axis counts steps. */
const FEW_EPOCHS = 3;
/** What an axis can show. An error outside it is drawn at its edge. */
const [LEAST, MOST] = [1e-12, 1e12];

const logScale = remembered("logScale", (stored) => stored === true);
/** On a linear axis, the rise to a divergence would flatten all that came before. */
const isLog = computed(
  () => (logScale.value && !simpleView.value) || status.value.halt?.reason === "diverged",
);
/** The point under the pointer. */
const cursor = signal<number>();

type CurvesView = ReadonlySignal<Curves | undefined>;

const pinColour = (index: number) => classColour(3 + index);

const byEpochs = ({ current, pinned }: Curves) =>
  [current, ...pinned.map((run) => run.curve)].some(
    (curve) => (curve.epochs.at(-1) ?? 0) >= FEW_EPOCHS,
  );

function aligned(curves: Curves, isBare: boolean) {
  // Past the top the line ends, rather than seem to level off.
  const drawable = (error: number, before = 0) =>
    Number.isNaN(error) || Math.min(error, before) > MOST
      ? null
      : Math.min(Math.max(error, LEAST), MOST);
  const table = ({ steps, epochs, errors }: CurveColumns) =>
    [
      byEpochs(curves) ? epochs : steps,
      ...errors.map((part) => Array.from(part, (error, at) => drawable(error, part[at - 1]))),
    ] as UPlot.AlignedData;
  if (isBare) return table(curves.current).slice(0, 2) as UPlot.AlignedData;
  const tables = [curves.current, ...curves.pinned.map((run) => run.curve)].map(table);
  return tables.length === 1 ? tables[0] : UPlot.join(tables);
}

function chartOptions(element: HTMLElement, pins: number, curves: CurvesView): UPlot.Options {
  const style = getComputedStyle(element);
  const [ink, muted, line] = ["--ink", "--muted", "--line"].map((name) =>
    style.getPropertyValue(name),
  );
  const fontSize = 12 * textScale.value;
  const font = `${fontSize}px ${style.fontFamily}`;
  const lines = (stroke: string, width: number) =>
    DASHES.map((dash) => ({
      stroke,
      width: width * emphasis.value,
      dash: dash.map((length) => length * devicePixelRatio),
      points: { show: (chart: UPlot) => chart.data[0].length === 1, size: 6 },
    }));
  const label = (value: number | null) =>
    value === null ? "" : value >= 1000 ? compact(value) : significant(value);
  const axis = {
    stroke: muted,
    font,
    ticks: { show: false },
    gap: 2,
    values: (_: UPlot, at: number[]) => at.map(label),
  };
  return {
    width: element.clientWidth,
    height: element.clientHeight,
    padding: [fontSize - 4, fontSize, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false }, points: { size: 6 } },
    scales: {
      x: { time: false, range: ({ data }) => [0, Math.max(data[0]?.at(-1) ?? 0, FEW_EPOCHS)] },
      y: isLog.value
        ? { distr: 3 }
        : { range: (_, __, highest) => [0, highest > LEAST ? 1.05 * Math.max(highest, 1e-6) : 1] },
    },
    axes: [
      {
        ...axis,
        size: fontSize + 8,
        space: 4 * fontSize,
        grid: { show: false },
        incrs: [...Array(14).keys()].flatMap((power) =>
          [1, 2, 5].map((factor) => factor * 10 ** power),
        ),
      },
      {
        ...axis,
        gap: 5,
        size: (_, labels) =>
          8 + 0.6 * fontSize * Math.max(4, ...(labels ?? []).map((label) => label.length)),
        space: (_chart, _axis, _min, _max, height) => Math.max(2 * fontSize, height / 8),
        grid: { stroke: line, width: 1 },
      },
    ],
    series: [
      {},
      ...lines(ink, 1.8),
      ...Array.from({ length: pins }, (_, pin) => lines(pinColour(pin), 1.3)).flat(),
    ],
    hooks: {
      setCursor: [
        ({ cursor: { idx }, data }) => {
          const shown = curves.peek();
          const along = shown && (byEpochs(shown) ? shown.current.epochs : shown.current.steps);
          cursor.value =
            typeof idx === "number" ? along?.findLastIndex((x) => x <= data[0][idx]) : undefined;
        },
      ],
    },
  };
}

/** The training error alone, on bare axes. */
function bare(options: UPlot.Options): UPlot.Options {
  const [x, training] = options.series;
  return {
    ...options,
    padding: [6, 8, 4, 4],
    cursor: { show: false },
    axes: [{ show: false }, { show: false }],
    series: [x, { ...training, width: 2.6 * emphasis.value }],
  };
}

function Chart({ curves, isBare = false }: { curves: CurvesView; isBare?: boolean }) {
  const [box, size] = useSize();
  const pins = useComputed(() => curves.value?.pinned.length ?? 0).value;
  const description = useComputed(() => {
    const errors = curves.value?.current.errors[0] ?? [];
    const [first, last] = [errors[0], errors.at(-1)].map((error) => visible(error ?? Number.NaN));
    return resultsText.value.curve({ first, last, steps: status.value.step });
  });
  useLayoutEffect(() => {
    if (!box.current || size.width === 0) return;
    const options = chartOptions(box.current, pins, curves);
    const chart = new UPlot(isBare ? bare(options) : options, undefined, box.current);
    const stop = effect(() => {
      if (curves.value?.pinned.length === pins) chart.setData(aligned(curves.value, isBare));
    });
    return () => {
      stop();
      chart.destroy();
    };
  }, [size, pins, isBare, isLog.value, palette.value, emphasis.value, language.value]);
  return (
    <div class="chart" role="img" aria-label={description}>
      <div ref={box} class="chart-box" />
    </div>
  );
}

function Caption({ curves }: { curves: CurvesView }) {
  const unit = useComputed(
    () => resultsText.value[curves.value && byEpochs(curves.value) ? "byEpochs" : "bySteps"],
  );
  return (
    <small class="chart-caption">
      <Glossed text={settingsText.value.losses[training.value.loss]} isLabel /> · {unit}
      {training.value.l1 + training.value.l2 > 0 && ` · ${resultsText.value.withoutPenalty}`}
    </small>
  );
}

function Legend({ curves }: { curves: CurvesView }) {
  const at = cursor.value;
  const current = at === undefined ? undefined : curves.value?.current;
  return (
    <p class="legend">
      {PARTS.map((part, index) => {
        const error = current?.errors[index][at ?? 0] ?? scores.value[part]?.error;
        return (
          scores.value[part] && (
            <span key={part} data-part={part}>
              <svg viewBox="0 0 13 2" aria-hidden="true">
                <path d="M0 1h13" stroke-dasharray={DASHES[index].join(" ") || undefined} />
              </svg>
              {shellText.value.parts[part]} <b>{visible(error ?? Number.NaN)}</b>
            </span>
          )
        );
      })}
      {current && (
        <span class="legend-step">
          {resultsText.value.at({ step: whole(current.steps[at ?? 0] ?? 0) })}
        </span>
      )}
    </p>
  );
}

function Pins({ curves }: { curves: CurvesView }) {
  const text = resultsText.value;
  return (
    <>
      {curves.value?.pinned.map(({ sizes, rate }, index) => {
        const name = text.pinned({ shape: sizes.join("-"), rate: significant(rate) });
        return (
          <p key={index} class="pinned-run" style={{ "--run": pinColour(index) }}>
            <small>{name}</small>
            <IconButton
              icon="close"
              class="quiet"
              label={text.unpin({ run: name })}
              onClick={() => send({ unpin: index })}
            />
          </p>
        );
      })}
    </>
  );
}

const nudges = computed(() => simpleText.value.nudges({ count: status.value.step }));

export function ErrorCurve() {
  const text = resultsText.value;
  const curves = useView("curves", []);
  if (simpleView.value) {
    return (
      <>
        <h3 class="curve-title">
          {text.error} <small>{simpleText.value.lowerIsBetter}</small>
        </h3>
        <Chart curves={curves} isBare />
        <small class="chart-caption">{nudges}</small>
      </>
    );
  }
  return (
    <>
      <div class="panel-head">
        <h2>
          <Glossed text={text.error} isLabel />
        </h2>
        <button
          type="button"
          class="push"
          aria-label={`log, ${text.logScale}`}
          title={text.logScale}
          aria-pressed={isLog.value}
          disabled={isLog.value && !logScale.value}
          onClick={() => {
            logScale.value = !logScale.value;
          }}
        >
          log
        </button>
        <IconButton icon="pin" label={text.pin} onClick={() => send("pin")} />
      </div>
      <Legend curves={curves} />
      {summary.value.task === "values" && <Baseline asError />}
      <Chart curves={curves} />
      <Caption curves={curves} />
      <Pins curves={curves} />
    </>
  );
}
