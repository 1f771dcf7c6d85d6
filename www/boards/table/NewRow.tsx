import type { QueryField, TableAnswer } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { amount, percent } from "../../i18n/numbers";
import { shellText, tableText } from "../../i18n/texts";
import { MODELS } from "../../models/registry";
import { Unlike } from "../../panels/why/Unlike";
import { WhyButton } from "../../panels/why/WhyButton";
import { send, useView } from "../../state/engine";
import { summary } from "../../state/frame";
import { simpleView } from "../../state/view";
import { ClassMark } from "../../ui/ClassMark";
import { NumberField } from "../../ui/NumberField";
import { cellText, ListSelect, type SceneProps } from "./parts";
import { useTableQuery } from "./state";

function Prediction({ model, prediction }: TableAnswer) {
  const { InForce, confidence } = MODELS[model];
  const { classNames, outputNames } = summary.value;
  const { class: winner, values } = prediction;
  const name = shellText.value.models[model];
  return (
    <fieldset aria-label={name}>
      <small>{name}</small> {InForce && <InForce />}
      {winner === undefined ? (
        values.map((value, at) => (
          <p key={at}>
            <b>{amount(value)}</b>
            <small>{nameOf(outputNames[at])}</small>
          </p>
        ))
      ) : (
        <p>
          <b>
            <ClassMark index={winner} /> {nameOf(classNames[winner])}
          </b>
          <small>{confidence(percent(values[0]))}</small>
        </p>
      )}
    </fieldset>
  );
}

function Predictions() {
  const answers = useView("tableAnswers", []).value;
  return (
    <div class="table-predictions">
      {answers?.map((answer) => (
        <Prediction key={answer.model} {...answer} />
      ))}
      <WhyButton />
    </div>
  );
}

/** A tenth of the leading digit. It stays under 1, since a field with whole steps refuses decimals. */
const stepFor = (value: number) =>
  Math.min(10 ** Math.floor(Math.log10(Math.abs(value) || 1) - 1), 0.5);

function Field({
  label,
  column,
  cell,
  value,
  filled,
  typical,
  labels,
}: QueryField & { label: string }) {
  const text = tableText.value;
  const change = (cell: number) =>
    send({ row: { cell: { column, value: Number.isNaN(cell) ? undefined : cell } } });
  const isMissing = value === undefined;
  const readAs = typeof filled === "number" ? amount(filled) : filled && cellText(filled);
  return (
    <div class="row">
      <span title={label}>{label}</span>
      {labels.length > 0 ? (
        <ListSelect
          label={label}
          names={labels}
          value={isMissing ? -1 : cell}
          none={isMissing && readAs ? text.readAs({ value: readAs }) : text.missing}
          onChange={(index) => change(index < 0 ? Number.NaN : index)}
        />
      ) : (
        <div class="row table-number">
          {readAs && <small>{text.readAs({ value: readAs })}</small>}
          {isMissing && !readAs && <small>{text.missing}</small>}
          {!isMissing && (
            <NumberField label={label} value={cell} step={stepFor(cell)} onChange={change} />
          )}
          {(isMissing || !simpleView.value) && (
            <button
              type="button"
              class="icon-button"
              aria-label={text.leaveMissing({ name: label })}
              title={text.leaveMissing({ name: label })}
              aria-pressed={isMissing}
              onClick={() => change(isMissing ? typical || 0 : Number.NaN)}
            >
              ?
            </button>
          )}
        </div>
      )}
    </div>
  );
}

export function NewRow({ scene }: SceneProps) {
  const text = tableText.value;
  const query = useTableQuery();
  if (!query) return null;
  return (
    <>
      <div class="row">
        <small>{text.rowHint}</small>
        <button
          type="button"
          class="small push"
          disabled={!query.asked}
          onClick={() => send({ query: null })}
        >
          {text.reset}
        </button>
      </div>
      <div class="table-fields">
        {query.fields.map((field) => (
          <Field key={field.column} label={nameOf(scene.columns[field.column]?.name)} {...field} />
        ))}
      </div>
      <Predictions />
      <Unlike />
    </>
  );
}
