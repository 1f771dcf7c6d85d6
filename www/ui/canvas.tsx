import { effect, type ReadonlySignal } from "@preact/signals";
import type { CanvasHTMLAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MapRequest, Pixels } from "../../pkg/ardoise.js";
import { hurry } from "../state/frame";
import { dark, enlarged } from "../state/preferences";

export interface Size {
  width: number;
  height: number;
}

/** A ref for an element, and its size in CSS pixels (0 until it is laid out). */
export function useSize<E extends HTMLElement = HTMLDivElement>() {
  const ref = useRef<E>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      // A panel that makes way for an enlarged one comes back as it was.
      if (enlarged.value && contentRect.width === 0) return;
      // In a task of its own: resizing other things from inside an observer is reported as an error.
      setTimeout(() =>
        setSize({ width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) }),
      );
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

/** A phone's third pixel costs more than twice the time, and cannot be seen. */
export const pixelRatio = () => Math.min(devicePixelRatio, 2);

/** The arguments of a view that draws a map over `size`, at the screen's resolution. */
export function mapRequest(
  { width, height }: Size,
  moving = hurry.value,
): [MapRequest] | undefined {
  if (width < 1 || height < 1) return undefined;
  const pixels = (side: number) => Math.round(side * pixelRatio());
  return [{ width: pixels(width), height: pixels(height), dark: dark.value, hurry: moving }];
}

export const imageOf = ({ data, width, height }: Pixels) => new ImageData(data, width, height);

/** Setting a size, even the same one, throws the canvas's memory away. */
function resize(canvas: HTMLCanvasElement, width: number, height: number) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** Shows `image`, or its part at `left` and `top`, and sizes the canvas to match. */
export function putImage(
  canvas: HTMLCanvasElement,
  image: ImageData,
  part?: Size & { left: number; top: number },
) {
  const { width, height, left, top } = part ?? {
    width: image.width,
    height: image.height,
    left: 0,
    top: 0,
  };
  resize(canvas, width, height);
  canvas.getContext("2d")?.putImageData(image, -left, -top, left, top, width, height);
}

/**
 * A ref for a canvas that `draw` repaints whenever a signal that it reads changes, with no render.
 * Props are then a frame behind, so what must agree with them belongs in `inputs`.
 */
export function useCanvas(draw: (canvas: HTMLCanvasElement) => void, inputs: unknown[]) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => effect(() => void (ref.current && draw(ref.current))), inputs);
  return ref;
}

/** Clears a canvas, and returns its context scaled to CSS pixels. */
export function freshContext(canvas: HTMLCanvasElement, { width, height }: Size) {
  resize(canvas, Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio));
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  // Back to the state of a new context.
  context.restore();
  context.save();
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

type PixelProps = {
  pixels: ReadonlySignal<Pixels | undefined>;
} & CanvasHTMLAttributes<HTMLCanvasElement>;

export function PixelCanvas({ pixels, ...attributes }: PixelProps) {
  const ref = useCanvas(
    (canvas) => putImage(canvas, pixels.value ? imageOf(pixels.value) : new ImageData(1, 1)),
    [pixels],
  );
  return <canvas ref={ref} {...attributes} />;
}
