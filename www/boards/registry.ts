import type { ComponentType } from "preact";
import type { BoardKind } from "../../pkg/ardoise.js";
import type { DiagramSkin } from "../models/network/diagram/skin";
import { ImagesPanel } from "./images/ImagesPanel";
import { imagesSkin } from "./images/imagesSkin";
import { PlaneNeighbourRegions } from "./plane/NeighboursMap";
import { PlanePanel } from "./plane/PlanePanel";
import { planeSkin } from "./plane/planeSkin";
import { RowsPanel } from "./rows/RowsPanel";
import { SketchPanel } from "./sketch/SketchPanel";
import { TableNeighbourRegions } from "./table/ScatterPlot";
import { TablePanel } from "./table/TablePanel";
import { tableSkin } from "./table/tableSkin";

export interface BoardViews {
  Panel: ComponentType;
  /** The panel draws the network itself, and takes the diagram's place too. */
  staged?: boolean;
  skin?: DiagramSkin;
  /** The neighbours' map, shown beside the panel's own when both models are. */
  NeighbourRegions?: ComponentType;
}

export const BOARDS: Record<BoardKind, BoardViews> = {
  plane: { Panel: PlanePanel, skin: planeSkin, NeighbourRegions: PlaneNeighbourRegions },
  images: { Panel: ImagesPanel, skin: imagesSkin },
  table: { Panel: TablePanel, skin: tableSkin, NeighbourRegions: TableNeighbourRegions },
  rows: { Panel: RowsPanel },
  sketch: { Panel: SketchPanel, staged: true },
};
