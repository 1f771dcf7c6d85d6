// Each token at the place that its numbers give it. Those that are used alike gather.
import type { EmbeddingMap as Points } from "../../../../pkg/ardoise.js";
import { percent } from "../../../i18n/numbers";
import { textText } from "../../../i18n/texts";
import { tokenName } from "../../../i18n/tokens";
import { useCalmView } from "../../../state/calm";
import { textScale } from "../../../state/preferences";
import { unit } from "../../../state/text";
import { simpleView } from "../../../state/view";
import { type Size, useSize } from "../../../ui/canvas";
import { type Point, scale } from "../../../ui/plot";
import { TokenText } from "../../../ui/Token";

/** Rare letters have learnt little, and would only stretch the map. */
const MOST = { letter: 30, word: 64 };
const MARGIN = 26;

/** Spots around a point, the nearest first, in heights of a label. */
const AROUND = Array.from({ length: 160 }, (_, at): Point => {
  const [away, angle] = [0.55 * Math.sqrt(at), 2.4 * at];
  return [1.6 * away * Math.cos(angle), away * Math.sin(angle)];
});

/** Each label goes on its point or, if a commoner one is there, as near as it can. */
function placed(points: Points["points"], room: Size) {
  const height = 20 * textScale.value;
  const range = (values: number[]): Point => [Math.min(...values), Math.max(...values)];
  const across = scale(range(points.map(({ x }) => x)), 1.5 * MARGIN, room.width - 1.5 * MARGIN);
  const down = scale(range(points.map(({ y }) => y)), room.height - MARGIN, MARGIN);
  const taken: { x: number; y: number; width: number }[] = [];
  return points.map((point) => {
    const [x, y] = [across(point.x), down(point.y)];
    const width = height * (0.65 + 0.36 * Math.min([...point.token.text].length, 14));
    const isFree = (spot: { x: number; y: number }) =>
      Math.abs(spot.x - room.width / 2) < (room.width - width) / 2 &&
      Math.abs(spot.y - room.height / 2) < (room.height - height) / 2 &&
      taken.every(
        (other) =>
          Math.abs(other.x - spot.x) >= (other.width + width) / 2 ||
          Math.abs(other.y - spot.y) >= height,
      );
    const spots = AROUND.map(([dx, dy]) => ({ x: x + height * dx, y: y + height * dy }));
    const label = spots.find(isFree) ?? { x, y };
    taken.push({ ...label, width });
    return { ...point, x, y, label };
  });
}

export function EmbeddingMap() {
  const text = textText.value;
  const [box, room] = useSize();
  const map = useCalmView("embeddingMap", [MOST[unit.value]]).value;
  const points = map && room.width > 0 ? placed(map.points, room) : [];
  const hasVowels = unit.value === "letter" && points.some(({ vowel }) => vowel);
  return (
    <figure class="embedding-map">
      <div ref={box} role="img" aria-label={text.map.name}>
        <svg aria-hidden="true">
          <path d={points.map(({ x, y, label }) => `M${x} ${y}L${label.x} ${label.y}`).join("")} />
          <path class="dots" d={points.map(({ x, y }) => `M${x} ${y}h0`).join("")} />
        </svg>
        {points.map(({ token, vowel, label }) => (
          <span
            key={token.id}
            class={hasVowels && vowel ? "token vowel" : "token"}
            title={tokenName(token.text)}
            style={{ transform: `translate(${label.x}px, ${label.y}px)` }}
          >
            <TokenText text={token.text} />
          </span>
        ))}
      </div>
      <figcaption class="muted">
        {text.map.caption({ unit: unit.value })} {hasVowels && text.map.vowels}{" "}
        {map &&
          map.size > 2 &&
          !simpleView.value &&
          text.map.kept({ size: map.size, share: percent(map.kept) })}
      </figcaption>
    </figure>
  );
}
