// Puts each name and number where it covers no neuron and no other number.
import { computed } from "@preact/signals";
import type { Activation, PaperBox, Spot } from "../../../pkg/ardoise.js";
import { steady } from "../../state/frame";
import { textScale } from "../../state/preferences";
import { simpleView } from "../../state/view";
import { camera, toScreen } from "./camera";
import { along, curveOf } from "./curves";
import { scene } from "./state";

/** Numbers are then shorter. */
const isTight = computed(() => simpleView.value || camera.value.zoom < 0.9 * textScale.value);
export const digits = computed(() => (isTight.value ? 2 : 3));

/** The outline alone tells these two, so their name can make way for the bias. */
export const hasOwnOutline = (kind: Activation) => kind === "sigmoid" || kind === "step";

/** Along a link, the best first. */
const SHARES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82];
/** Above or below it, in heights of a number. */
const LIFTS = [0, -0.6, 0.6, -1.1, 1.1, -1.7, 1.7];

const boxAt = ([x, y]: Spot, width: number, height: number): PaperBox => ({
  min: [x - width / 2, y - height / 2],
  max: [x + width / 2, y + height / 2],
});

function sharedArea(a: PaperBox, b: PaperBox) {
  const side = (axis: number) =>
    Math.max(Math.min(a.max[axis], b.max[axis]) - Math.max(a.min[axis], b.min[axis]), 0);
  return side(0) * side(1);
}

/** In pixels: a number, and a name with its bias. */
const sizes = computed(() => {
  const [width, height, biasWidth] = isTight.value ? [48, 23, 78] : [56, 23, 104];
  return [width, height, biasWidth].map((size) => size * textScale.value);
});

// These two leave out the numbers, so that nothing moves during training.
const curves = steady(() => scene.value.links.map((link) => [link.id, curveOf(link)] as const));
const discs = steady(() =>
  scene.value.neurons.map(({ id, centre, radius, role, activation }) => ({
    id,
    at: toScreen(centre),
    side: 2 * radius * camera.value.zoom,
    isInput: role === "input",
    isNamed: !hasOwnOutline(activation),
  })),
);

/** In a close column, a neuron's label goes to its left and its output to its right. */
export const neuronRoom = computed(() => {
  const [width, height, biasWidth] = sizes.value;
  return discs.value.map(({ id, at: [x, y], side, isInput, isNamed }) => {
    const isNear = (way: number, room: number) =>
      discs.value.some((other) => {
        const apart = way * (other.at[1] - y);
        const gap = apart - (side + other.side) / 2;
        return Math.abs(other.at[0] - x) < width && apart > 0 && gap < room;
      });
    const [labelAside, badgeAside] = [isNear(-1, 0.8 * height), isNear(1, 1.6 * height)];
    const labelWidth = isInput ? width : biasWidth + (isNamed ? width : 0);
    const [label, badge]: Spot[] = [
      labelAside ? [x - (side + labelWidth) / 2, y] : [x, y - (side + height) / 2],
      badgeAside ? [x + (side + 0.8 * width) / 2, y] : [x, y + (side + 0.6 * height) / 2],
    ];
    const boxes = [
      boxAt([x, y], side, side),
      boxAt(label, labelWidth, 0.9 * height),
      boxAt(badge, 0.8 * width, 0.7 * height),
    ];
    return { id, labelAside, badgeAside, boxes };
  });
});

export const labelSpots = computed(() => {
  const [width, height] = sizes.value;
  const taken = neuronRoom.value.flatMap(({ boxes }) => boxes);
  const spots = new Map<number, { at: Spot; lift: number }>();
  for (const [id, curve] of curves.value) {
    if (!curve) continue;
    const choices = LIFTS.flatMap((lift) =>
      SHARES.map((share) => along(curve, share)).map(([x, y]) => ({
        at: [x, y + lift * height] as Spot,
        lift: lift * height,
      })),
    );
    let [best, least] = [choices[0], Number.POSITIVE_INFINITY];
    for (const spot of choices) {
      const box = boxAt(spot.at, width, height);
      const covered = taken.reduce((sum, other) => sum + sharedArea(box, other), 0);
      if (covered < least) [best, least] = [spot, covered];
      if (covered === 0) break;
    }
    taken.push(boxAt(best.at, width, height));
    spots.set(id, best);
  }
  return spots;
});
