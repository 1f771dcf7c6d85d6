import { useComputed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { imagesText, simpleText } from "../../i18n/texts";
import { useCalmView } from "../../state/calm";
import { useView } from "../../state/engine";
import { textScale } from "../../state/preferences";
import { useSize } from "../../ui/canvas";
import type { PadProps } from "./DrawingPad";
import { EmptyClasses, Tile } from "./Gallery";
import { chosenClass, editPad, isUntrained } from "./tools";

const ACROSS = 6;
const MOST_ROWS = 4;
const ROW_HEIGHT = 64;
const TINY_IMAGES = 16;

/** The simple view's gallery: a few examples to look at, the latest when the user adds them. */
export function Samples({ scene, pad }: PadProps) {
  const count = useView("imagesGallery", ["all", false, 0, 0], "data").value?.count ?? 0;
  const source = useComputed(() => pad.value?.source?.row).value;
  const [box, room] = useSize();
  const rows = Math.floor(room.height / (ROW_HEIGHT * textScale.value));
  const most = scene.counting ? TINY_IMAGES : ACROSS * Math.min(Math.max(rows, 1), MOST_ROWS);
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
        <div ref={box} class="sample-tiles">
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
