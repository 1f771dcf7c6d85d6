import { useComputed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { imagesText, simpleText } from "../../i18n/texts";
import { useCalmView } from "../../state/calm";
import { useView } from "../../state/engine";
import { textScale } from "../../state/preferences";
import { useSize } from "../../ui/canvas";
import type { PadProps } from "./DrawingPad";
import { Tile } from "./Gallery";
import { EmptyClasses } from "./PadGallery";
import { chosenClass, editPad, isUntrained } from "./tools";

const TILE = { width: 48, height: 64 };
const MOST = { width: 8, height: 4 };
const TINY_IMAGES = [4, 4];

/** The simple view's gallery: a few examples to look at, the latest when the user adds them. */
export function Samples({ scene, pad }: PadProps) {
  const count = useView("imagesGallery", ["all", false, 0, 0], "data").value?.count ?? 0;
  const source = useComputed(() => pad.value?.source?.row).value;
  const [box, room] = useSize();
  const fit = (side: "width" | "height") =>
    Math.min(Math.floor(room[side] / (TILE[side] * textScale.value)) || 1, MOST[side]);
  const [across, down] = scene.counting ? TINY_IMAGES : [fit("width"), fit("height")];
  const most = across * down;
  const first = source === undefined ? Math.max(count - most, 0) : source - (source % most);
  const tiles = useCalmView("imagesGallery", ["all", false, first, most]).value?.tiles ?? [];
  useLayoutEffect(() => {
    chosenClass.value = pad.peek()?.source?.label ?? chosenClass.peek();
  }, [source]);
  return (
    <>
      <EmptyClasses scene={scene} />
      <section
        class={`gallery samples ${isUntrained.value ? "untrained" : ""}`}
        aria-label={imagesText.value.gallery}
      >
        <div ref={box} class="sample-tiles" style={{ "--across": across }}>
          {tiles.map((tile) => (
            <Tile
              key={tile.row}
              scene={scene}
              tile={tile}
              isOnPad={tile.row === source}
              isPicture
            />
          ))}
        </div>
        {!scene.counting && count > 0 && (
          <button
            type="button"
            onClick={() => editPad({ take: source === undefined ? first : (source + 1) % count })}
          >
            {simpleText.value.tryExample}
          </button>
        )}
      </section>
    </>
  );
}
