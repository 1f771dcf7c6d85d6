import type { Model, TablePlot, TableQuery } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { amount } from "../../i18n/numbers";
import { shellText, simpleText, tableText } from "../../i18n/texts";
import { lead, MODELS } from "../../models/registry";
import { send, useView } from "../../state/engine";
import { diagram, dragging, example, isCompared, steady, summary } from "../../state/frame";
import { emphasis } from "../../state/preferences";
import { simpleView } from "../../state/view";
import { ClassMark, drawExample } from "../../ui/ClassMark";
import { freshContext, mapRequest, PixelCanvas, type Size, useCanvas } from "../../ui/canvas";
import { followDrag, offsetIn } from "../../ui/drag";
import { Guard } from "../../ui/Guard";
import { Menu, MenuItem } from "../../ui/Menu";
import { Chart, markRadius, pixelsOf } from "./Chart";
import { cellText, columnNames, ListSelect, type SceneProps } from "./parts";
import {
  askPlace,
  chosenAxes,
  editTable,
  plottedAxes,
  propagateRow,
  tableScene,
  tableView,
  useTableQuery,
} from "./state";

type Axes = [number, number];

interface LayerProps {
  axes: Axes;
  size: Size;
}

interface ModelProps {
  plot: TablePlot;
  model: Model;
}

const MARK = 5;
/** Pixels within which a click takes a mark. */
const REACH = 7;
const MOST_RINGS = 64;
const MOST_IN_LEGEND = 10;

function* marksOf({ marks }: TablePlot, size: Size) {
  for (let at = 0; at < marks.length; at += MARK) {
    const [x, y, value, part, row] = marks.subarray(at, at + MARK);
    if (!Number.isNaN(x + y)) yield { ...pixelsOf(size, x, y), value, heldOut: part !== 0, row };
  }
}

/** From -1 to 1, but never so near 0 that the mark would have the colour of the paper. */
const visibleHeight = (place: number) => (place < 0.5 ? -0.25 : 0.25) + 0.75 * (2 * place - 1);

function Marks({ plot, size }: { plot: TablePlot; size: Size }) {
  const isHeight = summary.value.task === "values";
  const canvas = useCanvas(
    (canvas) => {
      const context = freshContext(canvas, size);
      const radius = markRadius(plot.marks.length / MARK) * emphasis.value;
      // Where the target is the height, colour would only repeat it.
      const isPlain = plot.overlay === "curve";
      for (const { value, ...mark } of marksOf(plot, size)) {
        const shown = isPlain ? 0 : isHeight ? visibleHeight(value) : value;
        drawExample(context, { ...mark, radius, value: shown, isHeight: isHeight && !isPlain });
      }
    },
    [plot, size, isHeight],
  );
  return <canvas ref={canvas} />;
}

function Regions({ plot, axes, size, model }: LayerProps & ModelProps) {
  const request =
    plot.overlay === "regions"
      ? mapRequest(size, MODELS[model].trains ? undefined : dragging.value)
      : undefined;
  const regions = useView("tableRegions", request && [...axes, model, ...request]);

  function onPointerDown(down: PointerEvent) {
    if (down.button !== 0) return;
    const canvas = down.currentTarget as Element;
    const ask = (event: PointerEvent) => {
      const [left, top] = offsetIn(canvas, event);
      askPlace(axes, [left / size.width, 1 - top / size.height]);
    };
    const [left, top] = offsetIn(canvas, down);
    let nearest = { row: -1, away: down.pointerType === "touch" ? 2 * REACH : REACH };
    for (const { x, y, row } of marksOf(plot, size)) {
      const away = Math.hypot(x - left, y - top);
      if (away <= nearest.away) nearest = { row, away };
    }
    followDrag(down, { move: ask, tap: nearest.row < 0 ? ask : () => propagateRow(nearest.row) });
  }

  return (
    <PixelCanvas
      pixels={regions}
      class="regions"
      role="img"
      aria-label={tableText.value.regions}
      aria-describedby="table-plot-summary"
      onPointerDown={onPointerDown}
    />
  );
}

function AnswerCurve({ axes, size, model }: LayerProps & ModelProps) {
  const heights = useView("tableCurve", [...axes, model]).value;
  const points = Array.from(heights ?? [], (height, at) => {
    const place = at / ((heights?.length ?? 0) - 1);
    const { x, y } = pixelsOf(size, place, Math.min(Math.max(height || 0, -1), 2));
    return `${x},${y}`;
  });
  return <polyline class="answer" points={points.join(" ")} />;
}

const shownExamples = steady(() => diagram.value.rows.slice(0, MOST_RINGS));

/** A cross on the row put to the models, and rings on the examples of the step on display. */
function Pointers({ axes, size, model }: LayerProps & ModelProps) {
  const examples = MODELS[model].trains ? shownExamples.value : [];
  const places = useView("tablePlaces", [...axes, examples]).value;
  if (!places) return null;
  const [query, ...rings] = Array.from({ length: places.length / 2 }, (_, at) =>
    pixelsOf(size, places[2 * at], places[2 * at + 1]),
  );
  const cross = Number.isNaN(query.y)
    ? `M${query.x} 0V${size.height}`
    : `M${query.x - 9} ${query.y}h18m-9-9v18`;
  return (
    <>
      {!Number.isNaN(query.x) && <path class="cross" d={cross} />}
      {rings.map(
        ({ x, y }, at) =>
          !Number.isNaN(x + y) && (
            <circle
              key={at}
              class={at === example.value ? "ring" : "ring faint"}
              cx={x}
              cy={y}
              r={10}
            />
          ),
      )}
    </>
  );
}

const PlotChart = (props: ModelProps & { axes: Axes }) => (
  <Chart axes={props.plot.axes}>
    {(size) => (
      <>
        <Regions {...props} size={size} />
        <Marks plot={props.plot} size={size} />
        <svg aria-hidden="true">
          {props.plot.overlay === "curve" && <AnswerCurve {...props} size={size} />}
          <Pointers {...props} size={size} />
          {isCompared.value && props.model === lead.value.model && (
            <text x={8} y={18}>
              {shellText.value.models[props.model]}
            </text>
          )}
        </svg>
      </>
    )}
  </Chart>
);

/** The same plot for the neighbours, to set beside the network's. */
export function TableNeighbourRegions() {
  const axes = plottedAxes.value;
  const plot = useView("tablePlot", axes, "data").value;
  const columns = tableScene.value?.columns;
  if (!plot || !columns) return null;
  const [across, up] = axes.map((column) => nameOf(columns[column]?.name));
  const count = columns.filter(({ role }, at) => role === "input" && !axes.includes(at)).length;
  return (
    <>
      <PlotChart plot={plot} axes={axes} model="neighbours" />
      {tableView.value !== "plot" && (
        <small>
          ↑ {up} · → {across} {count > 0 && `· ${tableText.value.held({ count })}`}
        </small>
      )}
    </>
  );
}

function Legend({ plot }: { plot: TablePlot }) {
  const { InForce } = lead.value;
  const { task, classNames } = summary.value;
  if (task === "values" && plot.overlay === "curve") return null;
  return (
    <div class="table-legend">
      {classNames.slice(0, MOST_IN_LEGEND).map((name, index) => (
        <span key={index}>
          <ClassMark index={index} /> {nameOf(name)}
        </span>
      ))}
      {classNames.length > MOST_IN_LEGEND && "…"}
      {InForce && <InForce />}
      {task === "values" && (
        <span class="row">
          {amount(plot.colours[0])} <span class="height-ramp" /> {amount(plot.colours[1])}
        </span>
      )}
    </div>
  );
}

/** The map is a slice: this says where the inputs that are not on it are held. */
function Slice(props: SceneProps & { query: TableQuery; axes: Axes; isCurve: boolean }) {
  const { scene, query, axes, isCurve } = props;
  const text = tableText.value;
  const held = query.fields.filter(({ column }) => !axes.includes(column));
  if (held.length === 0) return <small class="table-key">{text.clickHint}</small>;
  if (simpleView.value) {
    const { slice, curveSlice } = simpleText.value;
    return (
      <small class="table-key">
        {isCurve ? curveSlice : slice({ asked: Number(query.asked) })}
      </small>
    );
  }
  const values = held.map(
    ({ column, value }) => `${nameOf(scene.columns[column].name)} ${cellText(value) || "?"}`,
  );
  function keepPlotted() {
    chosenAxes.value = axes;
    return editTable({ useOnly: axes });
  }
  return (
    <Menu dropdown button={text.held({ count: held.length })} class="small">
      {(close) => (
        <>
          <p class="table-held">
            <small>{query.asked ? text.heldAsked : text.heldTypical}</small> {values.join(" · ")}
          </p>
          {query.asked && (
            <MenuItem name={text.toTypical} onClick={() => send({ query: null }).then(close)} />
          )}
          <Guard control="data">
            <MenuItem name={text.useOnly} onClick={() => keepPlotted().then(close)} />
          </Guard>
        </>
      )}
    </Menu>
  );
}

function Footnotes({ scene, plot, axes }: SceneProps & { plot: TablePlot; axes: Axes }) {
  const text = tableText.value;
  const query = useTableQuery();
  const [train, validation, test] = summary.value.counts;
  const notDrawn = train + validation + test - [...marksOf(plot, { width: 1, height: 1 })].length;
  return (
    <div class="row">
      <small class="table-key">
        {validation + test > 0 && <div>{(simpleView.value ? simpleText.value : text).hollow}</div>}
        {notDrawn > 0 && text.notDrawn({ count: notDrawn })}
      </small>
      {plot.overlay === "none" ? (
        <small class="table-key">{text.noOverlay}</small>
      ) : (
        query && (
          <Slice scene={scene} query={query} axes={axes} isCurve={plot.overlay === "curve"} />
        )
      )}
    </div>
  );
}

export function ScatterPlot({ scene }: SceneProps) {
  const text = tableText.value;
  const axes = plottedAxes.value;
  const plot = useView("tablePlot", axes, "data").value;
  const names = columnNames(scene);
  const choose = (chosen: Axes) => {
    // Choosing the other axis's column swaps the two.
    chosenAxes.value = chosen[0] === chosen[1] ? [axes[1], axes[0]] : chosen;
  };
  return (
    <>
      <div class="row table-axes">
        <span aria-hidden="true">↑</span>
        <ListSelect
          label={text.up}
          names={names}
          value={axes[1]}
          onChange={(up) => choose([axes[0], up])}
        />
        <span aria-hidden="true">→</span>
        <ListSelect
          label={text.across}
          names={names}
          value={axes[0]}
          onChange={(across) => choose([across, axes[1]])}
        />
      </div>
      {plot && (
        <>
          <PlotChart plot={plot} axes={axes} model={lead.value.model} />
          <p id="table-plot-summary" class="visually-hidden">
            {text.plotSummary({ up: nameOf(names[axes[1]]), across: nameOf(names[axes[0]]) })}
          </p>
          <Legend plot={plot} />
          <Footnotes scene={scene} plot={plot} axes={axes} />
        </>
      )}
    </>
  );
}
