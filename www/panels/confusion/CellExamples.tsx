import { signal, useSignalEffect } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Judged } from "../../../pkg/ardoise.js";
import { significant } from "../../i18n/numbers";
import { confusionText } from "../../i18n/texts";
import { call, send, useView } from "../../state/engine";
import { markedRows } from "../../state/selection";

const MOST_SHOWN = 24;
const MOST_VALUES = 4;

function RawValues({ row }: { row: number }) {
  const values = useView("rawRow", [row], "data").value ?? [];
  const first = Array.from(values.slice(0, MOST_VALUES), (value) => significant(value, 4));
  return (
    <>
      <small>#{row + 1}</small> {first.join(" ; ")}
      {values.length > MOST_VALUES && " …"}
    </>
  );
}

/** How the open board shows one example, if not by its values. */
export const exampleView = signal<ComponentType<{ row: number }>>();

async function ask(row: number) {
  const values = await call("rawRow", row);
  if (values) send({ query: [...values] });
}

interface Props {
  judged: Judged;
  /** The true class, then the predicted one. */
  cell: [number, number];
  title: string;
}

export function CellExamples({ judged, cell, title }: Props) {
  const text = confusionText.value;
  const examples = useView("cellExamples", [judged, ...cell]);
  useSignalEffect(() => {
    markedRows.value = examples.value?.rows ?? [];
    return () => {
      markedRows.value = [];
    };
  });
  const { rows = [], count = 0 } = examples.value ?? {};
  const Example = exampleView.value ?? RawValues;
  return (
    <div class="cell-examples">
      <b>{title}</b>
      <div class="row wrap">
        {rows.slice(0, MOST_SHOWN).map((row) => (
          <button
            key={row}
            type="button"
            title={text.example({ row: row + 1 })}
            onClick={() => ask(row)}
          >
            <Example row={row} />
          </button>
        ))}
        {count > MOST_SHOWN && <small>{text.andMore({ count: count - MOST_SHOWN })}</small>}
      </div>
      <small>{text.tryIt}</small>
    </div>
  );
}
