// What the diagram, the arcs and the strip share of a network that reads text.
import { computed, signal } from "@preact/signals";
import { phase, steady, traits } from "../../../state/frame";
import { select, selection } from "../../../state/selection";
import { textDiagram } from "../../../state/text";

/** The embedding's size, and the heads of attention if there is any. */
export const tokenLayers = steady(() => {
  const now = textDiagram.value;
  return now && { size: now.size, context: now.window.length, heads: now.attention?.shares.length };
});

/** The layers before the dense ones. */
export const firstDense = computed(() => (tokenLayers.value?.heads ? 2 : 1));

const wantedHead = signal<number>();
/** Without one, the arcs are the mean of the heads. */
export const head = computed(() =>
  (wantedHead.value ?? 0) < (tokenLayers.value?.heads ?? 0) ? wantedHead.value : undefined,
);

export function chooseHead(wanted: number | undefined) {
  wantedHead.value = wanted;
}

/** Each position's share of attention. */
export const shares = computed(() => {
  const attention = textDiagram.value?.attention;
  return head.value === undefined ? attention?.mean : attention?.shares[head.value];
});

/** The position whose share the user asked to see worked out. */
export const attended = signal<number>();

export function attendTo(position: number) {
  select(undefined);
  attended.value = position;
}

/** The strip is attention's unless a neuron, a weight or a step of training has a claim on it. */
export const explainsAttention = computed(() => {
  if (!traits.value.isText || firstDense.value < 2 || selection.value) return false;
  return attended.value !== undefined || phase.value === "ready" || phase.value === "probing";
});
