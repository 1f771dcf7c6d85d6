// The start of the diagram: the window, each token's numbers, and what attention makes of them.
import type { DiagramWeight } from "../../../../pkg/ardoise.js";
import { textText } from "../../../i18n/texts";
import { isAllowed, palette } from "../../../state/frame";
import { emphasis } from "../../../state/preferences";
import { explained, highlight, isSame, type Place, select } from "../../../state/selection";
import { textDiagram } from "../../../state/text";
import { layersForward } from "../../../state/walk";
import { tint } from "../../../ui/colour";
import { ARROWS, followDrag } from "../../../ui/drag";
import { dragged } from "../../../ui/NumberField";
import { Token } from "../../../ui/Token";
import { curveBetween, pointOn } from "../diagram/layout";
import { setWeight, WeightField } from "../diagram/WeightField";
import type { Wire } from "../pulses/Pulses";
import type { Reader as Places } from "./layout";
import { shares } from "./state";

function shade(value: number) {
  const { positive, negative } = palette.value;
  return tint(value < 0 ? negative : positive, Math.tanh(Math.abs(value)));
}

/** From each position to the mix, then from the last one to its own block. */
function beamsOf({ ys, cells, blocks }: Places) {
  if (!blocks) return [];
  const to = (y: number, block: number) =>
    curveBetween([cells.left + cells.width, y], [blocks.x - blocks.side / 2, blocks.ys[block]]);
  return [...ys.map((y) => to(y, 0)), to(ys[ys.length - 1], 1)];
}

export function readerWires(places: Places): Wire[] {
  const { ys, cells } = places;
  const size = (weights: DiagramWeight[] = [], of: (weight: DiagramWeight) => number) =>
    Math.hypot(...weights.map(of));
  const lookUps = ys.map((y, position): Wire => {
    const signal = size(textDiagram.value?.embeddings[position], ({ value }) => value) / 4;
    const blame = size(textDiagram.value?.embeddings[position], ({ change }) => change ?? 0);
    return {
      layer: 0,
      flow: { signal, blame, growth: 0 },
      at: (t) => [cells.left + t * cells.width, y],
    };
  });
  const beams = beamsOf(places).map((beam, position): Wire => {
    const signal = shares.value?.[position] ?? 1;
    return {
      layer: 1,
      flow: { signal, blame: signal / 10, growth: 0 },
      at: (t) => pointOn(beam, t),
    };
  });
  return [...lookUps, ...beams];
}

function Attention({ places }: { places: Places }) {
  const { blocks } = places;
  const { size = 0, attention } = textDiagram.value ?? {};
  if (!blocks || !attention) return null;
  const names = textText.value.blocks;
  const isReached = layersForward.value > 1;
  return (
    <>
      <svg class="attention-beams" aria-hidden="true">
        {beamsOf(places).map(({ path }, at) => (
          <path
            key={at}
            d={path}
            class={at < places.ys.length ? undefined : "carried"}
            stroke-width={
              emphasis.value * (0.5 + 12 * (isReached ? (shares.value?.[at] ?? 0.2) : 0))
            }
          />
        ))}
      </svg>
      {[names.mix, names.last].map((name, block) => (
        <div
          key={name}
          class="attention-block"
          data-lights={1}
          style={{
            left: `${blocks.x - blocks.side / 2}px`,
            top: `${blocks.ys[block] - blocks.side / 2}px`,
            width: `${blocks.side}px`,
            height: `${blocks.side}px`,
          }}
        >
          <small>{name}</small>
          {attention.outputs
            .slice(block * size, (block + 1) * size)
            .slice(0, 9)
            .map((value, at) => (
              <i key={at} style={{ background: isReached ? shade(value) : undefined }} />
            ))}
        </div>
      ))}
    </>
  );
}

export function Reader({ places }: { places: Places }) {
  const { ys, row, token: width, cells } = places;
  const now = textDiagram.value;
  if (!now) return null;
  const placeAt = (position: number, neuron: number): Place => ({
    layer: 0,
    neuron,
    input: now.window[position].id,
  });
  const isAt = (place: Place | undefined, position: number, cell: number) =>
    isSame(place, placeAt(position, cell)) ||
    isSame(place, { layer: 0, neuron: position * now.size + cell });

  function grab(down: PointerEvent, place: Place, { value, link }: DiagramWeight) {
    select(place);
    if (!isAllowed("weights") || link === "cut") return;
    followDrag(down, {
      move: (_, drag) => setWeight(place, dragged(value, drag, 0.2), drag.gesture),
    });
  }

  // A token may be in the window several times. Its last place shows the field.
  const chosen = explained.value;
  const field = now.window.findLastIndex((_, at) =>
    isSame(chosen, placeAt(at, chosen?.neuron ?? 0)),
  );
  const weight = chosen && now.embeddings[field]?.[chosen.neuron];

  function onKeyDown(event: KeyboardEvent) {
    const [across, down] = ARROWS[event.key] ?? [];
    if (across === undefined || event.target !== event.currentTarget || !now) return;
    event.preventDefault();
    const distinct = [...new Set(now.window.map(({ id }) => id))];
    const around = (at: number, count: number) => (at + count) % count;
    const input =
      distinct[around(distinct.indexOf(now.window.at(field)?.id ?? 0) + down, distinct.length)];
    select({ layer: 0, neuron: around((weight ? chosen.neuron : 0) + across, cells.count), input });
  }

  return (
    <>
      <Attention places={places} />
      <div
        class="reader"
        style={{ "--row": `${row}px`, width: `${cells.left + cells.width}px` }}
        role="application"
        aria-label={textText.value.embeddings}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        {now.window.slice(0, ys.length).map((token, position) => (
          <div key={position} class="reader-row" style={{ top: `${ys[position]}px` }}>
            <span data-lights={-1} style={{ width: `${width}px` }}>
              <Token text={token.text} inWindow />
            </span>
            <span class="numbers" data-lights={0} style={{ width: `${cells.width}px` }}>
              {now.embeddings[position].slice(0, cells.count).map((weight, cell) => (
                <i
                  key={cell}
                  class={`${weight.value < 0 ? "minus" : ""} ${
                    [chosen, highlight.value].some((place) => isAt(place, position, cell))
                      ? "lit"
                      : ""
                  }`}
                  style={{ backgroundColor: shade(weight.value) }}
                  onPointerDown={(down) => grab(down, placeAt(position, cell), weight)}
                />
              ))}
            </span>
          </div>
        ))}
        {weight && (
          <div
            class="link-label"
            style={{ left: `${cells.left + cells.width + 30}px`, top: `${ys[field]}px` }}
          >
            <WeightField place={chosen} weight={weight} />
          </div>
        )}
      </div>
    </>
  );
}
