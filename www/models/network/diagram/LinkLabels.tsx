import { useMemo } from "preact/hooks";
import { coarsePointer, textScale } from "../../../state/preferences";
import { explained, highlight, isSame, selection } from "../../../state/selection";
import { neuronName } from "../names";
import { grabbed, hovered, weightOf } from "./Links";
import { type Layout, type Link, pointOn } from "./layout";
import { WeightField } from "./WeightField";

/** A network with no more weights than this shows them all. */
export const FEW_WEIGHTS = 9;
/** Places to try along a link, the best first. */
const ALONG = [0.3, 0.7, 0.4, 0.6, 0.22, 0.78, 0.5, 0.14, 0.86];
/** When all are shown, a weight stands nearer the neuron that it feeds. */
const TOWARDS_NEURON = ALONG.map((share) => 1 - share);

/** Shifts, in shares of a label's size, that still leave it on its link. */
const ASIDE = [0, -0.45, 0.45].flatMap((across, _, shifts) => shifts.map((down) => [across, down]));
/** The square pixels that a label may hide before it is shifted. */
const OFF_CENTRE = 100;
/** Where there is no free spot, a label had better hide a number than a neuron. */
const TILE_WORTH = 8;

type Box = [x: number, y: number, width: number, height: number, worth?: number];

function overlap([x, y, width, height]: Box, [atX, atY, across, down, worth = 1]: Box) {
  const shared = (sizes: number, apart: number) => Math.max(sizes / 2 - Math.abs(apart), 0);
  return worth * shared(width + across, x - atX) * shared(height + down, y - atY);
}

/** Roughly what the neurons on both sides of a layer's links cover, with their numbers. */
function neuronBoxes({ columns, narrow }: Layout, layer: number, unit: number) {
  return [layer, layer + 1].flatMap((index) => {
    const { x, ys, tile, roomy, valueUnder } = columns[index];
    // Links that leave feature maps have no neuron at their start.
    if (tile === 0) return [];
    return ys.flatMap((y, neuron): Box[] => {
      const name = 7 * Math.min(neuronName(index - 1, neuron).length, 16);
      const width = unit * (index === 0 ? name : narrow ? 60 : name + 72);
      const label: Box = [x, y - tile / 2 - 8 * unit, width, 16 * unit];
      const [across, down] = [(narrow ? 46 : 62) * unit, 16 * unit];
      const [right, edge] = [x + (tile + across) / 2, (tile - down) / 2];
      const value: Box = valueUnder
        ? [x, y + edge + down, across, down]
        : [right, y + edge, across, down];
      return [
        [x, y, tile, tile, TILE_WORTH],
        value,
        roomy ? label : [right, y - edge, across, down],
      ];
    });
  });
}

/** For each link of one layer in turn, the spot on it that hides the least. */
function freeSpots(links: Link[], layout: Layout, along = ALONG) {
  const unit = textScale.value;
  const taken = neuronBoxes(layout, links[0].place.layer, unit);
  const size = [58 * unit, Math.max(coarsePointer.value ? 32 : 0, 21 * unit)] as const;
  const hidden = (box: Box) => taken.reduce((sum, other) => sum + overlap(box, other), 0);
  return links.map((link) => {
    const spots = ASIDE.flatMap(([across, down]) =>
      along.map((t) => {
        const [x, y] = pointOn(link, t);
        const box: Box = [x + across * size[0], y + down * size[1], ...size];
        return { box, cost: hidden(box) + (across || down ? OFF_CENTRE : 0) };
      }),
    );
    const best = spots.reduce((a, b) => (b.cost < a.cost ? b : a)).box;
    taken.push(best);
    return best;
  });
}

interface Props {
  layer: number;
  neuron: number;
  links: Link[];
  layout: Layout;
}

/** The numbers on the links into one neuron. They follow it in the tab order. */
export function LinkLabels({ layer, neuron, links, layout }: Props) {
  const showsAll = links.length <= FEW_WEIGHTS;
  const isFanned =
    showsAll || (selection.value?.layer === layer && selection.value.neuron === neuron);
  const own = useMemo(
    () => links.filter(({ place }) => place.layer === layer && place.neuron === neuron),
    [links],
  );
  const isAlone = ({ place }: Link) =>
    [explained, highlight, hovered].some((at) => isSame(at.value, place));
  const shown = isFanned ? own : own.filter(isAlone);
  // Searching is too slow to do again for each new value of a weight.
  const spots = useMemo(() => {
    if (shown.length === 0) return [];
    if (!isFanned) return shown.flatMap((link) => freeSpots([link], layout, [0.5, ...ALONG]));
    const group = showsAll ? links.filter(({ place }) => place.layer === layer) : own;
    const spots = freeSpots(group, layout, showsAll ? TOWARDS_NEURON : ALONG);
    return own.map((link) => spots[group.indexOf(link)]);
  }, [own, layout, isFanned, shown.map(({ place }) => place.input).join()]);

  return (
    <>
      {shown.map((link, at) => {
        const { place } = link;
        // Read only when shown, or every neuron's labels would be drawn again in every frame.
        const weight = weightOf(link);
        if (!weight) return null;
        const held = !showsAll && isSame(grabbed.value?.place, place) && grabbed.value?.t;
        const [left, top] = held ? pointOn(link, held) : spots[at];
        const passing = !isFanned && !isSame(explained.value, place);
        return (
          <div
            key={place.input}
            class={passing ? "link-label passing" : "link-label"}
            style={{ left: `${left}px`, top: `${top}px` }}
          >
            <WeightField place={place} weight={weight} />
          </div>
        );
      })}
    </>
  );
}
