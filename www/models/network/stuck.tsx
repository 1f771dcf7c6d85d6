// Neurons that have stopped learning: their mark in the diagram, and why.
import type { Activation, Stuck, StuckNeuron } from "../../../pkg/ardoise.js";
import { networkText, stripText } from "../../i18n/texts";
import { stuck } from "../../state/calculation";
import { send } from "../../state/engine";
import { diagram, isAllowed, steady, traits } from "../../state/frame";
import { selection } from "../../state/selection";
import { Advice } from "../../ui/Panel";
import { isOnPictures, ownerName } from "./names";

const CURES: Partial<Record<Stuck, Activation>> = { dead: "leaky-relu", step: "sigmoid" };

const stuckAt = (layer: number, neuron: number) =>
  stuck.value.find((at) => at.layer === layer && at.neuron === neuron);

/** The word for a neuron's state, if it is stuck. */
export function stuckWord(layer: number, neuron: number) {
  // Where nothing can be trained, nothing is stuck.
  const found = isAllowed("learn") || isAllowed("play") ? stuckAt(layer, neuron) : undefined;
  return found && stripText.value.stuck[found.why];
}

export function StuckMark({ layer, neuron }: { layer: number; neuron: number }) {
  const word = stuckWord(layer, neuron);
  return word ? (
    <span class="stuck-mark">
      <span>{word}</span>
    </span>
  ) : null;
}

/** A few dead neurons in a wide layer are usual, and saturation is often just confidence. */
function matters({ layer, why }: StuckNeuron) {
  const { matrix: [size] = [0], neurons = [] } = diagram.value.layers[layer] ?? {};
  const isFew = neurons.length === size && !isOnPictures(layer);
  if (why !== "dead" || isFew) return why !== "saturated";
  return stuck.value.filter((other) => other.layer === layer).length >= size / 2;
}

/** The stuck neuron to talk about: the selected one, or with no selection one that matters. */
export const troubled = steady(() => {
  if (!selection.value) return stuck.value.find(matters);
  const { layer, neuron } = selection.value;
  // A cell belongs to a filter.
  const found = stuckAt(layer, neuron % (diagram.value.layers[layer]?.matrix[0] ?? 0));
  return found?.why === "saturated" && selection.value.input !== undefined ? undefined : found;
});

export function StuckAdvice({ layer, neuron, why }: StuckNeuron) {
  const text = stripText.value;
  // A sketched neuron gets its activation from the paper.
  const activation = !traits.value.drawsNetwork && isAllowed("layers") && CURES[why];
  return (
    <Advice>
      <span>
        {text.stuckAdvice[why]({ name: ownerName(layer, neuron) })}{" "}
        {activation && (
          <button type="button" onClick={() => send({ setActivation: { layer, activation } })}>
            {text.use({ activation: networkText.value.activations[activation] })}
          </button>
        )}
      </span>
    </Advice>
  );
}
