// The worksheet of one filter, its pooling and the outputs.
import type { NetworkSheet, SheetFilter, SheetNeuron } from "../../../../pkg/ardoise.js";
import { fixed, subscript } from "../../../i18n/numbers";
import { networkText, worksheetText } from "../../../i18n/texts";
import { type Edition, Fact, given, Sheet } from "../../../panels/worksheet/Sheet";
import { apart, Backward, DIGITS, ErrorFact, Forward, RateAndActivations } from "./parts";
import "./filter-sheet.css";

/** Millimetres. A grid of five rows has lower ones. */
const [ROW, LOW_ROW] = [9.5, 7];

interface GridProps {
  caption: string;
  cells: string[];
  width: number;
  /** Its cells are given, and need less room than answers. */
  isGiven?: boolean;
  /** The side of the windows to outline. */
  window?: number;
  marked?: number[];
}

function Grid({ caption, cells, width, isGiven, window, marked }: GridProps) {
  const starts = (at: number) => window !== undefined && at % window === 0;
  const cell = (text: string, at: number) => {
    const looks = [
      isGiven ? "given" : "blank",
      starts(at % width) && "first",
      starts(Math.floor(at / width)) && "top",
      marked?.includes(at) && "marked",
    ];
    return (
      <td key={at} class={looks.filter(Boolean).join(" ")}>
        {text}
      </td>
    );
  };
  return (
    <table class={isGiven ? "sheet-grid given" : "sheet-grid"} style={{ "--columns": width }}>
      <caption>{caption}</caption>
      <tbody>
        {Array.from({ length: cells.length / width }, (_, row) => (
          <tr key={row}>{cells.map(cell).slice(row * width, (row + 1) * width)}</tr>
        ))}
      </tbody>
    </table>
  );
}

type Props = { sheet: NetworkSheet; filter: SheetFilter } & Edition;

export function FilterSheetView({ sheet, filter, ...edition }: Props) {
  const { network: common, filter: text } = worksheetText.value;
  const { kernel, window } = filter;
  const [picture, map, pooled] = filter.shapes.map(([, width]) => width);
  const [cells, windows, outputs] = sheet.layers;
  const { parameters } = cells[0];
  const { formulas } = sheet;
  const answer = (value: number) => (edition.isKey ? fixed(value, DIGITS) : "");
  // A sum of tenths needs no trail of zeros.
  const brief = (value: number) => (edition.isKey ? given(Number(value.toFixed(DIGITS))) : "");
  const each = (neurons: SheetNeuron[], field: "sum" | "output" | "blame" | "delta") =>
    neurons.map((neuron) => brief(neuron[field]));
  const bias = parameters.find(({ at }) => typeof at.input !== "number");
  const weights = (show: (weight: (typeof parameters)[number]) => string) =>
    Array.from({ length: kernel ** 2 }, (_, input) => {
      const weight = parameters.find(({ at }) => at.input === input);
      return weight ? show(weight) : "—";
    });
  const before = ({ before, frozen }: (typeof parameters)[number]) =>
    given(before) + (frozen ? "*" : "");
  const symbols = (letter: string, list: unknown[]) =>
    list.map((_, at) => letter + subscript(at + 1));
  const all = [...parameters, ...outputs.flatMap((neuron) => neuron.parameters)];
  const last = {
    neurons: outputs,
    from: symbols("p", windows),
    names: symbols("y", outputs),
    hasBias: all.some(({ at }) => typeof at.input !== "number"),
    answer,
  };
  const marked = edition.isKey ? filter.winners : [];
  const isTall = map > 4 || kernel > 3 || outputs.length > 1;
  return (
    <Sheet title={text.title} digits={DIGITS} row={isTall ? LOW_ROW : ROW} {...edition}>
      <div class="sheet-grids">
        <Grid caption={text.picture} cells={sheet.input.map(given)} width={picture} isGiven />
        <Grid caption={text.filter} cells={weights(before)} width={kernel} isGiven />
        <div>
          {bias && <Fact name={text.bias}>b = {before(bias)}</Fact>}
          <Fact name={common.targets}>
            {apart(sheet.target.map((value, at) => `t${subscript(at + 1)} = ${given(value)}`))}
          </Fact>
          <RateAndActivations sheet={sheet} />
        </div>
      </div>
      <h3>{common.propagate}</h3>
      <p>
        {text.slide} <i>z = Σ w × x{bias && " + b"}</i>
        {text.pool}
      </p>
      <div class="sheet-grids">
        <Grid caption={text.sums} cells={each(cells, "sum")} width={map} />
        <Grid
          caption={text.map({ activation: networkText.value.activations[cells[0].activation] })}
          cells={each(cells, "output")}
          {...{ width: map, window, marked }}
        />
        <Grid caption={text.pooled} cells={each(windows, "output")} width={pooled} />
      </div>
      <Forward {...last} />
      <ErrorFact sheet={sheet} answer={answer} />
      <h3>{common.learn}</h3>
      <Fact name={common.atOutputs}>
        {apart([...formulas.outputs, "g = δ × p", "w′ = w − η × g"])}
      </Fact>
      <Backward {...last} />
      <p>
        {text.blame({ passed: formulas.hidden[0], delta: formulas.hidden[1] })}{" "}
        {last.hasBias && common.biasInput} {all.some(({ frozen }) => frozen) && common.frozen}
      </p>
      <div class="sheet-grids">
        <Grid caption={text.blames} cells={each(windows, "blame")} width={pooled} />
        <Grid
          caption={text.deltas}
          cells={each(cells, "delta")}
          {...{ width: map, window, marked }}
        />
        <div class={kernel > 2 ? "sheet-pile" : "sheet-pile side-by-side"}>
          <Grid
            caption={text.gradients}
            cells={weights((it) => answer(it.gradient))}
            width={kernel}
          />
          <Grid
            caption={text.newWeights}
            cells={weights((it) => answer(it.after))}
            width={kernel}
          />
        </div>
      </div>
      {bias && (
        <Fact name={text.bias}>
          g = Σ δ = <span class="blank">{answer(bias.gradient)}</span> b′ ={" "}
          <span class="blank">{answer(bias.after)}</span>
        </Fact>
      )}
    </Sheet>
  );
}
