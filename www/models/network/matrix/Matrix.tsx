// A layer's weights as a table. Only the cells in view exist, however large the layer is.

import type { CSSProperties } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { MatrixCell } from "../../../../pkg/ardoise.js";
import { significant } from "../../../i18n/numbers";
import { matrixText } from "../../../i18n/texts";
import { Window } from "../../../panels/strip/Window";
import { matrixLayer, placeOfParameter } from "../../../state/calculation";
import { useCalmView } from "../../../state/calm";
import { matrices, palette, status, steady } from "../../../state/frame";
import { coarsePointer, textScale } from "../../../state/preferences";
import { explained, highlight, isSame, select, selection } from "../../../state/selection";
import { useSize } from "../../../ui/canvas";
import { tint } from "../../../ui/colour";
import { Segmented, Select } from "../../../ui/inputs";
import { FINGER } from "../diagram/layout";
import { WeightField } from "../diagram/WeightField";
import { inputName, isOnPictures, ownerName, placeName } from "../names";
import { stuckWord } from "../stuck";
import "./matrix.css";

type Shown = "weights" | "gradients";

/** Cells beyond each edge, so that Tab and small scrolls always find one ready. */
const SPARE = 2;

const hasBias = steady(() => status.value.bias);

function inView(offset: number, room: number, size: number, count: number): [number, number] {
  const first = Math.max(Math.floor(offset / size) - SPARE, 0);
  return [Math.min(first, count), Math.min(Math.ceil((offset + room) / size) + SPARE, count)];
}

const each = ([first, end]: [number, number]) =>
  Array.from({ length: end - first }, (_, at) => first + at);

function Cell({ cell: { at, weight, gradient }, shown }: { cell: MatrixCell; shown: Shown }) {
  const place = placeOfParameter(at);
  if (shown === "weights") return <WeightField place={place} weight={weight} />;
  const text = gradient === undefined ? "—" : significant(gradient, 2);
  return (
    <button
      type="button"
      aria-label={`${placeName(place)}: ${text}`}
      aria-pressed={isSame(explained.value, place)}
      onClick={() => select(place)}
    >
      {text}
    </button>
  );
}

function Grid({ layer, shown }: { layer: number; shown: Shown }) {
  const [neurons, inputs] = matrices.value[layer];
  const columns = inputs + Number(hasBias.value);
  const unit = textScale.value;
  const [frame, room] = useSize();
  const height = coarsePointer.value ? FINGER : 26 * unit;
  // A small layer is squeezed a little, if that brings its biases into view.
  const fitted = Math.floor(room.width / (columns + 1.25));
  const width = fitted < 52 * unit ? 72 * unit : Math.min(fitted, 72 * unit);
  const side = 1.25 * width;
  const [[left, top], setScroll] = useState([0, 0]);
  const request = {
    layer,
    neurons: inView(top, room.height, height, neurons),
    inputs: inView(left, room.width, width, columns),
  };
  const cells = useCalmView("matrixCells", [request]).value ?? [];
  const values = cells.map((cell) =>
    shown === "weights" ? cell.weight.value : (cell.gradient ?? 0),
  );
  const largest = Math.max(...values.map(Math.abs), shown === "weights" ? 0.1 : 1e-30);
  const columnOf = (input: number | "bias" | null | undefined) =>
    typeof input === "number" ? input : inputs;

  // What is selected elsewhere, in the strip for one, comes into view.
  const chosen = selection.value;
  useLayoutEffect(() => {
    const view = frame.current;
    if (!view || chosen?.layer !== layer || view.contains(document.activeElement)) return;
    const within = (offset: number, wanted: number, spare: number) =>
      Math.min(Math.max(offset, wanted - spare), wanted);
    if (isOnPictures(layer) && chosen.input === undefined) return;
    view.scrollTop = within(view.scrollTop, chosen.neuron * height, view.clientHeight - 2 * height);
    if (chosen.input === undefined) return;
    const spare = view.clientWidth - side - width;
    view.scrollLeft = within(view.scrollLeft, columnOf(chosen.input) * width, spare);
  }, [chosen]);

  const heading = (
    place: { layer: number; neuron: number },
    name: string,
    style: CSSProperties,
    note?: string,
  ) =>
    isOnPictures(layer) ? (
      <b key={place.neuron} style={style}>
        {name}
      </b>
    ) : (
      <button
        key={place.neuron}
        type="button"
        class={isSame(highlight.value, place) ? "lit" : undefined}
        style={style}
        title={name}
        aria-pressed={isSame(chosen, place)}
        onClick={() => select(place)}
      >
        <span>{name}</span>
        {note && <small>{note}</small>}
      </button>
    );
  return (
    <div
      ref={frame}
      class="matrix-view"
      style={{ "--width": `${width}px`, "--height": `${height}px`, "--side": `${side}px` }}
      onScroll={({ currentTarget }) =>
        setScroll([currentTarget.scrollLeft, currentTarget.scrollTop])
      }
    >
      <div
        class="matrix-grid"
        style={{
          gridTemplate: `${height}px ${neurons * height}px / ${side}px ${columns * width}px`,
        }}
      >
        <div class="matrix-corner" />
        <div class="matrix-columns">
          {each(request.inputs).map((input) =>
            input < inputs ? (
              heading({ layer: layer - 1, neuron: input }, inputName(layer, input), {
                left: `${input * width}px`,
              })
            ) : (
              <b key={input} style={{ left: `${input * width}px` }}>
                {matrixText.value.bias}
              </b>
            ),
          )}
        </div>
        <div class="matrix-rows">
          {each(request.neurons).map((neuron) =>
            heading(
              { layer, neuron },
              ownerName(layer, neuron),
              { top: `${neuron * height}px` },
              stuckWord(layer, neuron),
            ),
          )}
        </div>
        <div class="matrix-cells">
          {cells.map((cell, at) => (
            <div
              key={`${cell.at.neuron} ${cell.at.input}`}
              style={{
                left: `${columnOf(cell.at.input) * width}px`,
                top: `${cell.at.neuron * height}px`,
                background: tint(
                  values[at] < 0 ? palette.value.negative : palette.value.positive,
                  (0.35 * Math.abs(values[at])) / largest,
                ),
              }}
            >
              <Cell cell={cell} shown={shown} />
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}

export function Matrix(props: { layer: number }) {
  const text = matrixText.value;
  const [shown, setShown] = useState<Shown>("weights");
  // A pooling has no weights.
  const options = matrices.value.flatMap(([neurons, inputs], at) =>
    neurons > 0 ? [[at, text.layerOption({ number: at + 1, neurons, inputs })] as const] : [],
  );
  const [layer] = options.find(([at]) => at >= props.layer) ?? options.at(-1) ?? [0];
  const tools = (
    <>
      <Select
        label={text.layer}
        value={String(layer)}
        options={Object.fromEntries(options)}
        onChange={(chosen) => {
          matrixLayer.value = Number(chosen);
        }}
      />
      <Segmented<Shown> label={text.show} value={shown} options={text.shown} onChange={setShown} />
    </>
  );
  return (
    <Window
      title={text.matrix}
      area="model"
      class="matrix"
      tools={tools}
      onClose={() => {
        matrixLayer.value = undefined;
      }}
    >
      <Grid key={layer} layer={layer} shown={shown} />
      <small>{text.hint}</small>
    </Window>
  );
}
