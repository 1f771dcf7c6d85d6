import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { DiagramWeight } from "../../../../pkg/ardoise.js";
import { isAllowed, shape, steady } from "../../../state/frame";
import { emphasis, reducedMotion } from "../../../state/preferences";
import { explained, highlight, isSame, type Place, select } from "../../../state/selection";
import { simpleView } from "../../../state/view";
import { layersForward } from "../../../state/walk";
import { followDrag, offsetIn } from "../../../ui/drag";
import { dragged } from "../../../ui/NumberField";
import { type Layout, type Link, nearestLink } from "./layout";
import { weightAt } from "./source";
import { hasLearnt, setWeight } from "./WeightField";
import "./links.css";

export const hovered = signal<Place>();
/** Where along its link the selected weight was grabbed. */
export const grabbed = signal<{ place: Place; t: number }>();

export const weightOf = ({ place }: Link): DiagramWeight | undefined =>
  weightAt(place.layer, place.neuron, place.input);

export const wireId = ({ place }: Link) => `${place.layer} ${place.neuron} ${place.input}`;

/** Rounded, so that a small change leaves the path as it is and costs no repaint. */
export const thickness = (value: number, crowded: boolean) =>
  Math.round(4 * emphasis.value * (0.6 + (crowded ? 2.4 : 4.4) * Math.tanh(Math.abs(value) / 3))) /
  4;

/** Behind the links, as wide as the move that each has just made. */
function Moves({ links }: { links: Link[] }) {
  const moves = links.filter((link) => hasLearnt(link.place.layer));
  if (moves.length === 0) return null;
  const size = (link: Link) => Math.abs(weightOf(link)?.change ?? 0);
  const largest = Math.max(...moves.map(size));
  return (
    <g>
      {moves
        .filter((link) => size(link) > largest / 20)
        .map((link) => (
          <path
            key={link.path}
            class={(weightOf(link)?.change ?? 0) > 0 ? "move rose" : "move fell"}
            d={link.path}
            stroke-width={3 + (11 * size(link)) / largest}
          />
        ))}
    </g>
  );
}

/** The links into one layer, drawn again only when one of them looks different. */
function Strokes({ links, layer }: { links: Link[]; layer: number }) {
  const [own, looks] = useMemo(() => {
    const own = links.filter((link) => link.place.layer === layer);
    const look = (link: Link) => {
      const { value = 0, link: state = "" } = weightOf(link) ?? {};
      const sign = value < 0 ? "negative" : "positive";
      return [`${sign} ${state}`, thickness(value, links.length > 60)] as const;
    };
    return [own, steady(() => own.map(look))] as const;
  }, [links, layer]);
  return (
    <>
      {looks.value.map(([look, width], at) => (
        <path
          key={own[at].path}
          data-wire={wireId(own[at])}
          class={look}
          d={own[at].path}
          stroke-width={width}
        />
      ))}
    </>
  );
}

export function Links({ links, layout }: { links: Link[]; layout: Layout }) {
  const linkAt = (event: PointerEvent) =>
    nearestLink(
      links,
      offsetIn(event.currentTarget as Element, event),
      event.pointerType === "touch" ? 22 : 9,
    );

  function onPointerDown(event: PointerEvent) {
    const hit = linkAt(event);
    const weight = hit && weightOf(hit.link);
    select(hit?.link.place);
    if (!hit || !weight) return;
    grabbed.value = { place: hit.link.place, t: Math.min(Math.max(hit.t, 0.25), 0.75) };
    if (!isAllowed("weights") || weight.link === "cut") return;
    followDrag(event, {
      move: (_, drag) => setWeight(hit.link.place, dragged(weight.value, drag, 0.2), drag.gesture),
    });
  }

  const lit = links.filter(({ place }) =>
    [explained, highlight, hovered].some((at) => isSame(at.value, place)),
  );
  return (
    <svg
      class={hovered.value ? "links over-link" : "links"}
      width={layout.width}
      height={layout.height}
      aria-hidden="true"
      onPointerDown={onPointerDown}
      // The click that follows a tap would land on the new label, and bring up the keyboard.
      onTouchEnd={(event) => {
        if (event.cancelable) event.preventDefault();
        (document.activeElement as HTMLElement | null)?.blur();
      }}
      onPointerMove={(event) => {
        if (event.buttons === 0) hovered.value = linkAt(event)?.link.place;
      }}
      onPointerLeave={() => {
        hovered.value = undefined;
      }}
    >
      {(!simpleView.value || reducedMotion.value) && <Moves links={links} />}
      {lit.map((link) => (
        <path key={link.path} class="halo" d={link.path} />
      ))}
      {shape.value.slice(1).map((_, layer) => (
        <g key={layer} class={layer < layersForward.value ? undefined : "waiting"}>
          <Strokes links={links} layer={layer} />
        </g>
      ))}
    </svg>
  );
}
