import { untracked, useSignal, useSignalEffect } from "@preact/signals";
import type { Parameter } from "../../../../pkg/ardoise.js";
import { significant } from "../../../i18n/numbers";
import { landscapeText, networkText } from "../../../i18n/texts";
import { Window } from "../../../panels/strip/Window";
import { landscapeOpen, placeOfParameter } from "../../../state/calculation";
import { useCalmView } from "../../../state/calm";
import { hurry, matrices } from "../../../state/frame";
import { exists, highlight, isSame, parameterOf, selection } from "../../../state/selection";
import { Advice } from "../../../ui/Panel";
import { ownerName, weightName } from "../names";
import { ContourMap } from "./ContourMap";
import "./landscape.css";

/** The powers of ten that the bars span, unless the sizes need more. */
const DECADES = [-5, 0];

function GradientSizes() {
  const text = landscapeText.value;
  const sizes = [...(useCalmView("gradientSizes", []).value ?? [])];
  const powers = sizes.filter((size) => size > 0).map(Math.log10);
  const low = Math.min(DECADES[0], ...powers.map((power) => Math.floor(power - 0.3)));
  const high = Math.max(DECADES[1], ...powers.map(Math.ceil));
  // A pooling has no weights.
  const weighed = [...sizes.entries()].filter(([layer]) => matrices.value[layer]?.[0] > 0);
  if (sizes.length === 0) return null;
  return (
    <section class="gradient-sizes" aria-label={text.gradients}>
      <h3>
        {text.gradients} <small>{text.logarithmic}</small>
      </h3>
      <dl style={{ "--decade": `${100 / (high - low)}%` }}>
        {weighed.map(([layer, size]) => (
          <div key={layer}>
            <dt>{layer === sizes.length - 1 ? text.outputs : text.layer({ number: layer + 1 })}</dt>
            <dd class="bar">
              <i
                style={{
                  width: `${Math.max((100 * (Math.log10(size) - low)) / (high - low), 0)}%`,
                }}
              />
            </dd>
            <dd>{significant(size, 2)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function shortName({ layer, neuron, input }: Parameter) {
  return typeof input === "number"
    ? weightName(layer, neuron, input)
    : networkText.value.bias({ name: ownerName(layer, neuron) });
}

/** The pressed axis follows the selected weight. The engine picks whichever is missing. */
function TwoWeights() {
  const text = landscapeText.value;
  const axes = useSignal<(Parameter | undefined)[]>([undefined, undefined]);
  const following = useSignal(0);
  useSignalEffect(() => {
    const [place, known] = [selection.value, axes.peek()];
    if (place?.input === undefined) return;
    if (known.some((axis) => axis && isSame(place, placeOfParameter(axis)))) return;
    axes.value = known.map((axis, at) => (at === following.peek() ? parameterOf(place) : axis));
  });
  const view = useCalmView("errorMap", [{ axes: axes.value, hurry: hurry.value }]);
  useSignalEffect(() => {
    // An answer may be older than the last choice, so it only fills what is missing.
    const picked = view.value?.axes ?? [];
    const isKept = (axis?: Parameter) => axis && untracked(() => exists(placeOfParameter(axis)));
    axes.value = axes.peek().map((axis, at) => (isKept(axis) ? axis : picked[at]));
  });
  const map = view.value;
  if (!map) return <Advice>{text.noMap}</Advice>;
  return (
    <>
      <div class="row landscape-axes">
        {map.axes.map((axis, at) => (
          <button
            key={at}
            type="button"
            aria-pressed={following.value === at}
            title={text.axisHint}
            onClick={() => {
              following.value = at;
            }}
            onPointerEnter={() => {
              highlight.value = placeOfParameter(axis);
            }}
            onPointerLeave={() => {
              highlight.value = undefined;
            }}
          >
            <b aria-hidden="true">{["↔", "↕"][at]}</b>
            <span class="visually-hidden">{at === 0 ? text.axes.across : text.axes.up}</span>
            <span>{shortName(axis)}</span>
          </button>
        ))}
      </div>
      <small class="axis-hint">{text.axisHint}</small>
      <ContourMap map={map} />
    </>
  );
}

export const Landscape = () => (
  <Window
    title={landscapeText.value.open}
    area="results"
    class="landscape"
    onClose={() => {
      landscapeOpen.value = false;
    }}
  >
    <TwoWeights />
    <GradientSizes />
  </Window>
);
