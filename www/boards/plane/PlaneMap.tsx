import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Pixels, PlaneScene } from "../../../pkg/ardoise.js";
import type { Method } from "../../engine/protocol";
import { planeText } from "../../i18n/texts";
import { isQueryKept } from "../../models/registry";
import { Unlike } from "../../panels/why/Unlike";
import { engine, useView } from "../../state/engine";
import { phase } from "../../state/frame";
import { isAskingWhy } from "../../state/why";
import { mapRequest, PixelCanvas } from "../../ui/canvas";
import { ARROWS, followDrag, offsetIn } from "../../ui/drag";
import { Axes, Cursor, Points } from "./marks";
import {
  currentTool,
  GRAB_SHARE,
  probe,
  type Spot,
  type Stroke,
  scaleOf,
  startStroke,
  type Tool,
} from "./tools";

export interface MapProps {
  scene: PlaneScene;
  /** In CSS pixels. */
  side: number;
}

interface Props extends MapProps {
  regions: ReadonlySignal<Pixels | undefined>;
  /** Tells this map from another beside it. */
  label?: string;
  /** SVG drawn between the regions and the points. */
  underPoints?: ComponentChildren;
  /** SVG drawn over the points. */
  children?: ComponentChildren;
}

/** Key presses from one side of the map to the other. */
const KEY_STEPS = 30;
const MAPS: Method[] = ["status", "planeZones", "planeMap", "planeCurve"];
/** The views that keep up with a stroke. The points drawn from paint would only flicker. */
const UNDER_THE_BRUSH: Partial<Record<Tool, Method[]>> = {
  paint: MAPS,
  erase: [...MAPS, "planeScene"],
};

/** One model's regions, with the examples on top and the tools at work. */
export function PlaneMap({ scene, side, regions, label, underPoints, children }: Props) {
  const text = planeText.value;
  const zones = useView("planeZones", mapRequest({ width: side, height: side }, false), "data");
  const cursor = useSignal<{ at: Spot; byKeyboard?: boolean } | undefined>(undefined);
  const keyStroke = useRef<Stroke>(undefined);
  const summaryId = useId();
  const scale = scaleOf(scene.extent, side);

  function onPointerDown(down: PointerEvent) {
    if (down.button !== 0) return;
    const map = down.currentTarget as Element;
    const spot = (event: PointerEvent) => scale.spot(offsetIn(map, event));
    const stroke = startStroke(
      scene,
      spot(down),
      GRAB_SHARE * (down.pointerType === "touch" ? 1.8 : 1),
    );
    engine.attendTo(UNDER_THE_BRUSH[currentTool(scene)]);
    followDrag(down, {
      move: (event) => stroke.move?.(spot(event)),
      tap: stroke.tap,
      end: () => engine.attendTo(),
    });
  }

  function onPointerMove(event: PointerEvent) {
    cursor.value = { at: offsetIn(event.currentTarget as Element, event) };
    const isHovering = event.buttons === 0 && currentTool(scene) === "probe";
    if (isHovering && !isQueryKept.value && !isAskingWhy.value)
      probe(scene, scale.spot(cursor.value.at));
  }

  /** Arrows move the cursor, Enter taps, and Shift with an arrow drags. */
  function onKeyDown(event: KeyboardEvent) {
    const from: Spot = cursor.value?.at ?? [side / 2, side / 2];
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== "Enter") return;
    event.preventDefault();
    const moved = (axis: number) =>
      Math.min(Math.max(from[axis] + ((arrow?.[axis] ?? 0) * side) / KEY_STEPS, 0), side);
    cursor.value = { at: [moved(0), moved(1)], byKeyboard: true };
    keyStroke.current =
      arrow && event.shiftKey
        ? (keyStroke.current ?? startStroke(scene, scale.spot(from)))
        : undefined;
    keyStroke.current?.move?.(scale.spot(cursor.value.at));
    if (!arrow) startStroke(scene, scale.spot(from)).tap?.();
  }

  const hideCursor = () => {
    cursor.value = undefined;
  };

  return (
    <div class="plane-map" data-control="map" style={{ width: `${side}px`, height: `${side}px` }}>
      <PixelCanvas
        pixels={regions}
        class="regions"
        role="img"
        aria-label={label ?? text.regions}
        aria-describedby={summaryId}
        tabIndex={0}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerLeave={hideCursor}
        onBlur={hideCursor}
        onKeyDown={onKeyDown}
      />
      <PixelCanvas pixels={zones} class="zones" aria-hidden="true" />
      <svg aria-hidden="true">
        <Axes {...scene.extent} mode={scene.mode} side={side} />
        {underPoints}
      </svg>
      <Points scene={scene} side={side} />
      <svg aria-hidden="true">{children}</svg>
      <Cursor scene={scene} side={side} cursor={cursor} />
      {phase.value === "probing" && !isQueryKept.value && <Unlike floating />}
      <p id={summaryId} class="visually-hidden">
        {text.mapSummary({ count: scene.spots.length / 4 })}
      </p>
    </div>
  );
}
