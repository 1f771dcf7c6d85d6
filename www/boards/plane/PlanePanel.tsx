import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Model, PlaneScene } from "../../../pkg/ardoise.js";
import { neighboursText, planeText, simpleText } from "../../i18n/texts";
import { isQueryKept, lead } from "../../models/registry";
import { send, useView } from "../../state/engine";
import { isAllowed, isCompared, steady } from "../../state/frame";
import { simpleView } from "../../state/view";
import { isAskingWhy } from "../../state/why";
import { mapRequest, useSize } from "../../ui/canvas";
import { Detail } from "../../ui/Detail";
import { Guard } from "../../ui/Guard";
import { IconButton } from "../../ui/Icon";
import { Segmented, Slider } from "../../ui/inputs";
import { Panel } from "../../ui/Panel";
import { examplesTitle } from "../Aim";
import { ClassChips } from "./ClassChips";
import { OptionsMenu, ReadyMenu } from "./DataMenus";
import { AnswerCurve, ExampleRings, Probe } from "./marks";
import { BesideNeighbours, NeighboursMap } from "./NeighboursMap";
import { type MapProps, PlaneMap } from "./PlaneMap";
import { brushShare, chosenTool, currentTool, editPlane, type Tool, toolsFor } from "./tools";
import "./plane.css";

function NetworkMap({ scene, side }: MapProps) {
  const isCurve = scene.mode === "curve";
  const request = isCurve ? undefined : mapRequest({ width: side, height: side });
  const regions = useView("planeMap", request && ["network", ...request]);
  return (
    <PlaneMap scene={scene} side={side} regions={regions}>
      {isCurve && <AnswerCurve scene={scene} side={side} model="network" />}
      <ExampleRings scene={scene} side={side} />
      {isCompared.value ? (
        <BesideNeighbours scene={scene} side={side} />
      ) : (
        <Probe scene={scene} side={side} />
      )}
    </PlaneMap>
  );
}

const MAPS: Partial<Record<Model, typeof NetworkMap>> = {
  network: NetworkMap,
  neighbours: NeighboursMap,
};

function chooseTool(tool: Tool) {
  if (chosenTool.value === "probe" && !isQueryKept.value) send({ query: null });
  chosenTool.value = tool;
}

/** The controls read only this, which a stroke seldom changes. */
function outlineOf({ spots, pointCount: _, ...outline }: PlaneScene) {
  return { ...outline, hasHollow: spots.some((part, at) => at % 4 === 3 && part !== 0) };
}

function LiveMap({ scene, side }: { scene: ReadonlySignal<PlaneScene | undefined>; side: number }) {
  const ModelMap = MAPS[lead.value.model];
  return scene.value && side > 0 && ModelMap ? <ModelMap scene={scene.value} side={side} /> : null;
}

/** While an answer is explained, a tap asks about another spot. The former tool comes back after. */
function lendProbe() {
  const before = chosenTool.peek();
  if (!isAskingWhy.peek() || before === "pick" || before === "probe") return;
  chosenTool.value = "probe";
  return () => chosenTool.peek() === "probe" && chooseTool(before);
}

function ToolHint({ scene }: { scene: ReturnType<typeof outlineOf> }) {
  const text = planeText.value;
  const tool = currentTool(scene);
  const { placeQuery, pickPoint } = neighboursText.value;
  const hints = {
    ...text.toolHints,
    ...(isQueryKept.value && { probe: placeQuery }),
    ...(!lead.value.trains && { pick: pickPoint }),
  };
  return (
    <div class="row tool-hint">
      <small>{hints[tool]}</small>
      {tool === "paint" || tool === "erase" ? (
        <Slider
          label={text.brush}
          min={0.015}
          max={0.18}
          step={0.005}
          value={brushShare.value}
          onChange={(share) => {
            brushShare.value = share;
          }}
        />
      ) : (
        scene.hasHollow && <small class="hollow">{text.hollow}</small>
      )}
    </div>
  );
}

export function PlanePanel() {
  const text = planeText.value;
  const live = useView("planeScene", [], "data");
  const scene = useMemo(() => steady(() => live.value && outlineOf(live.value)), []).value;
  const [frame, room] = useSize();
  const side = Math.min(room.width, room.height);
  useLayoutEffect(lendProbe, [isAskingWhy.value]);
  const menus = scene && (
    <Guard control="data">
      <ReadyMenu scene={scene} />
      <Detail>
        <OptionsMenu scene={scene} />
        <IconButton icon="bin" label={text.clear} onClick={() => editPlane("clear")} />
      </Detail>
    </Guard>
  );
  const tools = scene && (
    <Segmented
      label={text.tool}
      control="tools"
      value={currentTool(scene)}
      options={Object.fromEntries(toolsFor(scene).map((tool) => [tool, text.tools[tool]]))}
      onChange={chooseTool}
    />
  );
  const classes = scene && <ClassChips scene={scene} editable={isAllowed("data")} />;
  return (
    <Panel title={examplesTitle.value} area="data" class="plane" tools={menus}>
      <Detail>{tools}</Detail>
      <div ref={frame} class="plane-frame">
        <LiveMap scene={live} side={side} />
      </div>
      {simpleView.value && (
        // It keeps its place, or the map would move under the pointer when a point is first held out.
        <small class="hollow-key" style={{ visibility: scene?.hasHollow ? undefined : "hidden" }}>
          {simpleText.value.hollow}
        </small>
      )}
      {simpleView.value ? (
        <div class="plane-tools">
          {classes}
          {scene && toolsFor(scene).length > 1 && tools}
        </div>
      ) : (
        classes
      )}
      <Detail>{scene && <ToolHint scene={scene} />}</Detail>
    </Panel>
  );
}
