import type { DiagramNeuron } from "../../../pkg/ardoise.js";
import { networkText } from "../../i18n/network";
import { fixed, significant, visible } from "../../i18n/numbers";
import { send } from "../../state/engine";
import { diagram, isAllowed, phase, status } from "../../state/frame";
import { explained, highlight, isSame, select, selection } from "../../state/selection";
import { layersForward } from "../../state/walk";
import { IconButton } from "../widgets/Icon";
import type { Column } from "./layout";
import { neuronName } from "./names";
import type { DiagramSkin } from "./skin";
import { hasLearnt, WeightField } from "./WeightField";

interface Props {
  layer: number;
  neuron: number;
  column: Column;
  skin: DiagramSkin | undefined;
}

export const squareAt = ({ x, ys, tile }: Column, row: number) => ({
  left: `${x - tile / 2}px`,
  top: `${ys[row] - tile / 2}px`,
  width: `${tile}px`,
  height: `${tile}px`,
});

export function Neuron({ layer, neuron, column, skin }: Props) {
  const text = networkText.value;
  const { layers, inputs } = diagram.value;
  const place = { layer, neuron };
  const name = neuronName(layer, neuron);
  const state: Partial<DiagramNeuron> = layers[layer]?.neurons[neuron] ?? {
    output: inputs[neuron],
  };
  const output = layer < layersForward.value ? state.output : undefined;
  const delta = layer >= 0 && hasLearnt(layer) ? state.delta : undefined;
  const isSelected = isSame(selection.value, place);
  const isLit = isSame(explained.value, place) || isSame(highlight.value, place);
  const isHidden = layer >= 0 && layer < layers.length - 1;
  const role = layer < 0 ? "input" : isHidden ? "hidden" : "output";
  const order = delta === undefined ? layer + 1 : layers.length - 1 - layer;
  const value = output === undefined ? "" : `, ${text.output} ${fixed(output)}`;
  return (
    <div
      class={`neuron ${role}-neuron ${column.roomy ? "roomy-neuron" : "tight-neuron"}`}
      style={squareAt(column, neuron)}
    >
      <button
        type="button"
        class={isLit ? "tile lit" : "tile"}
        aria-label={`${text.neuron(name)}${value}`}
        aria-pressed={isSelected}
        title={name}
        onClick={() => select(isSelected ? undefined : place)}
      >
        {skin?.Tile && <skin.Tile layer={layer} neuron={neuron} />}
      </button>
      <div class="neuron-label">
        <b>{name}</b>
        {state.bias && (
          <>
            <span class="bias-letter">b</span>
            <WeightField
              place={{ ...place, input: "bias" }}
              weight={state.bias}
              digits={column.roomy ? 3 : 2}
            />
          </>
        )}
      </div>
      {output !== undefined && (
        <span
          key={phase.value === "probing" ? "probe" : `${status.value.step}${delta === undefined}`}
          class={`badge ${delta === undefined ? "" : "delta"} ${phase.value === "probing" ? "" : "arriving"}`}
          style={{ "--order": order }}
        >
          {delta === undefined ? fixed(output) : `δ ${visible(delta)}`}
        </span>
      )}
      {state.target !== undefined && (
        <span class="target">
          <small>{text.target}</small>
          <b>{significant(state.target)}</b>
        </span>
      )}
      {isSelected && isHidden && layers[layer].size > 1 && isAllowed("layers") && (
        <IconButton
          icon="close"
          class="remove-neuron"
          label={text.removeNeuron(name)}
          onClick={() => send({ removeNeuron: place }).then(() => select(undefined))}
        />
      )}
    </div>
  );
}
