// A feature map, or the picture itself, whose cells can be pointed at.
import { useLayoutEffect } from "preact/hooks";
import type { Patch, Shape } from "../../../../pkg/ardoise.js";
import { highlight, pointed, select } from "../../../state/selection";
import { ARROWS, followDrag, offsetIn } from "../../../ui/drag";
import { hasLearnt } from "../diagram/WeightField";
import { cellAt, placeInMaps } from "../names";
import { Cells } from "./Cells";
import { displayOf, focus, isCell, maps, patches, shapeOf } from "./state";

/** The side of a square, in pixels, from which a pooling's winners are ringed. */
const RINGED = 6;

const within = (at: number, count: number) => Math.min(Math.max(Math.floor(at), 0), count - 1);

function Frame({ patch, look }: { patch: Omit<Patch, "channel">; look: string }) {
  const box = { x: patch.column, y: patch.row, width: patch.side, height: patch.side };
  return (
    <>
      <rect class="frame-edge" {...box} />
      <rect class={look} {...box} />
    </>
  );
}

interface Props {
  /** -1 for the picture. */
  layer: number;
  map: number;
  side: number;
}

/** The patch that the cell in focus reads here, and the winners of the next layer's windows. */
function Marks({ layer, map, side, shape }: Props & { shape: Shape }) {
  const isHere = (channel: number | undefined) =>
    layer < 0 || channel === undefined || channel === map;
  const framed = (cell: number | undefined, look: string) => {
    const place = cell === undefined ? undefined : placeInMaps(shape, cell);
    return place && isHere(place.map) && <Frame patch={{ ...place, side: 1 }} look={look} />;
  };
  const cell = focus.value;
  const patch = cell && cell.layer > layer ? patches.value?.[layer + 1] : undefined;
  const term = highlight.value;
  const winners = maps.value?.layers[layer + 1]?.winners ?? [];
  const isRoomy = side >= RINGED * Math.max(shape[0], shape[1]);
  const inFocus = cell?.layer === layer + 1 ? winners.slice(cell.neuron, cell.neuron + 1) : [];
  const ringed = isRoomy && hasLearnt(layer + 1) ? winners : inFocus;
  return (
    <>
      {patch && isHere(patch.channel) && <Frame patch={patch} look="patch" />}
      {ringed
        .map((winner) => placeInMaps(shape, winner))
        .filter((place) => place.map === map)
        .map(({ row, column }) => (
          <circle
            key={`${row} ${column}`}
            class="winner"
            cx={column + 0.5}
            cy={row + 0.5}
            r="0.46"
          />
        ))}
      {framed(cell?.layer === layer ? cell.neuron : undefined, "in-focus")}
      {framed(isCell(term) && term.layer === layer ? term.neuron : undefined, "in-focus")}
    </>
  );
}

export function FeatureMap({ layer, map, side }: Props) {
  const shape = shapeOf(layer);
  const leave = () => {
    pointed.value = undefined;
  };
  // A map that goes away under the pointer is never left.
  useLayoutEffect(() => leave, []);
  if (!shape) return null;
  const [height, width, channels] = shape;
  const { values, scale = 0 } = displayOf(layer) ?? {};
  const look = layer >= 0 ? undefined : channels === 3 ? "colour" : "ink";

  function under(element: Element, event: PointerEvent) {
    const [x, y] = offsetIn(element, event).map((at) => (at * Math.max(height, width)) / side);
    const place = { row: within(y, height), column: within(x, width), map };
    return { layer, neuron: cellAt(shape as Shape, place) };
  }

  return (
    <span
      class="feature-map"
      data-map={`${layer} ${map}`}
      onPointerMove={(event) => {
        if (event.pointerType === "touch") return;
        const place = under(event.currentTarget, event);
        if (place.neuron !== pointed.value?.neuron) pointed.value = place;
      }}
      onPointerLeave={leave}
      onPointerDown={(down) => {
        if (down.button !== 0) return;
        const element = down.currentTarget;
        select(under(element, down));
        followDrag(down, { move: (event) => select(under(element, event)) });
      }}
    >
      <Cells
        {...{ values, shape, side, look }}
        channel={map}
        scale={look ? Math.max(scale, 1) : scale}
      >
        <Marks {...{ layer, map, side, shape }} />
      </Cells>
    </span>
  );
}

/**
 * For an element around some of a layer's maps: the arrows move from cell to cell, and Page Up and
 * Page Down from map to map, unless there is `only` one.
 */
export function moveFocus(event: KeyboardEvent, layer: number, only?: number) {
  const shape = shapeOf(layer);
  const turn = { PageUp: -1, PageDown: 1 }[event.key];
  const [across, down] = ARROWS[event.key] ?? [0, 0];
  if (!shape || !(across || down || turn)) return;
  event.preventDefault();
  const cell = focus.value?.layer === layer ? focus.value.neuron : undefined;
  const { row, column, map } = placeInMaps(shape, cell ?? 0);
  const moved = {
    row: within(row + down, shape[0]),
    column: within(column + across, shape[1]),
    map: only ?? within(map + (turn ?? 0), shape[2]),
  };
  pointed.value = undefined;
  select({ layer, neuron: cell === undefined ? (only ?? 0) : cellAt(shape, moved) });
}
