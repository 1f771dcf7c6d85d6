// What the pad shows, and what the user is holding and pointing at.
import { computed, effect, signal, untracked } from "@preact/signals";
import type {
  Flow,
  SketchEdit,
  SketchLink,
  SketchNeuron,
  SketchScene,
  SketchStroke,
  Spot,
} from "../../../pkg/ardoise.js";
import { ownNeuronNames } from "../../models/network/names";
import { send, sendLatest, watch } from "../../state/engine";
import { example, isAllowed, phase, steady } from "../../state/frame";
import { isSame, type Place, select, selection } from "../../state/selection";
import { simpleView } from "../../state/view";

export const TOOLS = ["draw", "write", "select", "erase", "pan"] as const;
export type Tool = (typeof TOOLS)[number];

const BLANK: SketchScene = {
  neurons: [],
  links: [],
  graphs: [],
  inputs: { low: 0, high: 1 },
  target: undefined,
  bounds: undefined,
};

export const scene = signal(BLANK);
export const ink = signal<SketchStroke[]>([]);
export const flows = signal<Flow[]>([]);

// Neurons and links are the layers. Graphs, targets and ink are the data.
export const canDraw = () => isAllowed("layers") || isAllowed("data");
export const canReplace = () => isAllowed("layers") && isAllowed("data");

export const offeredTools = computed(() =>
  simpleView.value ? (["draw", "erase"] as Tool[]) : [...TOOLS],
);

export function canUse(tool: Tool) {
  if (!offeredTools.value.includes(tool)) return false;
  if (tool === "erase") return canReplace();
  return tool === "write" ? isAllowed("data") : tool !== "draw" || canDraw();
}

export const wantedTool = signal<Tool>("draw");
export const tool = computed(() => [wantedTool.value, "draw" as const].find(canUse) ?? "select");
export const showsWeights = signal(false);
/** The target that the pen leaves on a heat map. */
export const dotValue = signal(1);
/** Whether a tap on the chosen graph leaves a target. Otherwise a tap only ever selects. */
export const placesPoints = signal(false);
/** The spot of a graph whose value is shown. */
export const pointed = signal<{ graph: number; spot: Spot }>();
/** Whether the last thing done was a drawing that stayed ink. */
export const wasMisread = signal(false);
export const hovered = signal<number>();
/** The neuron that has the focus, or one of whose numbers has it. */
export const focused = signal<number>();
/** The neuron that will be linked to the next thing chosen. */
export const linkingFrom = signal<number>();

export const allIds = steady(() => {
  const { neurons, links, graphs } = scene.value;
  return [...neurons, ...links, ...graphs, ...ink.value].map(({ id }) => id);
});

const wantedIds = signal<number[]>([]);
export const chosen = steady(() => wantedIds.value.filter((id) => allIds.value.includes(id)));

export const onlyChosen = computed(() => (chosen.value.length === 1 ? chosen.value[0] : undefined));

export const neuronOf = (id: number | undefined) => scene.value.neurons.find((n) => n.id === id);
export const linkOf = (id: number | undefined) => scene.value.links.find((l) => l.id === id);
export const graphOf = (id: number | undefined) => scene.value.graphs.find((g) => g.id === id);
/** Whether these things may be deleted or duplicated. What a graph plots is part of the wiring. */
export const canChange = (ids: number[]) =>
  ids.every((id) => {
    if (neuronOf(id) || linkOf(id)) return isAllowed("layers");
    return graphOf(id)?.plots === undefined ? isAllowed("data") : canReplace();
  });
export const nameOfNeuron = (id: number | undefined) => neuronOf(id)?.name ?? "";

export const inStep = computed(() => phase.value === "propagated" || phase.value === "learned");
/** Whether neurons show what they make of the values that the inputs hold. */
export const isProbing = computed(
  () => !inStep.value && chosen.value.some((id) => neuronOf(id) !== undefined),
);

export const neuronPlace = ({ home }: SketchNeuron): Place | undefined =>
  home && { layer: home[0] - 1, neuron: home[1] };

export const linkPlace = ({ weight: { parameter } }: SketchLink): Place => ({
  ...parameter,
  input: parameter.input ?? "bias",
});

export const edit = (sketch: SketchEdit, gesture?: number) => send({ board: { sketch } }, gesture);
export const editLatest = (sketch: SketchEdit, gesture: number) =>
  sendLatest({ board: { sketch } }, gesture);

export function choose(ids: number[]) {
  if (String(ids) !== String(wantedIds.peek())) placesPoints.value = false;
  wantedIds.value = ids;
  wasMisread.value = false;
  linkingFrom.value = undefined;
}

/** A tap, or Enter. `adds` toggles it within the choice. */
export function activate(id: number, adds = false) {
  const [from, ids] = [linkingFrom.value, chosen.value];
  if (from !== undefined && from !== id && (neuronOf(id) || graphOf(id))) {
    edit({ connect: { from, to: id } });
  }
  if (!adds) choose([id]);
  else choose(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
}

/** Makes an edit, and chooses the things that it adds. */
export async function add(sketch: SketchEdit) {
  const before = allIds.value;
  if (await edit(sketch)) choose(allIds.value.filter((id) => !before.includes(id) && !linkOf(id)));
}

const chosenPlace = steady(() => {
  const [id, ...others] = chosen.value;
  const [neuron, link] = [neuronOf(id), linkOf(id)];
  if (others.length > 0) return undefined;
  return neuron ? neuronPlace(neuron) : link && linkPlace(link);
});

/** A neuron stands for its bias too. */
export const isOf = (place: Place | undefined, thing: Place | undefined) =>
  !!thing && (isSame(place, thing) || isSame(place, { input: "bias", ...thing }));

/** Keeps the pad up to date, and in step with the calculation, until the result is called. */
export function follow() {
  const stops = [
    effect(() =>
      watch("sketchScene", [example.value], (latest) => {
        scene.value = latest ?? BLANK;
      }),
    ),
    effect(() =>
      watch("sketchFlows", [example.value], (latest) => {
        flows.value = latest ?? [];
      }),
    ),
    watch(
      "sketchInk",
      [],
      (latest) => {
        ink.value = latest ?? [];
      },
      "data",
    ),
    watch(
      "sketchNames",
      [],
      (names) => {
        ownNeuronNames.value = (layer, neuron) => names?.[layer + 1]?.[neuron];
      },
      "data",
    ),
    // Rewiring moves things about in the network, so the choice on the paper has the last word.
    chosenPlace.subscribe((place) => isOf(selection.peek(), place) || select(place)),
    selection.subscribe((place) => {
      const { neurons, links } = untracked(() => scene.value);
      const thing =
        links.find((link) => isSame(place, linkPlace(link))) ??
        neurons.find((neuron) => isOf(place, neuronPlace(neuron)));
      if (!thing) return;
      wantedIds.value = [thing.id];
      placesPoints.value = false;
    }),
    // Ids are used again, so a choice must not outlive its thing.
    allIds.subscribe(() => {
      wantedIds.value = chosen.peek();
      wasMisread.value = false;
      if (!graphOf(chosen.peek()[0])) placesPoints.value = false;
      if (!neuronOf(linkingFrom.peek())) linkingFrom.value = undefined;
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    ownNeuronNames.value = undefined;
    choose([]);
  };
}
