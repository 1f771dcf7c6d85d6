import { useMemo, useState } from "preact/hooks";
import type { DiagramNeuron } from "../../../../pkg/ardoise.js";
import { fixed, significant, visible } from "../../../i18n/numbers";
import { networkText } from "../../../i18n/texts";
import { send } from "../../../state/engine";
import { diagram, isAllowed, phase, shape, status, steady } from "../../../state/frame";
import { explained, highlight, isSame, select, selection } from "../../../state/selection";
import { layersForward } from "../../../state/walk";
import { IconButton } from "../../../ui/Icon";
import { neuronName } from "../names";
import { StuckMark } from "../stuck";
import type { Column } from "./layout";
import type { DiagramSkin } from "./skin";
import { hasLearnt, WeightField } from "./WeightField";
import "./neuron.css";

interface Props {
  layer: number;
  neuron: number;
  column: Column;
  skin: DiagramSkin | undefined;
  /** Whether its tile is on the shared sheet. It then needs its own only to be enlarged. */
  onSheet: boolean;
}

export const squareAt = ({ x, ys, tile, spacing }: Column, row: number) => ({
  left: `${x - tile / 2}px`,
  top: `${ys[row] - tile / 2}px`,
  width: `${tile}px`,
  height: `${tile}px`,
  "--tile": `${tile}px`,
  "--spacing": `${spacing}px`,
});

/** What a neuron shows itself, so that it is drawn again only when that changes. */
function stateOf(layer: number, neuron: number): Partial<DiagramNeuron & { hasBias: boolean }> {
  const { layers, inputs } = diagram.value;
  const state = layers[layer]?.neurons[neuron];
  return state
    ? { ...state, weights: undefined, bias: undefined, hasBias: Boolean(state.bias) }
    : { output: inputs[neuron] };
}

/** Apart from its neuron, since during Play it alone changes in every frame. */
function Bias({ layer, neuron, digits }: { layer: number; neuron: number; digits: number }) {
  const biasOf = () => diagram.value.layers[layer]?.neurons[neuron]?.bias;
  const bias = useMemo(() => steady(biasOf), [layer, neuron]).value;
  if (!bias) return null;
  return (
    <>
      <span class="bias-letter">b</span>
      <WeightField place={{ layer, neuron, input: "bias" }} weight={bias} digits={digits} />
    </>
  );
}

export function Neuron({ layer, neuron, column, skin, onSheet }: Props) {
  const text = networkText.value;
  const sizes = shape.value.slice(1);
  const [isPointed, setPointed] = useState(false);
  const place = { layer, neuron };
  const name = neuronName(layer, neuron);
  const state = useMemo(() => steady(() => stateOf(layer, neuron)), [layer, neuron]).value;
  const output = layer < layersForward.value ? state.output : undefined;
  const delta = layer >= 0 && hasLearnt(layer) ? state.delta : undefined;
  const isSelected = isSame(selection.value, place);
  const isLit = isSame(explained.value, place) || isSame(highlight.value, place);
  const isHidden = layer >= 0 && layer < sizes.length - 1;
  const role = layer < 0 ? "input" : isHidden ? "hidden" : "output";
  const order = delta === undefined ? layer + 1 : sizes.length - 1 - layer;
  const value = output === undefined ? "" : `, ${text.output} ${fixed(output)}`;
  return (
    <div
      class={`neuron ${role}-neuron ${column.roomy ? "roomy-neuron" : "tight-neuron"} ${state.hasBias ? "with-bias" : ""} ${isPointed ? "pointed" : ""}`}
      style={squareAt(column, neuron)}
    >
      <button
        type="button"
        class={isLit ? "tile lit" : "tile"}
        aria-label={`${text.neuron({ name })}${value}`}
        aria-pressed={isSelected}
        title={name}
        onPointerEnter={() => setPointed(true)}
        onPointerLeave={() => setPointed(false)}
        onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && setPointed(true)}
        onBlur={() => setPointed(false)}
        onClick={() => select(isSelected ? undefined : place)}
      >
        {skin?.Tile && (isPointed || !onSheet) && <skin.Tile layer={layer} neuron={neuron} />}
      </button>
      <StuckMark {...place} />
      <div class="neuron-label">
        <b>{name}</b>
        <Bias layer={layer} neuron={neuron} digits={column.roomy ? 3 : 2} />
      </div>
      {output !== undefined && (
        <span
          key={phase.value === "probing" ? "probe" : `${status.value.step}${delta === undefined}`}
          class={`badge ${delta === undefined ? "" : "delta"} ${phase.value === "probing" ? "" : "arriving"}`}
          style={{ "--order": order }}
        >
          {delta === undefined ? (
            fixed(output)
          ) : (
            <>
              <span>δ </span>
              {visible(delta)}
            </>
          )}
        </span>
      )}
      {state.target !== undefined && (
        <span class="target">
          <small>{text.target}</small>
          <b>{significant(state.target)}</b>
        </span>
      )}
      {isSelected && isHidden && sizes[layer] > 1 && isAllowed("layers") && (
        <IconButton
          icon="close"
          class="remove-neuron"
          label={text.removeNeuron({ name })}
          onClick={() => send({ removeNeuron: place }).then(() => select(undefined))}
        />
      )}
    </div>
  );
}
