import type { SketchNeuron } from "../../../pkg/ardoise.js";
import { fixed, visible } from "../../i18n/numbers";
import { networkText, sketchText } from "../../i18n/texts";
import { hasLearnt, WeightField } from "../../models/network/diagram/WeightField";
import { StuckMark } from "../../models/network/stuck";
import { isAllowed } from "../../state/frame";
import { explained, highlight } from "../../state/selection";
import { simpleView } from "../../state/view";
import { layersForward } from "../../state/walk";
import { Detail } from "../../ui/Detail";
import { NumberField } from "../../ui/NumberField";
import { boxAround, boxStyle } from "./camera";
import { HeatMap } from "./HeatMap";
import { digits, hasOwnOutline, neuronRoom } from "./labels";
import {
  activate,
  choose,
  chosen,
  editLatest,
  inStep,
  isOf,
  isProbing,
  linkingFrom,
  neuronPlace,
  scene,
} from "./state";
import { showsNumbersOf, WireLabel } from "./Wires";
import "./neuron.css";

/** The pad handles pointers itself. A click that no pointer made comes from a key or a screen reader. */
export const onKeyClick = (id: number) => (event: MouseEvent) =>
  event.detail === 0 && activate(id, event.shiftKey);

function Face({ neuron: { id, role, name, thumbnail } }: { neuron: SketchNeuron }) {
  if (role === "input") return <i>{name}</i>;
  if (thumbnail.length === 0) return <HeatMap id={id} width={40} height={40} />;
  const point = (height: number, at: number) =>
    `${(16 + (68 * at) / (thumbnail.length - 1)).toFixed(1)},${(72 - 44 * (height || 0)).toFixed(1)}`;
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <polyline points={thumbnail.map(point).join(" ")} />
    </svg>
  );
}

function Badge({ neuron: { value, delta, home } }: { neuron: SketchNeuron }) {
  if (value === undefined || !home) return null;
  const layer = home[0] - 1;
  if (inStep.value ? layer >= layersForward.value : !isProbing.value) return null;
  const isBlamed = delta !== undefined && hasLearnt(layer) && !simpleView.value;
  return (
    <span class={isBlamed ? "badge delta" : "badge"} data-arrives={layer}>
      {isBlamed ? `δ ${visible(delta)}` : fixed(value, digits.value)}
    </span>
  );
}

export const InputField = ({ neuron: { id, name, held } }: { neuron: SketchNeuron }) => (
  <NumberField
    label={sketchText.value.inputValue({ name })}
    value={held}
    min={scene.value.inputs.low}
    max={scene.value.inputs.high}
    disabled={!isAllowed("data")}
    onGrab={() => choose([id])}
    onChange={(value, gesture) => editLatest({ setInput: { neuron: id, value } }, gesture)}
  />
);

export function DrawnNeuron({ neuron }: { neuron: SketchNeuron }) {
  const [text, words] = [networkText.value, sketchText.value];
  const { id, name, role, activation, bias, value } = neuron;
  const place = neuronPlace(neuron);
  const isChosen = chosen.value.includes(id);
  const isExplained =
    isOf(highlight.value, place) || (inStep.value && isOf(explained.value, place));
  const showsNumbers = showsNumbersOf(id) || isExplained;
  const kind = role === "input" ? words.input : text.activations[activation];
  const output = inStep.value && value !== undefined ? `, ${text.output} ${fixed(value)}` : "";
  const isDrawnKind = hasOwnOutline(activation);
  const showsBias = showsNumbers && bias && place;
  // Beside its numbers, any other kind is named even in the simple view: they mean nothing without it.
  const isNamed = role === "input" || !simpleView.value || (showsBias && !isDrawnKind);
  const { labelAside, badgeAside } = neuronRoom.value.find((room) => room.id === id) ?? {};
  const aside = `${labelAside ? "label-aside" : ""} ${badgeAside ? "badge-aside" : ""}`;
  const showsKind = isNamed && !labelAside && !(showsBias && isDrawnKind);
  const form = role === "input" ? "is-input" : activation === "step" ? "is-square" : "";
  const ring = linkingFrom.value === id ? "is-linking" : isChosen || isExplained ? "is-lit" : "";
  return (
    <div data-owner={id}>
      <div
        class={`sketch-neuron roomy-neuron ${form} ${ring} ${aside}`}
        data-id={id}
        style={boxStyle(boxAround(neuron.centre, neuron.radius))}
      >
        <button
          type="button"
          aria-label={`${text.neuron({ name })}${isNamed ? `, ${kind}` : ""}${output}`}
          data-lights={place?.layer}
          aria-pressed={isChosen}
          onClick={onKeyClick(id)}
        >
          <Face neuron={neuron} />
        </button>
        <div class="neuron-label" data-number-of={id}>
          <span class="sketch-handle" data-part="handle">
            {role !== "input" && <b>{name}</b>}
            {showsKind && <span class="sketch-kind">{kind}</span>}
          </span>
          {showsBias && (
            <>
              <span class="bias-letter">b</span>
              <WeightField
                place={{ ...place, input: "bias" }}
                weight={bias}
                digits={digits.value}
              />
            </>
          )}
        </div>
        <Detail>{place && <StuckMark {...place} />}</Detail>
        <Badge neuron={neuron} />
      </div>
      {scene.value.links
        .filter((link) => link.to === id)
        .map((link) => (
          <WireLabel key={link.id} link={link} />
        ))}
    </div>
  );
}
