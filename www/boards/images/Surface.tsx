import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import type { PadPoint } from "../../../pkg/ardoise.js";
import { imagesText } from "../../i18n/texts";
import { Unlike } from "../../panels/why/Unlike";
import { newGesture } from "../../state/engine";
import { dragging } from "../../state/frame";
import { ARROWS, followDrag, offsetIn } from "../../ui/drag";
import { Thumbnail } from "../../ui/Thumbnail";
import { type Brush, PAD } from "./tools";
import "./surface.css";

interface Props {
  label: string;
  side: number;
  /** The picture under the grid, if any. */
  values: ArrayLike<number> | undefined;
  signed?: boolean;
  disabled?: boolean;
  /** The brush for a gesture that starts here. */
  brushAt(point: PadPoint): Brush;
  onPoint?(point: PadPoint | undefined): void;
  /** SVG, in pad units. */
  children?: ComponentChildren;
}

const onPad = (point: number[]) =>
  point.map((at) => Math.min(Math.max(Math.floor(at), 0), PAD - 1)) as PadPoint;

/** Starts a gesture, and returns what carries it on. It ends at its first refusal. */
function begin(brush: Brush, start: PadPoint) {
  const gesture = newGesture();
  let last: PadPoint | undefined = start;
  const apply = async (path: PadPoint[]) => {
    if (!(await brush(path, gesture))) last = undefined;
  };
  apply([start]);
  return (point: PadPoint) => {
    if (!last) return;
    apply([last, point]);
    last = point;
  };
}

/** A square grid to draw on with a mouse, a finger, a pen or the keyboard. */
export function Surface(props: Props) {
  const { label, side, values, signed, disabled, brushAt, onPoint, children } = props;
  const cursor = useSignal<PadPoint | undefined>(undefined);
  const keyStroke = useRef<(point: PadPoint) => void>(undefined);
  const helpId = useId();
  const cell = PAD / side;

  const pointOf = (pad: Element, event: PointerEvent) =>
    onPad(offsetIn(pad, event).map((at) => (at * PAD) / pad.getBoundingClientRect().width));

  function onPointerDown(down: PointerEvent) {
    if (disabled || down.button !== 0 || !down.isPrimary) return;
    const pad = down.currentTarget as Element;
    const start = pointOf(pad, down);
    const carryOn = begin(brushAt(start), start);
    cursor.value = undefined;
    onPoint?.(start);
    followDrag(down, { move: (event) => carryOn(pointOf(pad, event)) });
  }

  function onKeyDown(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (disabled || (!arrow && event.key !== "Enter")) return;
    event.preventDefault();
    const from = cursor.value ?? onPad([cell / 2, cell / 2]);
    const cellAfter = (axis: number) => Math.floor(from[axis] / cell) + (arrow?.[axis] ?? 0);
    const centre = (axis: number) =>
      (Math.min(Math.max(cellAfter(axis), 0), side - 1) + 0.5) * cell;
    cursor.value = onPad([centre(0), centre(1)]);
    onPoint?.(cursor.value);
    if (!arrow) begin(brushAt(from), from);
    keyStroke.current =
      arrow && event.shiftKey ? (keyStroke.current ?? begin(brushAt(from), from)) : undefined;
    keyStroke.current?.(cursor.value);
  }

  const lines = Array.from({ length: side - 1 }, (_, line) => (line + 1) * cell);
  const corner = cursor.value?.map((at) => Math.floor(at / cell) * cell);
  return (
    <div
      class="surface"
      data-control="pad"
      role="application"
      aria-label={label}
      aria-disabled={disabled}
      aria-describedby={helpId}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
      tabIndex={0}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => onPoint?.(pointOf(event.currentTarget, event))}
      // A finger cannot hover, so the pixel that it touched last stays pointed at.
      onPointerLeave={({ pointerType }) => pointerType === "touch" || onPoint?.(undefined)}
      onKeyDown={onKeyDown}
    >
      <Thumbnail values={values} signed={signed} />
      <svg viewBox={`0 0 ${PAD} ${PAD}`} aria-hidden="true">
        <path class="grid" d={lines.map((at) => `M${at} 0v${PAD}M0 ${at}h${PAD}`).join("")} />
        {children}
        {corner && (
          <rect class="key-cursor" x={corner[0]} y={corner[1]} width={cell} height={cell} />
        )}
      </svg>
      {!signed && <Unlike floating isUnfinished={dragging.value} />}
      <span id={helpId} hidden>
        {imagesText.value.keyboardHelp}
      </span>
    </div>
  );
}
