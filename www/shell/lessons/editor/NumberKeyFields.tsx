// The right answer to a number: typed, or tied to a value of the run.
import type { NumberKey, Parameter, Part, RunValue } from "../../../../pkg/ardoise.js";
import { significant } from "../../../i18n/numbers";
import { editorText, lessonsText } from "../../../i18n/texts";
import { shape } from "../../../state/frame";
import { explained, parameterOf } from "../../../state/selection";
import { Select } from "../../../ui/inputs";
import { NumberField } from "../../../ui/NumberField";
import { byRank, Line, type StepFields } from "./fields";

const MOST_STEPS = 1000;
/** Room for rounding. That of a weight is narrow, since one step moves it little. */
const MARGINS: Record<string, number> = {
  weight: 0.001,
  output: 0.005,
  error: 0.001,
  percent: 0.5,
};

const kindOf = (value: RunValue) => (typeof value === "string" ? value : Object.keys(value)[0]);

function valueName(value: RunValue) {
  const [{ values }, { measures, error, accuracy }] = [editorText.value, lessonsText.value];
  if (typeof value === "string") return measures[value];
  if ("weight" in value) return values.weight;
  if ("output" in value) return values.output;
  const part = Object.values(value)[0] as Part;
  if ("error" in value) return error[part];
  return values["percent" in value ? "percent" : "correct"]({ name: accuracy[part] });
}

/** With its place in the network, if it has one. */
export function valueInWords(value: RunValue) {
  const text = editorText.value;
  if (typeof value === "string" || !("weight" in value || "output" in value))
    return valueName(value);
  const { layer, neuron, input }: Parameter = "weight" in value ? value.weight : value.output;
  const place = [text.hiddenLayer({ number: layer + 1 }), text.neuron({ number: neuron + 1 })];
  const weight = typeof input === "number" ? text.weightNumber({ number: input + 1 }) : text.bias;
  return ("weight" in value ? [...place, weight] : [text.values.output, ...place]).join(", ");
}

/** The one that the calculation is explaining, if the step's start has the shape of the open network. */
function selectedWeight(outlook: StepFields["outlook"]): RunValue | undefined {
  const place = explained.peek();
  const isThere = place?.input !== undefined && String(outlook?.sizes) === String(shape.peek());
  return isThere ? { weight: parameterOf(place) } : undefined;
}

type Props = StepFields & { number: NumberKey };

function PlaceFields({ number, outlook, change }: Props) {
  const [text, { of }] = [editorText.value, number];
  if (!outlook || typeof of !== "object" || !("weight" in of || "output" in of)) return null;
  const place: Parameter = "weight" in of ? of.weight : of.output;
  const { sizes, bias } = outlook;
  const first = "weight" in of ? { neuron: 0, input: 0 } : { neuron: 0 };
  const move = (to: Partial<Parameter>) =>
    change({
      number: { ...number, of: { [kindOf(of)]: { ...place, ...to } } as unknown as RunValue },
    });
  const counted = (length: number, name: typeof text.neuron) =>
    Array.from({ length }, (_, at) => name({ number: at + 1 }));
  const inputs = counted(sizes[place.layer], text.weightNumber);
  return (
    <div class="editor-line places">
      <Select
        label={text.places.layer}
        value={String(place.layer)}
        options={byRank([...counted(sizes.length - 2, text.hiddenLayer), text.outputLayer])}
        onChange={(layer) => move({ layer: Number(layer), ...first })}
      />
      <Select
        label={text.places.neuron}
        value={String(place.neuron)}
        options={byRank(counted(sizes[place.layer + 1], text.neuron))}
        onChange={(neuron) => move({ neuron: Number(neuron) })}
      />
      {"weight" in of && (
        <Select
          label={text.places.input}
          value={String(place.input ?? inputs.length)}
          options={byRank(bias ? [...inputs, text.bias] : inputs)}
          onChange={(at) => move({ input: Number(at) < inputs.length ? Number(at) : null })}
        />
      )}
    </div>
  );
}

function MomentFields({ step, number, change }: Props) {
  const text = editorText.value;
  const { own, fromStart } = text.moments;
  return (
    <>
      <Select
        label={text.moment}
        value={number.after === undefined ? "own" : "fromStart"}
        options={step.start ? { fromStart, own } : { own }}
        onChange={(moment) =>
          moment === "own"
            ? change({ number: { ...number, after: undefined }, asksAfter: true })
            : change({ number: { ...number, after: 1 } })
        }
      />
      {number.after !== undefined && (
        <Line name={text.after}>
          <NumberField
            label={text.after}
            value={number.after}
            step={1}
            min={0}
            max={MOST_STEPS}
            onChange={(after) => change({ number: { ...number, after } })}
          />
        </Line>
      )}
    </>
  );
}

export function NumberKeyFields(props: Props) {
  const { step, number, outlook, change } = props;
  const text = editorText.value;
  const values = outlook?.values ?? [];
  const tied = number.of && valueName(number.of);
  function tie(name: string) {
    const offer = values.find((value) => valueName(value) === name);
    const of = offer && kindOf(offer) === "weight" ? (selectedWeight(outlook) ?? offer) : offer;
    if (!of) return change({ number: { value: name === "fixed" ? 0 : undefined, within: 0 } });
    const isByHand = ["weight", "output"].includes(kindOf(of));
    const steps = kindOf(of) === "output" ? 0 : 1;
    const after = step.start && (isByHand || !step.asksAfter) ? steps : undefined;
    const asksAfter = step.asksAfter || after === undefined;
    change({ number: { of, after, within: MARGINS[kindOf(of)] ?? 0 }, asksAfter });
  }
  const offered = Object.fromEntries(values.map(valueName).map((name) => [name, name]));
  const hasKey = number.value !== undefined || tied;
  return (
    <>
      <Line name={text.rightAnswer}>
        <Select
          label={text.rightAnswer}
          value={tied ?? (hasKey ? "fixed" : "none")}
          options={{ fixed: text.fixed, ...offered, none: text.noKey }}
          onChange={tie}
        />
      </Line>
      <PlaceFields {...props} />
      {tied && <MomentFields {...props} />}
      {hasKey && (
        <Line name={tied && number.after === undefined ? text.valueAtStart : text.value}>
          {number.value === undefined ? (
            <b>{outlook?.expected === undefined ? "…" : significant(outlook.expected, 4)}</b>
          ) : (
            <NumberField
              label={text.value}
              value={number.value}
              onChange={(value) => change({ number: { ...number, value } })}
            />
          )}
          ±
          <NumberField
            label={text.margin}
            value={number.within}
            step={0.005}
            min={0}
            onChange={(within) => change({ number: { ...number, within } })}
          />
        </Line>
      )}
    </>
  );
}
