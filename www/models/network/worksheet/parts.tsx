// What the worksheets of a dense network and of a filter share.
import { Fragment } from "preact";
import type {
  Formula,
  NetworkSheet,
  SheetNeuron,
  SheetParameter,
} from "../../../../pkg/ardoise.js";
import { networkText, worksheetText } from "../../../i18n/texts";
import { Fact, given } from "../../../panels/worksheet/Sheet";

export const DIGITS = 4;

export const apart = (formulas: string[]) =>
  formulas.map((formula) => <i key={formula}>{formula}</i>);
const withLocalDecimals = (text: string) => text.replace(/\d+\.\d+/g, (it) => given(Number(it)));

function worded(formula: Formula) {
  const { ifElse, perceptron } = worksheetText.value.network;
  if (formula.kind === "cases") return `${formula.name} = ${withLocalDecimals(ifElse(formula))}`;
  return formula.kind === "perceptron" ? `${formula.text} (${perceptron})` : formula.text;
}

export const RateAndActivations = ({ sheet }: { sheet: NetworkSheet }) => (
  <>
    <Fact name={worksheetText.value.network.rate}>η = {given(sheet.rate)}</Fact>
    {sheet.formulas.activations.map(([activation, each]) => (
      <Fact key={activation} name={networkText.value.activations[activation]}>
        {apart(each.map(worded))}
      </Fact>
    ))}
  </>
);

export const ErrorFact = ({
  sheet,
  answer,
}: { sheet: NetworkSheet } & Pick<LayerProps, "answer">) => (
  <Fact name={worksheetText.value.network.error}>
    E = {sheet.formulas.error} = <span class="blank">{answer(sheet.error)}</span>
  </Fact>
);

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
