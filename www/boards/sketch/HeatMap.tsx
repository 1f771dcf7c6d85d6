import { useView } from "../../state/engine";
import { mapRequest, PixelCanvas, type Size } from "../../ui/canvas";

/** The largest side, in CSS pixels. The map is smooth, so stretching it costs little. */
const LARGEST = 360;

/** Of a graph or a neuron. */
export function HeatMap({ id, width, height }: Size & { id: number }) {
  // In steps, so that a zoom does not ask for a new map at each frame.
  const side = (length: number) => Math.min(Math.ceil(length / 40) * 40, LARGEST);
  const request = mapRequest({ width: side(width), height: side(height) });
  return <PixelCanvas pixels={useView("sketchMap", request && [id, ...request])} />;
}
