import type { ReadonlySignal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import type { ExportFormat, Refusal, SheetSeries } from "../../pkg/ardoise.js";
import type { JudgedModel } from "../panels/results/model";
import type { Edition } from "../panels/worksheet/Sheet";
import type { DiagramSkin } from "./network/diagram/skin";

/** What a board lends to the models' panels. */
export interface BoardParts {
  skin?: DiagramSkin;
  /** The neighbours' map, shown beside the board's own when both models are. */
  NeighbourRegions?: ComponentType;
}

export type SheetVariant = (edition: Edition) => VNode;

/** A model on the page. Among several, the first has the bar, and the last the panel and strip. */
export interface ModelViews extends JudgedModel {
  Panel: ComponentType<BoardParts>;
  /** `aim` is the simple view's sentence on what is being learnt. */
  Bar: ComponentType<{ aim: VNode }>;
  Strip: ComponentType;
  /** What the strip works out, in one plain sentence. */
  Story: ComponentType;
  /** While this holds, the strip is this model's. */
  claimsStrip?: ReadonlySignal<boolean>;
  /** Its panel explains the query, which therefore stays where it is put. */
  explainsQuery?: boolean;
  /** The words for the output that a class gets, given as a percentage. */
  confidence(share: string): string;
  exports: ExportFormat[];
  sheets?(series: SheetSeries): Promise<SheetVariant[] | Refusal>;
}
