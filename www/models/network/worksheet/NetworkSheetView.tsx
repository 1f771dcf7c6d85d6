import { Fragment } from "preact";
import type {
  Formula,
  NetworkSheet,
  SheetNeuron,
  SheetParameter,
} from "../../../../pkg/ardoise.js";
import { nameOf } from "../../../i18n/names";
import { fixed, subscript } from "../../../i18n/numbers";
import { networkText, worksheetText } from "../../../i18n/texts";
import { type Edition, Fact, given, Sheet } from "../../../panels/worksheet/Sheet";

export const DIGITS = 4;
/** Millimetres. Each neuron takes three rows, and each layer two rows of heads. */
const [ROOM_FOR_ROWS, ROOM_FOR_HEADS, TALLEST_ROW] = [155, 11, 10];

export const apart = (formulas: string[]) =>
  formulas.map((formula) => <i key={formula}>{formula}</i>);
const withLocalDecimals = (text: string) => text.replace(/\d+\.\d+/g, (it) => given(Number(it)));

export function worded(formula: Formula) {
  const { ifElse, perceptron } = worksheetText.value.network;
  if (formula.kind === "cases") return `${formula.name} = ${withLocalDecimals(ifElse(formula))}`;
  return formula.kind === "perceptron" ? `${formula.text} (${perceptron})` : formula.text;
}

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

interface LayerProps {
  neurons: SheetNeuron[];
  from: string[];
  names: string[];
  hasBias: boolean;
  answer(value: number): string;
}

/** The heads of a layer's weights and bias, and a way to fill a neuron's cells under them. */
function weightColumns({ from, hasBias }: LayerProps) {
  const labels = hasBias ? [...from, "b"] : from;
  const cells = (neuron: SheetNeuron, show: (it: SheetParameter) => string, className = "blank") =>
    labels.map((label, input) => {
      const found = neuron.parameters.find(({ at }) => (at.input ?? from.length) === input);
      return (
        <td key={label} class={`${found ? className : ""} ${input === 0 ? "first" : ""}`}>
          {found ? show(found) : "—"}
        </td>
      );
    });
  return { labels, cells };
}

const heads = (labels: string[]) =>
  labels.map((label, at) => (
    <th key={label} class={at === 0 ? "first" : ""}>
      {label === "b" ? label : `w(${label})`}
    </th>
  ));

export function Forward(props: LayerProps) {
  const text = worksheetText.value.network;
  const { labels, cells } = weightColumns(props);
  return (
    <table>
      <tbody>
        <tr>
          <td class="corner" />
          {heads(labels)}
          <th>f</th>
          <th class="first wide">{text.sumHead}</th>
          <th class="wide">{text.outputHead}</th>
        </tr>
        {props.neurons.map((neuron, at) => (
          <tr key={at}>
            <th>{props.names[at]}</th>
            {cells(neuron, (it) => given(it.before) + (it.frozen ? "*" : ""), "given")}
            <td>{networkText.value.activations[neuron.activation]}</td>
            <td class="blank first">{props.answer(neuron.sum)}</td>
            <td class="blank">{props.answer(neuron.output)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Backward(props: LayerProps) {
  const { labels, cells } = weightColumns(props);
  const span = (value: number) => (
    <td class="blank" rowSpan={2}>
      {props.answer(value)}
    </td>
  );
  return (
    <table>
      <tbody>
        <tr>
          <td class="corner" />
          <th>e</th>
          <th>δ</th>
          <td class="corner" />
          {heads(labels)}
        </tr>
        {props.neurons.map((neuron, at) => (
          <Fragment key={at}>
            <tr>
              <th rowSpan={2}>{props.names[at]}</th>
              {span(neuron.blame)}
              {span(neuron.delta)}
              <th>g</th>
              {cells(neuron, (it) => props.answer(it.gradient))}
            </tr>
            <tr>
              <th>w′</th>
              {cells(neuron, (it) => props.answer(it.after))}
            </tr>
          </Fragment>
        ))}
      </tbody>
    </table>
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
          <Fact name={text.rate}>η = {given(sheet.rate)}</Fact>
          {formulas.activations.map(([activation, each]) => (
            <Fact key={activation} name={networkText.value.activations[activation]}>
              {apart(each.map(worded))}
            </Fact>
          ))}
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
      <Fact name={text.error}>
        E = {formulas.error} = <span class="blank">{answer(sheet.error)}</span>
      </Fact>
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
