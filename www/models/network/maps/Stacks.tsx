// The picture, then each convolution and pooling, at the start of the diagram.
import { Fragment } from "preact";
import type { Shape } from "../../../../pkg/ardoise.js";
import { visible } from "../../../i18n/numbers";
import { filtersText } from "../../../i18n/texts";
import { diagram, pictureLayers, playing } from "../../../state/frame";
import { explained, highlight } from "../../../state/selection";
import { simpleView } from "../../../state/view";
import { Guard } from "../../../ui/Guard";
import { type Column, curveBetween, pointOn } from "../diagram/layout";
import { hasLearnt } from "../diagram/WeightField";
import { mapName, neuronName, placeInMaps } from "../names";
import type { Wire } from "../pulses/Pulses";
import { stuckWord } from "../stuck";
import { Cells } from "./Cells";
import { FeatureMap, moveFocus } from "./FeatureMap";
import { LayerMenu } from "./LayerMenu";
import { BETWEEN_MAPS, type Stack, type StackCount } from "./layout";
import { displayOf, focus, largestSize, maps, openFilter, shapeOf, showsDeltas } from "./state";
import "./maps.css";

const kindOf = (layer: number): StackCount["kind"] =>
  pictureLayers.value[layer]?.spec.kind ?? "picture";

/** `drawn` is the number of maps that each layer shows. */
export const stackCounts = (drawn: number[]): StackCount[] => [
  { kind: "picture", maps: 1 },
  ...pictureLayers.value.map(({ spec }, layer) => ({ kind: spec.kind, maps: drawn[layer] })),
];

/** A filter reads the whole stack before it, and a pooling only its own map. */
const curvesOf = (stacks: Stack[]) =>
  stacks.slice(1).flatMap((after, layer) => {
    const { left, width, top, height, ys } = stacks[layer];
    return after.ys.map((y, row) => {
      const from = after.filter || ys.length !== after.ys.length ? top + height / 2 : ys[row];
      return { layer, row, ...curveBetween([left + width, from], [after.left, y]) };
    });
  });

export const stackWires = (stacks: Stack[]): Wire[] =>
  curvesOf(stacks).map((curve) => {
    const { inflow = 0, delta = 0 } = diagram.value.layers[curve.layer]?.neurons[curve.row] ?? {};
    const flow = { signal: inflow, blame: delta, growth: 0 };
    return { layer: curve.layer, at: (t) => pointOn(curve, t), flow };
  });

/** `exits` is the column that the first dense layer's links leave from. */
export function Threads({ stacks, exits: { x, ys } }: { stacks: Stack[]; exits: Column }) {
  const { left, width, top, height } = stacks[stacks.length - 1];
  const toExits = ys.map((y) => curveBetween([left + width, top + height / 2], [x, y]));
  const paths = [...curvesOf(stacks), ...toExits].map(({ path }) => path);
  return (
    <svg class="threads" aria-hidden="true">
      <path d={paths.join("")} />
    </svg>
  );
}

/** The channel of a filter that weighs the most, which stands for it. */
export function heaviestChannel(weights: ArrayLike<number>, channels: number) {
  const totals = Array<number>(channels).fill(0);
  Array.from(weights).forEach((weight, at) => {
    totals[at % channels] += Math.abs(weight);
  });
  return Math.max(totals.indexOf(Math.max(...totals)), 0);
}

function FilterTile({ layer, filter, side }: { layer: number; filter: number; side: number }) {
  const { spec, input } = pictureLayers.value[layer] ?? {};
  if (spec?.kind !== "convolution") return null;
  const { weights, frozen } = maps.value?.layers[layer]?.filters[filter] ?? {};
  const shape: Shape = [spec.kernel, spec.kernel, input[2]];
  const isLit = [explained.value, highlight.value].some(
    (place) => place?.layer === layer && place.input !== undefined && place.neuron === filter,
  );
  const label = filtersText.value.open({ name: mapName(layer, filter) });
  return (
    <span
      data-control="filter"
      class={`filter-tile ${isLit ? "lit" : ""} ${frozen ? "frozen" : ""} ${input[2] > 1 ? "deep" : ""}`}
    >
      <Cells
        {...{ shape, side }}
        values={weights}
        channel={heaviestChannel(weights ?? [], input[2])}
        scale={largestSize(weights)}
      />
      <button
        type="button"
        aria-label={label}
        title={label}
        // Enter on its stack opens it.
        tabIndex={-1}
        onClick={() => openFilter(layer, filter)}
      />
    </span>
  );
}

function StackView({ layer, stack, count }: { layer: number; stack: Stack; count: number }) {
  const text = filtersText.value;
  const shape = shapeOf(layer);
  if (!shape) return null;
  const [height, width, all] = shape;
  const kind = kindOf(layer);
  const stuck = (map: number) => (simpleView.value ? undefined : stuckWord(layer, map));
  return (
    <div
      class={stack.filterAbove ? "stack lone" : "stack"}
      style={{
        left: `${stack.left}px`,
        top: `${stack.top}px`,
        width: `${stack.width}px`,
        height: `${stack.height}px`,
        gridTemplateRows: `repeat(${stack.rows}, 1fr)`,
        "--between": `${BETWEEN_MAPS}px`,
      }}
      data-lights={layer}
      role="application"
      aria-label={`${kind === "picture" ? text.thePicture : text.stacks[kind]({ layer: layer + 1 })}. ${text.keys}`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
      tabIndex={0}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || kind !== "convolution") return moveFocus(event, layer);
        event.preventDefault();
        const cell = focus.value?.layer === layer ? focus.value.neuron : 0;
        openFilter(layer, placeInMaps(shape, cell).map);
      }}
    >
      {Array.from({ length: count }, (_, map) => (
        <div key={map} class={stuck(map) ? "stack-row stuck" : "stack-row"} title={stuck(map)}>
          {stack.filter > 0 && <FilterTile layer={layer} filter={map} side={stack.filter} />}
          <span data-arrives={layer}>
            <FeatureMap layer={layer} map={map} side={stack.map} />
          </span>
        </div>
      ))}
      <small class="stack-size">
        {layer >= 0 && all > count ? `+ ${all - count}` : `${height}×${width}`}
      </small>
    </div>
  );
}

export function Stacks({ stacks, counts }: { stacks: Stack[]; counts: StackCount[] }) {
  return (
    <>
      {stacks.map((stack, index) => (
        <Fragment key={index}>
          {index > 0 && (
            <Guard control="layers">
              <div
                class="layer-controls"
                style={{ left: `${stack.left}px`, width: `${stack.width}px` }}
              >
                <LayerMenu layer={index - 1} width={stack.width} />
              </div>
            </Guard>
          )}
          <StackView layer={index - 1} stack={stack} count={counts[index].maps} />
        </Fragment>
      ))}
    </>
  );
}

/** The cell in focus, in words. */
function hintFor(inWindow: boolean) {
  const text = filtersText.value;
  const cell = focus.value;
  const value = cell && displayOf(cell.layer)?.values?.[cell.neuron];
  if (!cell || value === undefined) {
    const pooling = pictureLayers.value.findIndex(({ spec }) => spec.kind === "pooling");
    if (showsDeltas(pictureLayers.value.length - 1)) return text.deltasHint;
    return pooling >= 0 && hasLearnt(pooling)
      ? text.winnersHint
      : inWindow
        ? text.windowHint
        : text.hint;
  }
  const kind = kindOf(cell.layer);
  const facts = { name: neuronName(cell.layer, cell.neuron), value: visible(value, 2) };
  return showsDeltas(cell.layer) ? text.cellDelta(facts) : text.cells[kind](facts);
}

export const MapsHint = ({ inWindow = false }) => (
  <small class="diagram-hint of-maps" aria-live={playing.value ? "off" : "polite"}>
    {hintFor(inWindow)}
  </small>
);
