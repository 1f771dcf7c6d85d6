// All that the first screen does without. It is one file, fetched by later.tsx.
import type { BoardKind } from "../../../pkg/ardoise.js";
import { ImagesPanel } from "../images/ImagesPanel";
import { imagesSkin } from "../images/imagesSkin";
import { RowsPanel } from "../rows/RowsPanel";
import { SketchPanel } from "../sketch/SketchPanel";
import { TableNeighbourRegions } from "../table/ScatterPlot";
import { TablePanel } from "../table/TablePanel";
import { tableSkin } from "../table/tableSkin";
import type { BoardViews } from "./boards";

export const OTHER_BOARDS: Record<Exclude<BoardKind, "plane">, BoardViews> = {
  images: { Panel: ImagesPanel, skin: imagesSkin },
  table: { Panel: TablePanel, skin: tableSkin, NeighbourRegions: TableNeighbourRegions },
  rows: { Panel: RowsPanel },
  sketch: { Panel: SketchPanel, staged: true },
};

export { PasteLink } from "../export/PasteLink";
export { Landscape } from "../landscape/Landscape";
export { GlossaryDialog } from "../lessons/GlossaryDialog";
export { Guide } from "../lessons/Guide";
export { LessonsDialog } from "../lessons/LessonsDialog";
export { Matrix } from "../matrix/Matrix";
export { NeighboursBar } from "../neighbours/Controls";
export { DistanceStrip } from "../neighbours/DistanceStrip";
export { NeighboursPanel } from "../neighbours/NeighboursPanel";
export { NeighbourResults } from "../neighbours/Results";
export { ShareDialog } from "../share/ShareDialog";
export { StartsDialog } from "../starts/StartsDialog";
export { ImportDialog } from "../table/ImportDialog";
export { MyWork } from "../work/MyWork";
export { WorksheetDialog } from "../worksheet/WorksheetDialog";
