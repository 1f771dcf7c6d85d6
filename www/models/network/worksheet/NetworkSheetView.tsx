import type { NetworkSheet } from "../../../../pkg/ardoise.js";
import { nameOf } from "../../../i18n/names";
import { fixed, subscript } from "../../../i18n/numbers";
import { worksheetText } from "../../../i18n/texts";
import { type Edition, Fact, given, Sheet } from "../../../panels/worksheet/Sheet";
import { apart, Backward, DIGITS, ErrorFact, Forward, RateAndActivations } from "./parts";

/** Millimetres. Each neuron takes three rows, and each layer two rows of heads. */
const [ROOM_FOR_ROWS, ROOM_FOR_HEADS, TALLEST_ROW] = [155, 11, 10];

/** Short symbols for the inputs, then for each layer: the user's names would not fit a cell. */
function symbolsOf({ input, layers }: NetworkSheet) {
  const prefix = (layer: number) => {
    if (layer === layers.length - 1) return "y";
    return layers.length > 2 ? `h${subscript(layer + 1)},` : "h";
  };
  return [input, ...layers].map((column, at) =>
    column.map((_, index) => (at === 0 ? "x" : prefix(at - 1)) + subscript(index + 1)),
  );
}

function Diagram({ sheet, symbols }: { sheet: NetworkSheet; symbols: string[][] }) {
  const [width, radius] = [300, 13];
  const height = Math.max(3, ...symbols.map(({ length }) => length)) * 34;
  const place = (column: number, row: number) => [
    radius + 1 + (column * (width - 2 * radius - 2)) / (symbols.length - 1),
    ((row + 0.5) * height) / symbols[column].length,
  ];
  const links = sheet.layers
    .flatMap((layer) => layer.flatMap((neuron) => neuron.parameters))
    .filter(({ at }) => typeof at.input === "number")
    .map(({ at }) => `M${place(at.layer, at.input ?? 0)}L${place(at.layer + 1, at.neuron)}`);
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={worksheetText.value.network.diagram}
    >
      <path d={links.join("")} class="thin" />
      {symbols.map((names, column) =>
        names.map((name, row) => (
          <g key={name} transform={`translate(${place(column, row)})`}>
            <rect
              x={-radius}
              y={-radius}
              width={2 * radius}
              height={2 * radius}
              rx={column ? radius : 3}
            />
            <text>{name}</text>
          </g>
        )),
      )}
    </svg>
  );
}

export function NetworkSheetView({ sheet, ...edition }: { sheet: NetworkSheet } & Edition) {
  const text = worksheetText.value.network;
  const symbols = symbolsOf(sheet);
  const neurons = sheet.layers.flat();
  const parameters = neurons.flatMap((neuron) => neuron.parameters);
  const hasBias = parameters.some(({ at }) => typeof at.input !== "number");
  const answer = (value: number) => (edition.isKey ? fixed(value, DIGITS) : "");
  const layers = sheet.layers.map((neurons, at) => ({
    neurons,
    from: symbols[at],
    names: symbols[at + 1],
    hasBias,
    answer,
  }));
  const values = (letter: string, list: number[], names: NetworkSheet["inputNames"]) =>
    list.map((value, at) => {
      const [symbol, name] = [letter + subscript(at + 1), nameOf(names[at])];
      return (
        <span key={at} class="value">
          {symbol} = {given(value)}
          {!/^[xy][₁-₉]?$/.test(name) && <small>{name}</small>}
        </span>
      );
    });
  const { formulas } = sheet;
  return (
    <Sheet
      title={text.title}
      digits={DIGITS}
      row={Math.min(
        TALLEST_ROW,
        (ROOM_FOR_ROWS - ROOM_FOR_HEADS * layers.length) / (3 * neurons.length),
      )}
      {...edition}
    >
      <div class="sheet-top">
        <Diagram sheet={sheet} symbols={symbols} />
        <div>
          <Fact name={text.inputs}>{values("x", sheet.input, sheet.inputNames)}</Fact>
          <Fact name={text.targets}>{values("t", sheet.target, sheet.outputNames)}</Fact>
          <RateAndActivations sheet={sheet} />
        </div>
      </div>
      <h3>{text.propagate}</h3>
      <p>
        {text.sum}{" "}
        <i>
          z = Σ w × {text.input}
          {hasBias && " + b"}
        </i>{" "}
        <i>a = f(z)</i>
      </p>
      {layers.map((layer, at) => (
        <Forward key={at} {...layer} />
      ))}
      <ErrorFact sheet={sheet} answer={answer} />
      <h3>{text.learn}</h3>
      <p>
        {text.backwards} {hasBias && text.biasInput}{" "}
        {parameters.some(({ frozen }) => frozen) && text.frozen}
      </p>
      <Fact name={text.atOutputs}>{apart(formulas.outputs)}</Fact>
      {layers.length > 1 && <Fact name={text.inHidden}>{apart(formulas.hidden)}</Fact>}
      <Fact name={text.eachWeight}>
        <i>
          {text.gradients} = δ × {text.input}
        </i>{" "}
        <i>{text.newWeights} w′ = w − η × g</i>
      </Fact>
      {layers.map((layer, at) => <Backward key={at} {...layer} />).reverse()}
    </Sheet>
  );
}
