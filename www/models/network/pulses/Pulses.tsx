// The signal on its way along the links of any drawing of the network, and the blame on its way back.
import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Flow } from "../../../../pkg/ardoise.js";
import { type Journey, journey, type Leg } from "../../../state/journey";
import { emphasis, reducedMotion } from "../../../state/preferences";
import { light, swell } from "./effects";
import "./pulses.css";

export interface Wire {
  /** The layer that it leads into. */
  layer: number;
  flow: Flow | undefined;
  /** Its point at `t`, from 0 to 1, in pixels from the corner of the drawing. */
  at(t: number): [number, number];
  /** The `data-wire` of the path that draws it. */
  id?: string | number;
}

/** In one layer. More could not be told apart, and would cost frames. */
const MOST_PULSES = 48;
const MOST_SWELLS = 16;
/** Radii in pixels, for a link that carries nothing and for the one that carries the most. */
const [SMALLEST, LARGEST] = [1.5, 8];

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const diamond = (x: number, y: number, r: number) =>
  `M${x} ${y - 1.3 * r}l${1.3 * r} ${1.3 * r}L${x} ${y + 1.3 * r}l${-1.3 * r} ${-1.3 * r}z`;

/** The wires of a layer with the most of something, each with its share of the most in any layer. */
function strongest(wires: Wire[], layer: number, of: keyof Flow, count: number) {
  const size = ({ flow }: Wire) => Math.abs(flow?.[of] ?? 0);
  const most = Math.max(...wires.map(size));
  return wires
    .filter((wire) => wire.layer === layer && wire.flow)
    .sort((a, b) => size(b) - size(a))
    .slice(0, count)
    .map((wire) => ({ wire, share: size(wire) / most || 0 }));
}

/** Plays a journey in `path`, and on the drawing around it. Returns the way to stop. */
function travel({ legs, crossing }: Journey, path: SVGPathElement, getWires: () => Wire[]) {
  const drawing = path.ownerSVGElement?.parentElement as HTMLElement;
  const animations: Animation[] = [];

  function setOut({ layer, isBack, moves }: Leg, wires: Wire[]) {
    const moved = moves.flatMap((at) => strongest(wires, at, "growth", MOST_SWELLS));
    for (const { wire, share } of moved) {
      const stroke = drawing.querySelector(`[data-wire="${wire.id}"]`);
      const growth = Math.sign(wire.flow?.growth ?? 0) * Math.sqrt(share);
      if (stroke && growth) animations.push(swell(stroke, growth, crossing));
    }
    path.setAttribute("class", isBack ? "blame" : "signal");
    // A pulse's area follows what it carries.
    return strongest(wires, layer, isBack ? "blame" : "signal", MOST_PULSES).map(
      ({ wire, share }) => ({
        wire,
        radius: emphasis.value * (SMALLEST + (LARGEST - SMALLEST) * Math.sqrt(share)),
      }),
    );
  }

  // A frame later, the drawing shows the step.
  let frame = requestAnimationFrame((start) => {
    animations.push(...light(drawing, legs, crossing));
    let current: { leg: Leg; pulses: ReturnType<typeof setOut> } | undefined;
    function draw(now: number) {
      const progress = (now - start) / crossing;
      const leg = legs[Math.floor(progress)];
      if (!leg) return path.removeAttribute("d");
      if (current?.leg !== leg) current = { leg, pulses: setOut(leg, getWires()) };
      const [t, mark] = leg.isBack ? [1 - (progress % 1), diamond] : [progress % 1, disc];
      const marks = current.pulses.map(({ wire, radius }) => mark(...wire.at(t), radius));
      path.setAttribute("d", marks.join(""));
      frame = requestAnimationFrame(draw);
    }
    draw(start);
  });

  return () => {
    cancelAnimationFrame(frame);
    for (const animation of animations) animation.cancel();
    path.removeAttribute("d");
  };
}

/**
 * Covers its parent, the drawing. There, each neuron has its layer as `data-lights` (-1 for the
 * inputs), and each number that a pulse brings has it as `data-arrives`.
 */
export function Pulses({ wires }: { wires(): Wire[] }) {
  const path = useRef<SVGPathElement>(null);
  const latest = useRef(wires);
  latest.current = wires;
  useLayoutEffect(() => {
    const earlier = journey.peek();
    return effect(() => {
      const now = journey.value;
      if (!now || now === earlier || reducedMotion.value || !path.current) return undefined;
      return travel(now, path.current, () => latest.current());
    });
  }, []);
  return (
    <svg class="pulses" aria-hidden="true">
      <path ref={path} />
    </svg>
  );
}
