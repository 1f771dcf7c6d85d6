import { computed, effect, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { MapRequest, Pixels } from "../../../../pkg/ardoise.js";
import { shape } from "../../../state/frame";
import { freshContext, imageOf, mapRequest, putImage, useCanvas } from "../../../ui/canvas";
import type { Layout } from "./layout";
import type { DiagramSkin, TileProps } from "./skin";

const TILE = { width: 64, height: 64 };

type WatchAtlas = (tile: MapRequest, deliver: (pixels?: Pixels) => void) => () => void;

const tileSide = (atlas: ImageData) => Math.floor(atlas.width / shape.peek().length);

/** Copies each tile of an atlas to its place in the diagram, with its corners rounded. */
function sheetPainter(layout: Layout) {
  const source = document.createElement("canvas");
  const places = layout.columns.flatMap(({ x, ys, tile }, column) =>
    ys.map((y, row) => {
      // A little inside the neuron's border, which hides the edge.
      const square = [x - tile / 2 + 1, y - tile / 2 + 1, tile - 2, tile - 2] as const;
      return { column, row, square };
    }),
  );
  const outline = new Path2D();
  for (const { square } of places) outline.roundRect(...square, 0.17 * square[2]);
  let context: CanvasRenderingContext2D | undefined;

  return (canvas: HTMLCanvasElement, atlas: ImageData, side: number) => {
    putImage(source, atlas);
    if (!context) {
      context = freshContext(canvas, layout);
      context.clip(outline);
    }
    for (const { column, row, square } of places) {
      context.drawImage(source, column * side, row * side, side, side, ...square);
    }
  };
}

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
        const side = tileSide(image);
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

  function Sheet({ layout }: { layout: Layout }) {
    const draw = useMemo(() => sheetPainter(layout), [layout]);
    const canvas = useCanvas(
      (canvas) => {
        const image = atlasImage.value;
        if (image) draw(canvas, image, tileSide(image));
      },
      [draw],
    );
    return <canvas ref={canvas} class="tile-sheet" />;
  }

  return { Tile, Sheet };
}
