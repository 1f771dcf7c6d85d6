import { computed, effect, signal } from "@preact/signals";
import type { MapRequest, Pixels } from "../../../pkg/ardoise.js";
import { shape } from "../../state/frame";
import { imageOf, mapRequest, putImage, useCanvas } from "../widgets/canvas";
import type { DiagramSkin, TileProps } from "./skin";

const TILE = { width: 64, height: 64 };

type WatchAtlas = (tile: MapRequest, deliver: (pixels?: Pixels) => void) => () => void;

/** Shows in each neuron a small map of what it answers. */
export function mapSkin(watchAtlas: WatchAtlas): DiagramSkin {
  let stopWatching: (() => void) | undefined;

  /** Every neuron's map in one picture, drawn only while some tile shows it. */
  const atlas = signal<Pixels | undefined>(undefined, {
    watched() {
      const deliver = (pixels: Pixels | undefined) => {
        atlas.value = pixels;
      };
      stopWatching = effect(() => {
        const request = mapRequest(TILE);
        return request && watchAtlas(request[0], deliver);
      });
    },
    unwatched: () => stopWatching?.(),
  });

  const atlasImage = computed(() => atlas.value && imageOf(atlas.value));

  function Tile({ layer, neuron }: TileProps) {
    const canvas = useCanvas(
      (canvas) => {
        const image = atlasImage.value;
        if (!image) return;
        const side = Math.floor(image.width / shape.peek().length);
        putImage(canvas, image, {
          width: side,
          height: side,
          left: (layer + 1) * side,
          top: neuron * side,
        });
      },
      [layer, neuron],
    );
    return <canvas ref={canvas} />;
  }

  return { Tile };
}
