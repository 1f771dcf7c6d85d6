// Everyone's work side by side, with no name, for the projector.
import { useEffect, useState } from "preact/hooks";
import type { WorkGlance } from "../../../pkg/ardoise.js";
import { classText } from "../../i18n/texts";
import { type Size, useSize } from "../../ui/canvas";
import { WorkPicture } from "./ClassTable";
import { markingOf } from "./columns";
import { accepted, ask } from "./marker";
import { copy, type Pupil, pupils } from "./roll";

/** In CSS pixels. A larger class scrolls. */
const SMALLEST_TILE = 72;
/** In the picture's own pixels: a few are drawn large. */
const sideFor = (count: number) => (count > 12 ? 192 : 320);

/** The largest square of which `count` fit. */
function tileSide(count: number, { width, height }: Size) {
  const sideWith = (across: number) => Math.min(width / across, height / Math.ceil(count / across));
  const sides = Array.from({ length: count }, (_, at) => sideWith(at + 1));
  return Math.floor(Math.max(SMALLEST_TILE, ...sides));
}

/** A picture is `null` where the pupil has done nothing in that step. */
function usePictures(shown: Pupil[], step: string | undefined) {
  const [pictures, setPictures] = useState(new Map<number, WorkGlance | null>());
  useEffect(() => {
    let isWanted = true;
    const drawn = new Map<number, WorkGlance | null>();
    setPictures(new Map());
    (async () => {
      for (const { id, content } of shown) {
        const found = accepted(
          await ask("handInPicture", await content.text(), step, sideFor(shown.length)),
        );
        if (!isWanted) return;
        setPictures(new Map(drawn.set(id, found ?? null)));
      }
    })();
    return () => {
      isWanted = false;
    };
  }, [pupils.value, step]);
  return pictures;
}

export function Wall({ step }: { step: string | undefined }) {
  const [frame, size] = useSize();
  // In the order of the table or of the files, a place would give a name away.
  const shown = pupils.value
    .filter((pupil) => !copy.value || markingOf(pupil))
    .sort((a, b) => a.handIn.fingerprint.localeCompare(b.handIn.fingerprint));
  const pictures = usePictures(shown, step);
  const tiles = shown.filter(({ id }) => pictures.get(id) !== null);
  return (
    <div
      ref={frame}
      class="roll-wall"
      role="img"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      aria-label={classText.value.wallOf({ count: tiles.length })}
      style={{ "--tile": `${tileSide(tiles.length, size)}px` }}
    >
      {tiles.map(({ id }) => (
        <WorkPicture key={id} picture={pictures.get(id) ?? undefined} />
      ))}
      {tiles.length === 0 && <p>{classText.value.noOneThere}</p>}
    </div>
  );
}
