// What a pointer does on the plane.

import { signal } from "@preact/signals";
import type { Extent, PlaneEdit, PlaneScene } from "../../../pkg/ardoise.js";
import { chooseRank } from "../../models/neighbours/state";
import { lead } from "../../models/registry";
import { call, newGesture, send, sendLatest } from "../../state/engine";
import { isAllowed } from "../../state/frame";
import { simpleView } from "../../state/view";
import { propagate } from "../../state/walk";
import { isAskingWhy } from "../../state/why";
import { openings } from "../../state/work";

export type Tool = "points" | "paint" | "fill" | "erase" | "probe" | "pick";
export type Outline = Omit<PlaneScene, "spots" | "pointCount">;
export type Spot = [number, number];

export const chosenTool = signal<Tool>("points");
export const chosenClass = signal(0);
openings.subscribe(() => {
  chosenClass.value = 0;
});
/** The height of new points on a surface. */
export const chosenHeight = signal(1);
/** The brush's radius, as a share of the map's side. */
export const brushShare = signal(0.06);

/** Shares of the map's side. */
const SPRAY = { radius: 0.06, every: 0.025 };
export const GRAB_SHARE = 0.025;

export function toolsFor({ mode }: Outline): Tool[] {
  // For a network, Pick propagates.
  const canPick = !lead.value.trains || isAllowed("learn");
  const looking: Tool[] = canPick ? ["probe", "pick"] : ["probe"];
  if (!isAllowed("data")) return simpleView.value ? ["probe"] : looking;
  if (simpleView.value) {
    // The neighbours' query, and the spot to explain, are moved with the probe.
    const last = lead.value.trains && !isAskingWhy.value ? "paint" : "probe";
    return mode === "classes" || last === "probe" ? ["points", last, "erase"] : ["points", "erase"];
  }
  return mode === "classes"
    ? ["points", "paint", "fill", "erase", ...looking]
    : ["points", "erase", ...looking];
}

export function currentTool(scene: Outline) {
  const tools = toolsFor(scene);
  return tools.includes(chosenTool.value) ? chosenTool.value : tools[0];
}

export const currentClass = (scene: Outline) =>
  Math.min(chosenClass.value, scene.classes.length - 1);

export const editPlane = (edit: PlaneEdit, gesture?: number) =>
  send({ board: { plane: edit } }, gesture);

/** Conversions between the plane's units and the pixels of a square map. */
export function scaleOf({ xMin, xMax, yMin, yMax }: Extent, side: number) {
  return {
    left: (x: number) => ((x - xMin) / (xMax - xMin)) * side,
    top: (y: number) => ((yMax - y) / (yMax - yMin)) * side,
    spot: ([left, top]: Spot): Spot => [
      xMin + (left / side) * (xMax - xMin),
      yMax - (top / side) * (yMax - yMin),
    ],
  };
}

export const spotOf = ({ spots }: PlaneScene, row: number): Spot => [
  spots[4 * row],
  spots[4 * row + 1],
];

const distance = (a: Spot, b: Spot) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function nearestRow(scene: PlaneScene, at: Spot, reach: number, rows: number) {
  let [nearest, shortest] = [undefined as number | undefined, reach];
  for (let row = 0; row < rows; row++) {
    const away = distance(spotOf(scene, row), at);
    if (away <= shortest) [nearest, shortest] = [row, away];
  }
  return nearest;
}

const PROBING = newGesture();

export function probe({ mode, extent }: PlaneScene, [x, y]: Spot) {
  const snap = (value: number, low: number, high: number) =>
    Math.round(100 * Math.min(Math.max(value, low), high)) / 100;
  const query = [snap(x, extent.xMin, extent.xMax), snap(y, extent.yMin, extent.yMax)];
  sendLatest({ query: mode === "line" || mode === "curve" ? query.slice(0, 1) : query }, PROBING);
}

/** Works out the distance to a training point. A held-out one becomes the query. */
async function pickNeighbour(scene: PlaneScene, row: number) {
  const rank = await call("rankOf", row);
  if (rank === undefined) probe(scene, spotOf(scene, row));
  else chooseRank(rank);
}

export interface Stroke {
  move?(to: Spot): void;
  /** The pointer lifted where it came down. */
  tap?(): void;
}

/** Starts using the current tool at a spot. `reach` is how near a point must be to be grabbed. */
export function startStroke(scene: PlaneScene, at: Spot, reach = GRAB_SHARE): Stroke {
  const gesture = newGesture();
  const side = scene.extent.xMax - scene.extent.xMin;
  const edit = (edit: PlaneEdit) => editPlane(edit, gesture);
  const chosen = currentClass(scene);
  const radius = brushShare.value * side;
  let last = at;
  const sweep = (along: (from: Spot, to: Spot) => PlaneEdit) => {
    const move = (to: Spot) => {
      edit(along(last, to));
      last = to;
    };
    move(at);
    return { move };
  };

  switch (currentTool(scene)) {
    case "paint":
      return sweep((from, to) => ({ brush: { from, to, radius, class: chosen } }));
    case "erase":
      return sweep((from, to) => ({ erase: { from, to, radius } }));
    case "fill":
      return { tap: () => edit({ fill: { at, class: chosen } }) };
    case "probe":
      probe(scene, at);
      return { move: (to) => probe(scene, to) };
    case "pick": {
      const choose = nearestRow(scene, at, 3 * reach * side, scene.spots.length / 4);
      if (choose === undefined) return {};
      if (lead.value.trains) send({ choose }).then((chosen) => void (chosen && propagate()));
      else pickNeighbour(scene, choose);
      return {};
    }
    case "points": {
      const value = scene.mode === "surface" ? chosenHeight.value : Math.max(chosen, 0);
      const point = nearestRow(scene, at, reach * side, scene.pointCount);
      const spray = (to: Spot) => {
        if (distance(last, to) < SPRAY.every * side) return;
        // A curve is drawn where the pointer goes.
        edit({
          spray: { at: to, radius: scene.mode === "curve" ? 0 : SPRAY.radius * side, value },
        });
        last = to;
      };
      return {
        tap: () => edit({ place: { at, value } }),
        move:
          point === undefined
            ? spray
            : (to) => sendLatest({ board: { plane: { move: { point, to } } } }, gesture),
      };
    }
  }
}
