// One filter, large enough to paint, between what it reads and the map that it makes.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ConvolutionSpec, MatrixCell, MatrixRequest } from "../../../../pkg/ardoise.js";
import { filtersText, stripText } from "../../../i18n/texts";
import { Window } from "../../../panels/strip/Window";
import { placeOfParameter } from "../../../state/calculation";
import { useCalmView } from "../../../state/calm";
import { newGesture, send, useView } from "../../../state/engine";
import { isAllowed, palette, pictureLayers } from "../../../state/frame";
import { coarsePointer } from "../../../state/preferences";
import { useSize } from "../../../ui/canvas";
import { tint } from "../../../ui/colour";
import { followDrag } from "../../../ui/drag";
import { Guard } from "../../../ui/Guard";
import { Segmented, Stepper } from "../../../ui/inputs";
import { Menu, MenuItem } from "../../../ui/Menu";
import { markAncestors } from "../../../ui/markAncestors";
import { FINGER } from "../diagram/layout";
import { WeightField } from "../diagram/WeightField";
import { mapName, placeName } from "../names";
import { Cells, inSquare } from "./Cells";
import { FeatureMap, moveFocus } from "./FeatureMap";
import { heaviestChannel, MapsHint } from "./Stacks";
import { closeFilter, largestSize, maps, openFilter, showsDeltas } from "./state";
import "./filter.css";

const PAINTS = { negative: -1, zero: 0, positive: 1 };
type Brush = keyof typeof PAINTS | "numbers";

/** The side of a square with a number in it, and the height of a caption, in pixels. */
const [SQUARE, CAPTION] = [38, 26];

interface Props {
  layer: number;
  filter: number;
  spec: ConvolutionSpec;
}

function Squares({ cells, brush, side }: { cells: MatrixCell[]; brush: Brush; side: number }) {
  const largest = Math.max(largestSize(cells.map(({ weight }) => weight.value)), 0.1);
  const paint = (cell: MatrixCell, gesture: number) => {
    if (brush === "numbers" || cell.weight.link === "cut") return;
    send({ setParameter: { parameter: cell.at, value: PAINTS[brush] } }, gesture);
  };
  function onPointerDown(down: PointerEvent) {
    if (brush === "numbers" || down.button !== 0) return;
    const squares = [...(down.currentTarget as Element).children];
    let last: MatrixCell | undefined;
    const reach = ({ clientX, clientY }: PointerEvent) => {
      const under = document.elementFromPoint(clientX, clientY);
      const cell = cells[squares.findIndex((square) => square.contains(under))];
      if (cell && cell !== last) paint(cell, gesture);
      last = cell;
    };
    const gesture = followDrag(down, { move: reach });
    reach(down);
  }
  return (
    <div
      class={brush === "numbers" ? "squares" : "squares painted"}
      style={{ "--side": Math.sqrt(cells.length), "--square": `${side}px` }}
      onPointerDown={onPointerDown}
    >
      {cells.map((cell) => {
        const [place, { value }] = [placeOfParameter(cell.at), cell.weight];
        const colour = value < 0 ? palette.value.negative : palette.value.positive;
        return (
          <div
            key={place.input}
            style={{ background: tint(colour, (0.5 * Math.abs(value)) / largest) }}
          >
            {brush === "numbers" ? (
              <WeightField place={place} weight={cell.weight} digits={2} />
            ) : (
              <button
                type="button"
                aria-label={`${placeName(place)}: ${inSquare(value, 5)}`}
                // A pointer has already painted it.
                onClick={({ detail }) => detail === 0 && paint(cell, newGesture())}
              >
                {inSquare(value, 5)}
              </button>
            )}
          </div>
        );
      })}
    </div>
  );
}

function Classics({ layer, filter, close }: Props & { close(): void }) {
  const classics = useView("classicFilters", [], "data").value ?? [];
  return (
    <>
      {classics.map(([classic, values]) => (
        <MenuItem
          key={classic}
          name={
            <>
              <Cells
                values={values}
                shape={[3, 3, 1]}
                channel={0}
                scale={largestSize(values)}
                side={27}
              />
              {filtersText.value.classics[classic]}
            </>
          }
          onClick={() => send({ setClassicFilter: { layer, filter, classic } }).then(close)}
        />
      ))}
    </>
  );
}

function Figure(props: { caption: ComponentChildren; children: ComponentChildren }) {
  return (
    <figure>
      <figcaption>{props.caption}</figcaption>
      {props.children}
    </figure>
  );
}

function LargeMap({
  layer,
  map,
  side,
  name,
}: {
  layer: number;
  map: number;
  side: number;
  name: string;
}) {
  return (
    <div
      role="application"
      aria-label={`${name}. ${filtersText.value.arrows}`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
      tabIndex={0}
      onKeyDown={(event) => moveFocus(event, layer, map)}
    >
      <FeatureMap {...{ layer, map, side }} />
    </div>
  );
}

function Editor({ layer, filter, spec, brush }: Props & { brush: Brush }) {
  const text = filtersText.value;
  const [frame, room] = useSize();
  useLayoutEffect(() => markAncestors(frame.current as Element, "data-filter-window"), []);
  const channels = pictureLayers.value[layer].input[2];
  const [chosen, setChannel] = useState(() =>
    heaviestChannel(maps.peek()?.layers[layer]?.filters[filter]?.weights ?? [], channels),
  );
  const channel = Math.min(chosen, channels - 1);
  const count = spec.kernel ** 2 * channels;
  const request: MatrixRequest = { layer, neurons: [filter, filter + 1], inputs: [0, count + 1] };
  const all = useCalmView("matrixCells", [request]).value ?? [];
  const bias = all.find(({ at }) => typeof at.input !== "number");
  const cells = all.filter((cell) => cell !== bias && (cell.at.input ?? 0) % channels === channel);

  const least = coarsePointer.value ? FINGER : SQUARE;
  const square = Math.max(
    least,
    Math.min(room.width / 3, room.height - 3 * CAPTION, 200) / spec.kernel,
  );
  const beside = room.width - square * spec.kernel - 24;
  // The two pictures flank the filter, or where that leaves them larger, share one side of it.
  const [flanking, stacked] = [beside / 2, Math.min(beside, room.height / 2 - CAPTION - 4)];
  const side = Math.floor(Math.max(Math.min(flanking, room.height - CAPTION), stacked, 60));
  const caption = (layer: number, map: number) =>
    (showsDeltas(layer) ? text.deltas : text.map)({ name: mapName(layer, map) });
  const source = layer === 0 ? text.picture : caption(layer - 1, channel);
  const made = caption(layer, filter);
  return (
    <div ref={frame} class={stacked > flanking ? "filter-figures stacked" : "filter-figures"}>
      <Figure caption={source}>
        <LargeMap layer={layer - 1} map={channel} side={side} name={source} />
      </Figure>
      <Figure caption={text.weights}>
        {cells.length === spec.kernel ** 2 && <Squares cells={cells} brush={brush} side={square} />}
        <div class="row">
          {bias && (
            <span class="bias">
              <small>{text.bias}</small>
              <WeightField place={placeOfParameter(bias.at)} weight={bias.weight} digits={2} />
            </span>
          )}
          {channels > 1 && (
            <Stepper
              value={channel}
              labels={[text.previousChannel, text.nextChannel]}
              min={0}
              max={channels - 1}
              onChange={setChannel}
            >
              <small>{text.channel({ number: channel + 1, count: channels })}</small>
            </Stepper>
          )}
        </div>
      </Figure>
      <Figure caption={made}>
        <LargeMap layer={layer} map={filter} side={side} name={made} />
      </Figure>
    </div>
  );
}

export function FilterWindow(props: Props) {
  const text = filtersText.value;
  const { layer, filter, spec } = props;
  const [brush, setBrush] = useState<Brush>("numbers");
  const isFrozen = maps.value?.layers[layer]?.filters[filter]?.frozen ?? false;
  const tools = spec.filters > 1 && (
    <Stepper
      value={filter}
      labels={[text.previousFilter, text.nextFilter]}
      min={0}
      max={spec.filters - 1}
      onChange={(filter) => openFilter(layer, filter)}
    >
      <small>{`${filter + 1} / ${spec.filters}`}</small>
    </Stepper>
  );
  return (
    <Window
      title={text.filter({ name: mapName(layer, filter) })}
      area="model"
      class="filter-window"
      tools={tools}
      onClose={closeFilter}
    >
      <Guard control="weights">
        <div class="row filter-tools">
          <Segmented<Brush>
            label={text.brush}
            value={brush}
            options={text.brushes}
            onChange={setBrush}
          />
          <Menu dropdown button={text.classic}>
            {(close) => <Classics {...props} close={close} />}
          </Menu>
          <button
            type="button"
            aria-pressed={isFrozen}
            title={stripText.value.freeze}
            onClick={() =>
              send({ setFilterLink: { layer, filter, link: isFrozen ? "free" : "frozen" } })
            }
          >
            {text.freeze}
          </button>
        </div>
      </Guard>
      <Editor
        key={`${layer} ${filter}`}
        {...props}
        brush={isAllowed("weights") ? brush : "numbers"}
      />
      <MapsHint inWindow />
    </Window>
  );
}
