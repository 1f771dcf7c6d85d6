import { generate } from "lean-qr";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shareText } from "../../i18n/texts";

/** What the largest QR code holds, with the least error correction. */
export const MOST_QR_BYTES = 2953;

const BLACK_ON_WHITE = { on: [0, 0, 0], off: [255, 255, 255] } as const;

export function QrCode({ link }: { link: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) generate(link).toCanvas(canvas.current, BLACK_ON_WHITE);
  }, [link]);
  return <canvas ref={canvas} class="qr-code" role="img" aria-label={shareText.value.qr} />;
}
