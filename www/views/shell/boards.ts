import type { ComponentType } from "preact";
import type { BoardKind } from "../../../pkg/ardoise.js";
import { PlaneNeighbourRegions } from "../neighbours/NeighboursMap";
import type { DiagramSkin } from "../network/skin";
import { PlanePanel } from "../plane/PlanePanel";
import { planeSkin } from "../plane/planeSkin";
import { rest } from "./later";

export interface BoardViews {
  Panel: ComponentType;
  /** The panel draws the network itself, and takes the diagram's place too. */
  staged?: boolean;
  skin?: DiagramSkin;
  /** The neighbours' map, shown beside the panel's own when both models are. */
  NeighbourRegions?: ComponentType;
}

const PLANE = { Panel: PlanePanel, skin: planeSkin, NeighbourRegions: PlaneNeighbourRegions };

export const viewsOf = (board: BoardKind): BoardViews | undefined =>
  board === "plane" ? PLANE : rest()?.OTHER_BOARDS[board];
