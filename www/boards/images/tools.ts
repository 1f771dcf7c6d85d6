// What the user has picked on the Images board, and what each tool does on the pad.

import { computed, signal } from "@preact/signals";
import type { ImagesEdit, ImagesScene, PadEdit, PadPoint } from "../../../pkg/ardoise.js";
import { lead } from "../../models/registry";
import { send } from "../../state/engine";
import { isAllowed, pictureLayers, status } from "../../state/frame";
import { selection } from "../../state/selection";
import { simpleView } from "../../state/view";

export type Tool = "pen" | "pixels" | "erase" | "weights";

/** The side of the pad, in the units of a `PadPoint`. */
export const PAD = 256;
export const BLACK = 255;

/** A choice holds for the grid that it was made on. */
export const chosenTool = signal<{ tool: Tool; side: number }>();
export const chosenClass = signal(0);
export const grey = signal(BLACK);
export const brushWeight = signal(1);

export const isUntrained = computed(() => status.value.step === 0 && lead.value.trains);

export const paintedNeuron = computed(() =>
  selection.value?.layer === 0 ? selection.value.neuron : 0,
);

export function toolsFor({ counting }: ImagesScene): Tool[] {
  // With no choice, the grid's usual tool is used.
  if (simpleView.value) return [];
  const drawing: Tool[] = counting ? ["pixels"] : ["pen", "pixels", "erase"];
  // Filters are painted in a window of their own.
  const readsPixels = lead.value.trains && pictureLayers.value.length === 0;
  return readsPixels && isAllowed("weights") ? [...drawing, "weights"] : drawing;
}

/** While it trains alone, the pad's image is the data. */
export const isPadLocked = ({ alone }: ImagesScene) => alone && !isAllowed("data");

export function currentTool(scene: ImagesScene): Tool {
  const { tool, side } = chosenTool.value ?? {};
  if (tool && side === scene.side && toolsFor(scene).includes(tool)) return tool;
  return scene.side <= 5 ? "pixels" : "pen";
}

export const currentClass = ({ classes }: Pick<ImagesScene, "classes">) =>
  Math.min(chosenClass.value, classes.length - 1);

export function chooseClass(index: number) {
  chosenClass.value = index;
}

export const editImages = (edit: ImagesEdit) => send({ board: { images: edit } });

/** Whether the pad is as Add left it, so that a second click has nothing to add. */
export const isJustAdded = signal(false);

export function editPad(pad: PadEdit, gesture?: number) {
  isJustAdded.value = false;
  return send({ pad }, gesture);
}

let isAdding = false;

export async function addImage(label: number) {
  if (isAdding) return;
  isAdding = true;
  isJustAdded.value = await editPad({ add: label });
  isAdding = false;
}

export const pixelAt = ([x, y]: PadPoint, side: number) =>
  Math.floor((y * side) / PAD) * side + Math.floor((x * side) / PAD);

/** Applies a tool along a path. The first call of a gesture has a single point. */
export type Brush = (path: PadPoint[], gesture: number) => Promise<boolean>;

/** `under` is the value of the pixel where the gesture starts. */
export function drawingBrush(tool: Tool, under: number): Brush {
  // Starting on a pixel that already has this grey whitens it, so that a click toggles.
  const level = Math.round(under * BLACK) === grey.value ? 0 : grey.value;
  return (path, gesture) => {
    if (tool === "pixels") return editPad({ paint: { path, level } }, gesture);
    if (tool === "erase") return editPad({ erase: path }, gesture);
    return editPad(path.length > 1 ? { extendStroke: path } : { startStroke: path[0] }, gesture);
  };
}

export const hasRealDigits = ({ set }: ImagesScene) => set === "handwritten" || set === "mnist";
