import type { Model, PlaneScene } from "../../../pkg/ardoise.js";
import { neighboursText, planeText } from "../../i18n/texts";
import { isQueryKept, lead } from "../../models/registry";
import { send, useView } from "../../state/engine";
import { isAllowed, isCompared } from "../../state/frame";
import { mapRequest, useSize } from "../../ui/canvas";
import { Guard } from "../../ui/Guard";
import { IconButton } from "../../ui/Icon";
import { Segmented, Slider } from "../../ui/inputs";
import { Panel } from "../../ui/Panel";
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

function ToolHint({ scene }: { scene: PlaneScene }) {
  const text = planeText.value;
  const tool = currentTool(scene);
  const { placeQuery, pickPoint } = neighboursText.value;
  const hints = {
    ...text.toolHints,
    ...(isQueryKept.value && { probe: placeQuery }),
    ...(!lead.value.trains && { pick: pickPoint }),
  };
  const hasHollow = scene.spots.some((part, at) => at % 4 === 3 && part !== 0);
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
        hasHollow && <small class="hollow">{text.hollow}</small>
      )}
    </div>
  );
}

export function PlanePanel() {
  const text = planeText.value;
  const scene = useView("planeScene", [], "data").value;
  const [frame, room] = useSize();
  const side = Math.min(room.width, room.height);
  const ModelMap = MAPS[lead.value.model];
  const menus = scene && (
    <Guard control="data">
      <ReadyMenu scene={scene} />
      <OptionsMenu scene={scene} />
      <IconButton icon="bin" label={text.clear} onClick={() => editPlane("clear")} />
    </Guard>
  );
  return (
    <Panel title={text.data} area="data" class="plane" tools={menus}>
      {scene && (
        <Segmented
          label={text.tool}
          control="tools"
          value={currentTool(scene)}
          options={Object.fromEntries(toolsFor(scene).map((tool) => [tool, text.tools[tool]]))}
          onChange={chooseTool}
        />
      )}
      <div ref={frame} class="plane-frame">
        {scene && side > 0 && ModelMap && <ModelMap scene={scene} side={side} />}
      </div>
      {scene && <ClassChips scene={scene} editable={isAllowed("data")} />}
      {scene && <ToolHint scene={scene} />}
    </Panel>
  );
}
