// What the palette's buttons and the keys do.
import type { Activation, ReadySketch, Spot } from "../../../pkg/ardoise.js";
import { networkText } from "../../i18n/texts";
import { newGesture } from "../../state/engine";
import { isAllowed } from "../../state/frame";
import { ARROWS } from "../../ui/drag";
import { byHand, fit, pan, room, toPaper, zoomBy } from "./camera";
import { recognise } from "./pen";
import { idOf } from "./pointer";
import {
  activate,
  add,
  allIds,
  canChange,
  canDraw,
  canUse,
  choose,
  chosen,
  edit,
  graphOf,
  linkingFrom,
  linkOf,
  neuronOf,
  onlyChosen,
  showsWeights,
  TOOLS,
  type Tool,
  wantedTool,
} from "./state";

/** The two that have a shape come first. Softmax needs a whole layer. */
export const ACTIVATIONS = [
  ...new Set(["sigmoid", "step", ...Object.keys(networkText.peek().activations)]),
].filter((name) => name !== "softmax") as Activation[];
export const TOOL_KEYS: Record<Tool, string> = {
  draw: "D",
  write: "W",
  select: "V",
  erase: "X",
  pan: "H",
};
export const ZOOM_STEP = 1.25;

/** New things go in the first free place from the left of the pad. */
const leftOfPad = (inset: number) => toPaper([inset, room.value.height / 2]);
export const addNeuron = (activation: Activation) =>
  add({ addNeuron: { near: leftOfPad(80), activation } });
export const addGraph = () => add({ addGraph: leftOfPad(200) });

export async function load(ready: ReadySketch) {
  const { width, height } = room.value;
  choose([]);
  if (await edit(width < 1.3 * height ? { loadTall: ready } : { load: ready })) fit();
  wantedTool.value = "draw";
}

export async function remove(ids: number[]) {
  // What has the focus may be about to go, and the keyboard would then start again from the top.
  document.querySelector<HTMLElement>(".sketch-pad")?.focus({ preventScroll: true });
  await edit({ delete: ids });
}

export function toggleWeights() {
  showsWeights.value = !showsWeights.value;
}

export function toggleLinking(id: number) {
  const from = linkingFrom.value;
  activate(id);
  if (from === undefined && neuronOf(id)) linkingFrom.value = id;
}

function nextActivation(id: number) {
  const at = ACTIVATIONS.indexOf(neuronOf(id)?.activation ?? "softmax");
  const activation = ACTIVATIONS[(at + 1) % ACTIVATIONS.length];
  if (at >= 0) edit({ setActivation: { neuron: id, activation } });
}

let nudging = 0;

function nudge(event: KeyboardEvent, ids: number[]) {
  const by = ARROWS[event.key].map((way) => 10 * way) as Spot;
  if (!event.repeat) nudging = newGesture();
  const graph = graphOf(ids[0]);
  if (ids.length === 0 || !canDraw()) pan(-4 * by[0], -4 * by[1]);
  else if (event.shiftKey && graph) {
    const { min, max } = graph.frame;
    const size: Spot = [max[0] - min[0] + by[0], max[1] - min[1] + by[1]];
    byHand(edit({ resize: { graph: graph.id, size } }, nudging));
  } else byHand(edit({ move: { ids, by } }, nudging));
}

/** The number of what is chosen, if the key is meant for it: a weight, a bias or an input's value. */
function fieldFor({ key, ctrlKey, metaKey, target }: KeyboardEvent) {
  const id = onlyChosen.value;
  const edits = /^[\d.,+−-]$/.test(key) || (key === "Backspace" && linkOf(id));
  if (!edits || ctrlKey || metaKey || (idOf(target) ?? id) !== id) return undefined;
  return document.querySelector<HTMLInputElement>(`.sketch [data-number-of="${id}"] input`);
}

function actionFor(event: KeyboardEvent): (() => unknown) | undefined {
  const [key, target] = [event.key.toLowerCase(), event.target as Element];
  const isOnPad = target.closest(".sketch-pad");
  // Keys act on what has the focus, along with the rest of the choice if it is part of it.
  const id = idOf(target);
  const ids = id === undefined || chosen.value.includes(id) ? chosen.value : [id];
  const first: number | undefined = id ?? ids[0];
  const when = (isOffered: boolean, action: () => unknown) => (isOffered ? action : undefined);
  const ifAny = (action: () => unknown) => when(ids.length > 0 && canChange(ids), action);
  if (event.ctrlKey || event.metaKey) {
    if (key === "a" && isOnPad) return () => choose(allIds.value);
    return key === "d" ? ifAny(() => add({ duplicate: ids })) : undefined;
  }
  if (event.key in ARROWS) return isOnPad ? () => nudge(event, ids) : undefined;
  const wanted = TOOLS.find((each) => TOOL_KEYS[each] === key.toUpperCase());
  if (wanted) return when(canUse(wanted), () => (wantedTool.value = wanted));
  const keys: Record<string, (() => unknown) | undefined> = {
    r: recognise,
    p: toggleWeights,
    n: when(isAllowed("layers"), () => addNeuron(event.shiftKey ? "step" : "sigmoid")),
    g: when(isAllowed("data"), addGraph),
    c: when(ids.length > 0 && isAllowed("layers"), () => toggleLinking(first)),
    a: ifAny(() => nextActivation(first)),
    delete: ifAny(() => remove(ids)),
    backspace: ifAny(() => remove(ids)),
    "+": () => zoomBy(ZOOM_STEP),
    "=": () => zoomBy(ZOOM_STEP),
    "-": () => zoomBy(1 / ZOOM_STEP),
    "0": fit,
  };
  return keys[key];
}

/** Listens until the result is called. It hears keys before the page's own shortcuts do. */
export function listenToKeys() {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const onKeyDown = (event: KeyboardEvent) => {
    // Strokes that are waiting go first, so that undo or another board cannot overtake them.
    recognise();
    const isTyping = (event.target as Element).closest(
      "input:not([type=range]), textarea, select, dialog",
    );
    if (event.defaultPrevented || event.altKey || isTyping) return;
    if (event.key === "Escape") choose([]);
    // The key goes on to whatever has the focus by then.
    const field = fieldFor(event);
    if (field) return field.focus({ preventScroll: true });
    const action = actionFor(event);
    if (action) event.preventDefault();
    action?.();
  };
  const onPress = ({ target }: Event) => (target as Element).closest(".sketch-pad") || recognise();
  document.addEventListener("keydown", onKeyDown, options);
  document.addEventListener("pointerdown", onPress, options);
  return () => listening.abort();
}
