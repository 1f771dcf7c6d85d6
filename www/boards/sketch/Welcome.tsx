import { computed } from "@preact/signals";
import { sketchText } from "../../i18n/texts";
import { simpleView } from "../../state/view";
import { Guard } from "../../ui/Guard";
import { Icon } from "../../ui/Icon";
import { load } from "./actions";
import { current, wet } from "./pen";
import { allIds } from "./state";
import "./welcome.css";

export const READY_ICONS = {
  step: "M1 12h4c3 0 2-8 5-8h5",
  bump: "M1 12h1c3 0 3-8 6-8s3 8 6 8h1",
  curve: "M1 9c1-7 4-7 5-1s3 6 4 1 3-5 5-4",
  tower: "M2 2h12v12H2zM5.5 8a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0",
};
export const READY = Object.keys(READY_ICONS) as (keyof typeof READY_ICONS)[];

/** On a 100 x 70 grid: what the hand draws, and what is on the paper already or appears. */
const GESTURES = {
  circle: ["M58 11C36 3 22 22 25 39s24 30 41 17 11-38-12-44", "M36 44c18 0 10-18 28-18"],
  square: [
    "M27 12c-1 15 1 32 0 47 15 1 32-1 47 0 0-16 1-32-1-48-14 1-28 0-42 2",
    "M36 44h14V26h14",
  ],
  axes: ["M20 7c1 18-1 36 1 54 21-2 43 1 64-1", "M26 52c34 0 20-34 54-34"],
  link: [
    "M27 37c15-6 30-5 46-2",
    "M2 37a12 12 0 1024 0 12 12 0 10-24 0M74 35a12 12 0 1024 0 12 12 0 10-24 0",
  ],
  target: ["M24 50c16 2 15-32 28-32s12 32 30 30", "M18 7v54h68"],
};

export const isBlank = computed(
  () => allIds.value.length === 0 && wet.value.length === 0 && current.value.length === 0,
);

/** The blank paper teaches the gestures. Strokes go straight through it. */
export function Welcome() {
  const text = sketchText.value;
  if (!isBlank.value) return null;
  return (
    <div class="sketch-welcome">
      <h3>{text.welcome}</h3>
      <ul>
        {Object.entries(GESTURES).map(([name, [hand, print]], order) => {
          if (name === "square" && simpleView.value) return null;
          const gesture = text.gestures[name as keyof typeof GESTURES];
          return (
            <li key={name} style={{ "--order": order }}>
              <svg viewBox="0 0 100 70" aria-hidden="true">
                <path class="sketch-print" d={print} />
                <path class="sketch-hand" d={hand} pathLength={1} />
              </svg>
              <b>{gesture.name}</b>
              <small>
                {name === "circle" && simpleView.value ? text.plain.circle : gesture.hint}
              </small>
            </li>
          );
        })}
      </ul>
      <div class="row wrap" data-part="own">
        <Guard control="data">
          <Guard control="layers">
            <small>{text.orStartFrom}</small>
            {READY.map((ready) => (
              <button key={ready} type="button" onClick={() => load(ready)}>
                <Icon path={READY_ICONS[ready]} />
                {text.ready[ready].name}
              </button>
            ))}
          </Guard>
        </Guard>
      </div>
    </div>
  );
}
