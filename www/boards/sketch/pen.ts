// Strokes, from the pointer until the engine has read them.
import { signal } from "@preact/signals";
import type { SketchPen, Spot } from "../../../pkg/ardoise.js";
import { boxAround, byHand, camera, overlap } from "./camera";
import { dotValue, edit, ink, scene, wasMisread } from "./state";

/** Milliseconds of rest, with the pen lifted and with it still down. */
const [REST, HELD_REST] = [650, 1000];
/** Pixels. A smaller move is the tremor of a resting hand. */
const TREMOR = 2;
const NEAR_NEURON = 14;

export const current = signal<Spot[]>([]);
/** Finished strokes that the engine has not answered for yet. */
export const wet = signal<Spot[][]>([]);

let waiting: Spot[][] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

export const isMidShape = () => waiting.length > 0;

async function sendStrokes(pen: SketchPen, strokes: Spot[][]) {
  const pixel = 1 / camera.value.zoom;
  const inkBefore = ink.value.length;
  await byHand(edit({ strokes: { pen, strokes, pixel, value: dotValue.value } }));
  wasMisread.value = pen === "draw" && ink.value.length > inkBefore;
  wet.value = wet.value.filter((stroke) => !strokes.includes(stroke));
}

/** Has the strokes made so far read now. */
export function recognise() {
  clearTimeout(timer);
  if (waiting.length > 0) sendStrokes("draw", waiting);
  waiting = [];
}

function restIn(delay: number, action = recognise) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

/** A link or a target is whole in one stroke, so it need not wait for a rest. */
function startsOnSomething(start: Spot) {
  const { neurons, graphs } = scene.value;
  const reach = NEAR_NEURON / camera.value.zoom;
  return (
    neurons.some(({ centre, radius }) => distance(centre, start) < radius + reach) ||
    graphs.some(({ frame, plots }) => plots !== undefined && overlap(frame, boxAround(start, 0)))
  );
}

const distance = (a: Spot, b: Spot) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function startStroke(pen: SketchPen, start: Spot) {
  const mayBeShape = pen === "draw" && !startsOnSomething(start);
  let [path, wasHeld] = [[start], false];
  clearTimeout(timer);
  current.value = path;

  function keep() {
    wet.value = [...wet.value, path];
    if (mayBeShape) waiting.push(path);
    else {
      recognise();
      sendStrokes(pen, [path]);
    }
  }

  function rest() {
    if (path.length < 3) return;
    keep();
    recognise();
    [path, wasHeld] = [path.slice(-1), true];
    current.value = path;
  }

  function end(isKept: boolean) {
    // Lifting a pen that was resting leaves a flick, which is no stroke.
    const isFlick =
      wasHeld && path.every((spot) => distance(spot, path[0]) * camera.value.zoom < 9);
    if (isKept && !isFlick) keep();
    current.value = [];
    restIn(REST);
  }

  function extend(spot: Spot) {
    if (distance(spot, path[path.length - 1]) * camera.value.zoom < TREMOR) return;
    path = [...path, spot];
    current.value = path;
    if (mayBeShape) restIn(HELD_REST, rest);
  }

  return { extend, end };
}
