// What a mouse, a finger or a pen does on the pad, with each tool.
import { signal } from "@preact/signals";
import type { PaperBox, SketchPen, Spot } from "../../../pkg/ardoise.js";
import { setWeight } from "../../models/network/diagram/WeightField";
import { isAllowed } from "../../state/frame";
import { type Drag, FINGER_SLACK, followDrag, offsetIn } from "../../ui/drag";
import { dragged } from "../../ui/NumberField";
import { boxAround, byHand, camera, holds, overlap, pan, toPaper, zoomBy } from "./camera";
import { isMidShape, startStroke } from "./pen";
import {
  activate,
  canDraw,
  choose,
  chosen,
  edit,
  editLatest,
  graphOf,
  ink,
  linkingFrom,
  linkOf,
  linkPlace,
  onlyChosen,
  placesPoints,
  pointed,
  scene,
  tool,
} from "./state";

export const marquee = signal<PaperBox>();

interface Action {
  move(spot: Spot, drag: Drag): void;
  /** Returns whether it made use of the tap, which otherwise chooses what is under it. */
  tap?(): boolean;
  end?(isKept: boolean): void;
}

export function idOf(target: EventTarget | null, attribute = "data-id") {
  const id = (target as Element | null)?.closest(`[${attribute}]`)?.getAttribute(attribute);
  return id ? Number(id) : undefined;
}

/** Calls `shift` with how far each move goes past the one before, in whole multiples of `unit`. */
function bySteps(unit: number, shift: (by: Spot, gesture: number) => void): Action {
  let done: Spot = [0, 0];
  return {
    move(_, { dx, dy, gesture }) {
      const now: Spot = [Math.round(dx / unit), Math.round(dy / unit)];
      shift([now[0] - done[0], now[1] - done[1]], gesture);
      done = now;
    },
  };
}

const moving = (id: number) =>
  bySteps(camera.value.zoom, (by, gesture) => {
    if (!chosen.value.includes(id)) choose([id]);
    byHand(edit({ move: { ids: chosen.value, by } }, gesture));
  });

const resizing = (graph: number, { min }: PaperBox): Action => ({
  move: ([x, y], { gesture }) =>
    byHand(editLatest({ resize: { graph, size: [x - min[0], y - min[1]] } }, gesture)),
});

const enclosing = (start: Spot, kept: number[]): Action => ({
  move([x, y]) {
    const box: PaperBox = {
      min: [Math.min(x, start[0]), Math.min(y, start[1])],
      max: [Math.max(x, start[0]), Math.max(y, start[1])],
    };
    const caught = [
      ...scene.value.neurons.filter(({ centre }) => holds(box, boxAround(centre, 0))),
      ...scene.value.graphs.filter(({ frame }) => overlap(box, frame)),
      ...ink.value.filter(({ bounds }) => overlap(box, bounds)),
    ];
    marquee.value = box;
    choose([...new Set([...kept, ...caught.map(({ id }) => id)])]);
  },
  end() {
    marquee.value = undefined;
  },
});

function drawing(pen: SketchPen, start: Spot, id: number | undefined): Action {
  const stroke = startStroke(pen, start);
  const isOnPlot = graphOf(id)?.plots !== undefined && linkingFrom.value === undefined;
  const isPoint = isOnPlot && placesPoints.value && onlyChosen.value === id;
  // The last is the dot of an i.
  const leavesDot = pen !== "draw" || isPoint || (id === undefined && isMidShape());
  let hasMoved = false;
  return {
    move(spot) {
      hasMoved = true;
      stroke.extend(spot);
    },
    tap: () => leavesDot,
    end(isKept) {
      stroke.end(isKept && (hasMoved || leavesDot));
      if (!isKept || pen !== "draw") return;
      if (hasMoved) choose(id !== undefined && isOnPlot ? [id] : []);
    },
  };
}

function actionFor(event: PointerEvent, start: Spot): Action {
  const id = idOf(event.target);
  const part = (event.target as Element).closest("[data-part]")?.getAttribute("data-part");
  const [link, graph, now] = [linkOf(id), graphOf(id), tool.value];
  const panning = bySteps(1, (by) => pan(...by));
  if (event.button === 1 || now === "pan") return panning;
  // The pen always draws, and a link that is not chosen yet is only being picked.
  if (link && isAllowed("weights") && now === "select" && onlyChosen.value === link.id) {
    return {
      move: (_, drag) =>
        setWeight(linkPlace(link), dragged(link.weight.value, drag, 0.2), drag.gesture),
    };
  }
  if (!canDraw()) return panning;
  if (graph && part === "corner") return resizing(graph.id, graph.frame);
  if (id !== undefined && !link && (now === "select" || (now === "draw" && part === "handle"))) {
    return moving(id);
  }
  if (now === "select") return enclosing(start, event.shiftKey ? chosen.value : []);
  if (graph && now === "erase" && part === "handle") {
    edit({ delete: [graph.id] });
    return { move() {} };
  }
  // On a plot the pen draws a target, and elsewhere the network.
  const makes = graph?.plots === undefined ? "layers" : "data";
  return now !== "draw" || isAllowed(makes) ? drawing(now, start, id) : panning;
}

/** Shows the value of the graph under a pointer. */
export function pointAt(event: PointerEvent) {
  const graph = graphOf(idOf(event.target));
  const spot = toPaper(offsetIn(event.currentTarget as Element, event));
  pointed.value = graph && { graph: graph.id, spot };
}

/** The fingers on the pad. With two, they pan and zoom. */
const fingers = new Map<number, Spot>();
let underWay: { action: Action; pointerType: string } | undefined;

function stop(isKept: boolean) {
  underWay?.action.end?.(isKept);
  underWay = undefined;
}

function followFinger(pad: Element, down: PointerEvent) {
  fingers.set(down.pointerId, offsetIn(pad, down));
  followDrag(down, {
    move(event) {
      const [before, now] = [fingers.get(down.pointerId), offsetIn(pad, event)];
      const other = [...fingers].find(([id]) => id !== down.pointerId)?.[1];
      fingers.set(down.pointerId, now);
      if (!before || !other) return;
      const spread = ([x, y]: Spot) => Math.max(Math.hypot(x - other[0], y - other[1]), 1);
      pan((now[0] - before[0]) / 2, (now[1] - before[1]) / 2);
      zoomBy(spread(now) / spread(before), [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
    },
    end: () => fingers.delete(down.pointerId),
  });
}

export function onPointerDown(down: PointerEvent) {
  const pad = down.currentTarget as HTMLElement;
  if (down.button > 1 || (down.target as Element).closest("input, [data-part=own]")) return;
  if (down.pointerType === "touch") {
    // A palm that lands while the pen is writing.
    if (underWay?.pointerType === "pen") return;
    followFinger(pad, down);
    if (fingers.size > 1) return stop(false);
  }
  stop(false);
  pad.focus({ preventScroll: true });
  pointAt(down);
  const spotOf = (event: PointerEvent) => toPaper(offsetIn(pad, event));
  const id = idOf(down.target);
  const action = actionFor(down, spotOf(down));
  const isOn = () => underWay?.action === action;
  underWay = { action, pointerType: down.pointerType };
  followDrag(down, {
    // A hurried click on something slides too.
    slack: id !== undefined && tool.value !== "write" ? FINGER_SLACK : undefined,
    move(event, drag) {
      pointed.value = undefined;
      // Browsers deliver one move a frame, and keep those in between for whoever asks.
      const between = action.tap ? (event.getCoalescedEvents?.() ?? []) : [];
      if (isOn()) for (const each of [...between, event]) action.move(spotOf(each), drag);
    },
    tap() {
      if (!isOn() || action.tap?.()) return;
      if (id === undefined) choose([]);
      else activate(id, down.shiftKey);
    },
    end: () => isOn() && stop(true),
  });
}

/** The wheel pans. With Ctrl, which is also how a touchpad reports a pinch, it zooms. */
export function onWheel(event: WheelEvent) {
  event.preventDefault();
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 20;
  const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
  if (!event.ctrlKey && !event.metaKey) return pan(-dx, -dy);
  const notch = Math.min(Math.max(dy, -25), 25);
  zoomBy(Math.exp(-notch / 100), offsetIn(event.currentTarget as Element, event));
}
