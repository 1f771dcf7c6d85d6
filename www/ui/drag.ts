import { newGesture } from "../state/engine";
import { dragging } from "../state/frame";

/** Pixels that a pointer may slide and still be tapping. */
const MOUSE_SLACK = 4;
export const FINGER_SLACK = 10;

/** The move of each arrow key, for those who drag with the keyboard. */
export const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Drag {
  /** The gesture that makes the whole drag one undo entry. */
  gesture: number;
  dx: number;
  dy: number;
}

interface Handlers {
  move(event: PointerEvent, drag: Drag): void;
  tap?(event: PointerEvent): void;
  end?(): void;
  slack?: number;
}

const keepsTouches = (target: EventTarget) =>
  target instanceof Element && getComputedStyle(target).touchAction === "none";

/** Follows a pointer from its `pointerdown` until it lifts. Returns the gesture. */
export function followDrag(down: PointerEvent, { move, tap, end, slack }: Handlers) {
  const reach = slack ?? (down.pointerType === "touch" ? FINGER_SLACK : MOUSE_SLACK);
  const gesture = newGesture();
  const listening = new AbortController();
  let moved = false;
  const on = (
    type: "pointermove" | "pointerup" | "pointercancel",
    handle: (event: PointerEvent) => void,
  ) =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), {
      signal: listening.signal,
    });
  const finish = (event: PointerEvent) => {
    listening.abort();
    dragging.value = false;
    if (!moved && event.type === "pointerup") tap?.(event);
    end?.();
  };
  on("pointermove", (event) => {
    const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
    moved ||= Math.hypot(dx, dy) > reach;
    if (!moved) return;
    dragging.value = true;
    move(event, { gesture, dx, dy });
  });
  if (down.composedPath().some(keepsTouches)) {
    // Otherwise Chromium ends a brisk stroke with an unseen fling, and the next tap only stops it.
    const claim = (event: TouchEvent) => moved && event.cancelable && event.preventDefault();
    addEventListener("touchmove", claim, { passive: false, signal: listening.signal });
  }
  on("pointerup", finish);
  on("pointercancel", finish);
  return gesture;
}

/** Where a pointer is, in CSS pixels from an element's top left corner. */
export function offsetIn(element: Element, event: MouseEvent): [number, number] {
  const box = element.getBoundingClientRect();
  return [event.clientX - box.left, event.clientY - box.top];
}
