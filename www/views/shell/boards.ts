import type { ComponentType } from "preact";
import type { BoardKind } from "../../../pkg/ardoise.js";
import { ImagesPanel } from "../images/ImagesPanel";
import { imagesSkin } from "../images/imagesSkin";
import { PlaneNeighbourRegions } from "../neighbours/NeighboursMap";
import type { DiagramSkin } from "../network/skin";
import { PlanePanel } from "../plane/PlanePanel";
import { planeSkin } from "../plane/planeSkin";
import { RowsPanel } from "../rows/RowsPanel";
import { SketchPanel } from "../sketch/SketchPanel";
import { TableNeighbourRegions } from "../table/ScatterPlot";
import { TablePanel } from "../table/TablePanel";
import { tableSkin } from "../table/tableSkin";

export interface BoardViews {
  Panel: ComponentType;
  /** The panel draws the network itself, and takes the diagram's place too. */
  staged?: boolean;
  skin?: DiagramSkin;
  /** Shown under the error curve. */
  Results?: ComponentType;
  /** The neighbours' map, shown beside the panel's own when both models are. */
  NeighbourRegions?: ComponentType;
}

export const BOARDS: Partial<Record<BoardKind, BoardViews>> = {
  plane: { Panel: PlanePanel, skin: planeSkin, NeighbourRegions: PlaneNeighbourRegions },
  images: { Panel: ImagesPanel, skin: imagesSkin },
  table: { Panel: TablePanel, skin: tableSkin, NeighbourRegions: TableNeighbourRegions },
  rows: { Panel: RowsPanel },
  sketch: { Panel: SketchPanel, staged: true },
};
