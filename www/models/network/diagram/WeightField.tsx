import type { DiagramWeight } from "../../../../pkg/ardoise.js";
import { sendLatest } from "../../../state/engine";
import { isAllowed, shape } from "../../../state/frame";
import {
  explained,
  highlight,
  isSame,
  type Place,
  parameterOf,
  select,
} from "../../../state/selection";
import { layersBackward } from "../../../state/walk";
import { NumberField } from "../../../ui/NumberField";
import { placeName } from "../names";
import "./weight.css";

export const setWeight = (place: Place, value: number, gesture: number) =>
  sendLatest({ setParameter: { parameter: parameterOf(place), value } }, gesture);

/** Whether the backward pass on display has reached this layer. */
export const hasLearnt = (layer: number) => layer >= shape.value.length - 1 - layersBackward.value;

/** From here on, more decimals would push a number out of its place. */
const LONG = 1000;

interface Props {
  place: Place;
  weight: Omit<DiagramWeight, "flow">;
  digits?: number;
}

/** A weight or a bias, with an arrow if it has just moved. */
export function WeightField({ place, weight, digits = 3 }: Props) {
  const isLit = isSame(explained.value, place) || isSame(highlight.value, place);
  const change = hasLearnt(place.layer) ? (weight.change ?? 0) : 0;
  return (
    <span class={`weight ${isLit ? "lit" : ""} ${weight.link ?? ""}`} data-control="weights">
      <NumberField
        label={placeName(place)}
        value={weight.value}
        digits={Math.abs(weight.value) < LONG ? digits : 1}
        disabled={weight.link === "cut" || !isAllowed("weights")}
        onGrab={() => select(place)}
        onChange={(value, gesture) => setWeight(place, value, gesture)}
      />
      {change !== 0 && (
        <i class={change > 0 ? "rose" : "fell"} aria-hidden="true">
          {change > 0 ? "▲" : "▼"}
        </i>
      )}
    </span>
  );
}
