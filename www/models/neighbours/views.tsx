import { neighboursText, tableText } from "../../i18n/texts";
import { sheetVariants } from "../../panels/worksheet/Sheet";
import { attempt } from "../../state/engine";
import type { ModelViews } from "../views";
import { NeighboursBar } from "./Controls";
import { DistanceStrip } from "./DistanceStrip";
import { KCurve } from "./KCurve";
import { NeighboursStory } from "./Nearest";
import { NeighboursPanel } from "./NeighboursPanel";
import { NeighboursSheetView } from "./NeighboursSheetView";
import { SettingsInForce } from "./Settings";
import { neighbourScores, report, settings } from "./state";

/** Why the training score is then perfect. */
function OwnNeighbour() {
  const { k, weighted } = settings.value;
  if (!report.value || (k > 1 && !weighted)) return null;
  return <small>{neighboursText.value.ownNeighbour}</small>;
}

export const neighbours: ModelViews = {
  model: "neighbours",
  explainsQuery: true,
  results: neighbourScores,
  Panel: NeighboursPanel,
  Bar: NeighboursBar,
  Strip: DistanceStrip,
  Story: NeighboursStory,
  Curve: KCurve,
  InForce: SettingsInForce,
  Note: OwnNeighbour,
  confidence: (share) => tableText.value.votes({ share }),
  exports: ["numpy", "notebook", "examples"],
  sheets: async (series) =>
    sheetVariants(await attempt("neighboursSheets", series), NeighboursSheetView),
};
