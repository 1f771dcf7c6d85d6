import type { ColumnDetail, ColumnOutline, Treatment } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { significant } from "../../i18n/numbers";
import { neighboursText, sheetText } from "../../i18n/texts";
import { OptionSwitch } from "../../models/neighbours/Controls";
import { useView } from "../../state/engine";
import { isCompared, models } from "../../state/frame";
import { Guard } from "../../ui/Guard";
import { Icon } from "../../ui/Icon";
import { Segmented, Select } from "../../ui/inputs";
import { NumberField } from "../../ui/NumberField";
import { Advice } from "../../ui/Panel";
import { typedNumber } from "../../ui/typedNumber";
import { Histogram } from "./Histogram";
import { cellText, columnNames, ListSelect, type SceneProps } from "./parts";
import { editTable, preparing, readBy } from "./state";
import "./editor.css";

const MOST_BINS = 64;
const ARROWS = { raise: "M4.5 9.5L8 6l3.5 3.5", lower: "M4.5 6.5L8 10l3.5-3.5" };

interface Props {
  detail: ColumnDetail;
  outline: ColumnOutline;
}

const treat = ({ column, treatment }: ColumnDetail, change: Partial<Treatment>, gesture?: number) =>
  editTable({ treat: { column, treatment: { ...treatment, ...change } } }, gesture);

const only = <K extends string>(keys: K[], names: Record<K, string>) =>
  Object.fromEntries(keys.map((key) => [key, names[key]])) as Partial<Record<K, string>>;

const digits = (value: number) => significant(value, 6);

function formula({ scale }: ColumnDetail) {
  if (!scale) return "x";
  const { offset, factor } = scale;
  const shifted = offset === 0 ? "x" : `(x ${offset < 0 ? "+" : "−"} ${digits(Math.abs(offset))})`;
  return `${shifted} / ${digits(factor)}`;
}

function Order({ detail }: Props) {
  const { order } = detail.treatment;
  const move = (rank: number, way: "raise" | "lower") => {
    const to = rank + (way === "raise" ? -1 : 1);
    const swapped = order.map((label, at) =>
      at === rank ? order[to] : at === to ? order[rank] : label,
    );
    return (
      <button
        type="button"
        class="icon-button quiet"
        aria-label={sheetText.value[way]({ name: nameOf(detail.labels[order[rank]]) })}
        disabled={order[to] === undefined}
        onClick={() => treat(detail, { order: swapped })}
      >
        <Icon path={ARROWS[way]} />
      </button>
    );
  };
  return (
    <ol class="label-order">
      {order.slice(0, detail.labels.length).map((label, rank) => (
        <li key={label}>
          <b>{rank}</b>
          <span>{nameOf(detail.labels[label] ?? "…")}</span>
          {move(rank, "raise")}
          {move(rank, "lower")}
        </li>
      ))}
    </ol>
  );
}

function Encoding({ detail, outline }: Props) {
  const text = sheetText.value;
  const { encoding, bins, role } = detail.treatment;
  const names = role === "target" ? { ...text.encodings, "one-hot": text.classes } : text.encodings;
  const isScaled = outline.kind === "number" && detail.categories.length === 0;
  const isForNeighbours = models.value[0] === "neighbours";
  // To the neighbours, the network's four scalings are one and the same choice.
  const { bins: binned, "one-hot": oneHot } = names;
  const options =
    isForNeighbours && outline.kind === "number"
      ? { [isScaled ? encoding : "standard"]: text.aNumber, bins: binned, "one-hot": oneHot }
      : only(detail.encodings, names);
  return (
    <div class="field">
      <h3>{text.encoding}</h3>
      <Select
        label={text.encoding}
        value={encoding}
        options={options}
        onChange={(encoding) => treat(detail, { encoding })}
      />
      {isScaled && <p class="formula">x → {formula(detail)}</p>}
      {isScaled && isCompared.value && <small>{text.networkOnly}</small>}
      {isForNeighbours && role === "input" && (
        <div class="row">
          <OptionSwitch name="scaled" />
          <small>{neighboursText.value.scaled.hint}</small>
        </div>
      )}
      {isScaled && role === "input" && !isForNeighbours && (
        <button type="button" class="small" onClick={() => editTable({ scaleAll: encoding })}>
          {text.forAll}
        </button>
      )}
      {encoding === "bins" && (
        <div class="row">
          {text.bins}
          <NumberField
            label={text.bins}
            value={bins}
            step={1}
            min={2}
            max={MOST_BINS}
            onChange={(bins, gesture) => treat(detail, { bins }, gesture)}
          />
          <small>
            {text.edges} {detail.edges.map(digits).join(" · ")}
          </small>
        </div>
      )}
      {encoding === "one-hot" && (
        <small>
          {text[role === "target" ? "classCount" : "oneEach"]({ count: outline.features })}
        </small>
      )}
      {encoding === "ordered" && <Order detail={detail} outline={outline} />}
      {detail.unseen > 0 && <Advice>{text.unseen({ count: detail.unseen })}</Advice>}
    </div>
  );
}

function Gaps({ detail, outline }: Props) {
  const text = sheetText.value;
  const { gaps, constant } = detail.treatment;
  const change = (constant: number, gesture?: number) => treat(detail, { constant }, gesture);
  return (
    <div class="field">
      <h3>{text.gaps({ count: detail.gaps })}</h3>
      <Select
        label={text.gaps({ count: detail.gaps })}
        value={gaps}
        options={only(detail.gapRules, text.gapRules)}
        onChange={(gaps) => treat(detail, { gaps })}
      />
      {detail.fill !== undefined && (
        <div class="row muted">
          {text.filledWith}
          {gaps !== "constant" ? (
            <b>{typeof detail.fill === "number" ? digits(detail.fill) : nameOf(detail.fill)}</b>
          ) : outline.kind === "text" ? (
            <ListSelect
              label={text.filledWith}
              names={detail.labels}
              value={constant}
              onChange={change}
            />
          ) : (
            <NumberField label={text.filledWith} value={constant} onChange={change} />
          )}
        </div>
      )}
    </div>
  );
}

function MissingValues({ detail, outline }: Props) {
  const text = sheetText.value;
  const { missingValues } = detail.treatment;
  const without = (value: number) => missingValues.filter((other) => other !== value);
  const add = (value: number) => treat(detail, { missingValues: [...without(value), value] });
  const word = (value: number) => cellText(outline.kind === "text" ? detail.labels[value] : value);

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const typed = String(new FormData(form).get("value"));
    const value = typedNumber(typed);
    if (value === undefined) return;
    add(value);
    form.reset();
  }

  return (
    <div class="field">
      <h3>{text.meansMissing}</h3>
      <div class="row wrap">
        {missingValues.map((value) => (
          <button
            key={value}
            type="button"
            aria-label={text.forget({ value: word(value) })}
            onClick={() => treat(detail, { missingValues: without(value) })}
          >
            {word(value)} <Icon name="close" />
          </button>
        ))}
        {outline.kind === "text" ? (
          <ListSelect
            label={text.meansMissing}
            names={detail.labels}
            value={-1}
            none={text.addLabel}
            onChange={add}
          />
        ) : (
          <form class="row" onSubmit={onSubmit}>
            <input
              name="value"
              required
              autoComplete="off"
              aria-label={text.meansMissing}
              placeholder={text.addValue}
            />
            <button type="submit">{text.add}</button>
          </form>
        )}
      </div>
    </div>
  );
}

export function ColumnEditor({ scene, column }: SceneProps & { column: number }) {
  const text = sheetText.value;
  const detail = useView("tableColumns", [column, column + 1, readBy.value], "data").value?.[0];
  const outline = detail && scene.columns[detail.column];
  return (
    <section class="column-editor" data-control="prepare" aria-label={text.column}>
      <ListSelect
        label={text.column}
        names={columnNames(scene)}
        value={column}
        onChange={(chosen) => {
          preparing.value = chosen;
        }}
      />
      {detail && outline && (
        <Guard control="data">
          <div>
            <Histogram detail={detail} />
            <small class="column-histogram-ends">
              {(detail.range ?? (detail.labels.length <= 7 ? detail.labels : [])).map((end, at) => (
                <span key={at} class={outline.kind}>
                  {cellText(end)}
                </span>
              ))}
            </small>
          </div>
          <Segmented
            label={text.role}
            value={outline.role}
            options={text.roles}
            onChange={(role) => editTable({ role: { column, role } })}
          />
          {outline.useless && <Advice>{text.useless[outline.useless].hint}</Advice>}
          {outline.role !== "ignored" && (
            <>
              <Encoding detail={detail} outline={outline} />
              <Gaps detail={detail} outline={outline} />
              <MissingValues detail={detail} outline={outline} />
              <small>{text.fitted}</small>
            </>
          )}
        </Guard>
      )}
    </section>
  );
}
