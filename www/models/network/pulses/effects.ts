// What the pulses do to the neurons and links that they reach.
import type { Leg } from "../../../state/journey";

/** A shape in an SVG has no box to cast a shadow. */
const halo = (neuron: Element, colour: string) =>
  neuron instanceof SVGElement
    ? { filter: `drop-shadow(0 0 3px ${colour}) drop-shadow(0 0 7px ${colour})` }
    : { boxShadow: `0 0 0 4px ${colour}, 0 0 14px 6px ${colour}` };

/** Lights each neuron as pulses leave or reach it, and holds its number back until then. */
export function light(drawing: Element, legs: Leg[], crossing: number) {
  const all = (mark: string, layer: number) => [
    ...drawing.querySelectorAll(`[data-${mark}="${layer}"]`),
  ];
  return legs.flatMap(({ layer, isBack }, at) => {
    const [from, to] = isBack ? [layer, layer - 1] : [layer - 1, layer];
    const colour = isBack ? "var(--blame)" : "var(--accent)";
    const glow = (layer: number, time: number) =>
      all("lights", layer).map((neuron) =>
        neuron.animate([{ ...halo(neuron, colour), offset: 0.2 }], {
          delay: (time - 0.2) * crossing,
          duration: crossing,
        }),
      );
    const dim = [{ opacity: 0.15 }, { opacity: 0.15 }];
    return [
      ...(at === 0 ? glow(from, 0) : []),
      // An input takes no blame.
      ...(to < 0 ? [] : glow(to, at + 1)),
      ...(to < 0 ? [] : all("arrives", to)).map((number) =>
        number.animate(dim, (at + 1) * crossing),
      ),
    ];
  });
}

/**
 * One step moves a weight by far less than a pixel, so its link overshoots before it settles.
 * `growth` is from -1, the most thinned, to 1.
 */
export function swell(stroke: Element, growth: number, crossing: number) {
  const width = Number(stroke.getAttribute("stroke-width"));
  const peak = growth > 0 ? width + 8 * growth : width * (1 + 0.9 * growth);
  const held = { strokeWidth: `${peak}px`, strokeOpacity: growth > 0 ? 1 : 0.5 };
  const frames = [0.3, 0.65].map((offset) => ({ ...held, offset }));
  return stroke.animate(frames, 1.8 * crossing);
}
