// The views that many panels share. The page is first drawn once they have all arrived.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Control, Training } from "../../pkg/ardoise.js";
import type { Answer, Args, Follows, Method } from "../engine/protocol";
import { watch } from "./engine";
import { dark } from "./preferences";

function shared<M extends Method>(method: M, args: () => Args<M>, follows?: Follows) {
  const view = signal<Answer<M>>();
  const deliver = (answer: Answer<M> | undefined) => {
    view.value = answer;
  };
  effect(() => watch(method, args(), deliver, follows));
  return view as ReadonlySignal<Answer<M>>;
}

/** A computed value that wakes its readers only when its contents change. */
export function steady<T>(read: () => T): ReadonlySignal<T> {
  const text = computed(() => JSON.stringify(read()));
  return computed(() => (text.value === undefined ? undefined : JSON.parse(text.value)));
}

/** The same object, where whoever reads a field is woken only when that field changes. */
function byField<T extends object>(whole: ReadonlySignal<T>): { readonly value: T } {
  const fields: { [K in keyof T]?: ReadonlySignal<T[K]> } = {};
  function get(_: T, name: PropertyKey) {
    const field = name as keyof T;
    fields[field] ??= steady(() => whole.value[field]);
    return fields[field].value;
  }
  return { value: new Proxy({} as T, { get }) };
}

/** The position, in the batch on display, of the example whose values are shown. */
export const example = signal(0);

/** Changes in every frame of Play. Prefer the narrower signals below. */
export const status = shared("status", () => []);
const latestTabs = shared("tabs", () => [], "data");
export const summary = byField(shared("dataSummary", () => [], "data"));
export const scores = shared("scoresSoFar", () => []);
export const diagram = shared("diagram", () => [example.value]);
const latestPalette = shared("palette", () => [dark.value], "data");

export const tabs = steady(() => latestTabs.value);
export const palette = steady(() => latestPalette.value);
export const board = computed(() => status.value.board);
export const tab = computed(() => status.value.tab);
export const traits = steady(() => status.value.traits);
export const phase = computed(() => status.value.phase);
export const playing = computed(() => status.value.playing);
/** The models that the board offers, and those on display. */
export const offeredModels = steady(() => status.value.offeredModels);
export const models = steady(() => status.value.models);
export const isCompared = computed(() => models.value.length > 1);
/** As the model picker shows it. */
export const modelChoice = computed(() => (isCompared.value ? "both" : models.value[0]));
/** Of one example. */
export const exampleShape = steady(() => summary.value.shape);
export const choices = steady(() => status.value.choices);
export const activity = steady(() => status.value.activity);
/** Of the lesson that is being written. */
export const draftTitle = computed(() => status.value.draft);
export const training = steady(() => status.value.training as Required<Training>);
/** The inputs, then the size of each layer. */
export const shape = steady(() => [
  diagram.value.inputCount,
  ...diagram.value.layers.map((layer) => layer.size),
]);

/** For each layer, its neurons or filters, and the weights of each. */
export const matrices = steady(() => diagram.value.layers.map((layer) => layer.matrix));
/** The convolutions and poolings, which come before any other layer. */
export const pictureLayers = steady(() =>
  diagram.value.layers.flatMap((layer) => layer.picture ?? []),
);

/** Whether an epoch, a rewind or a very long step is under way. */
export const isOnItsWay = computed(() => status.value.targetStep !== undefined);
export const isTraining = computed(() => playing.value || isOnItsWay.value);
/** Set while a pointer drags something. */
export const dragging = signal(false);
/** Whether maps are changing from frame to frame, and so may be coarser. */
export const hurry = computed(() => dragging.value || isTraining.value);

export const isHidden = (control: Control) => activity.value?.hidden.includes(control) ?? false;
export const isAllowed = (control: Control) =>
  !isHidden(control) && !activity.value?.locked.includes(control);

export const cssColour = (colour: number) => `#${colour.toString(16).padStart(6, "0")}`;
export const classColour = (index: number) =>
  cssColour(palette.value.classes[index % palette.value.classes.length]);
