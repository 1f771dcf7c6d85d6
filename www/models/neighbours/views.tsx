import { neighboursText, tableText } from "../../i18n/texts";
import { sheetVariants } from "../../panels/worksheet/Sheet";
import { attempt } from "../../state/engine";
import { later } from "../../state/later";
import type { ModelViews } from "../views";
import { SettingsInForce } from "./Settings";
import { neighbourScores, report, settings } from "./state";

const panels = later(() => import("./panels"));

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
  Panel: panels.component((module) => module.NeighboursPanel),
  Bar: panels.component((module) => module.NeighboursBar),
  Strip: panels.component((module) => module.DistanceStrip),
  Story: panels.component((module) => module.NeighboursStory),
  Curve: panels.component((module) => module.KCurve),
  InForce: SettingsInForce,
  Note: OwnNeighbour,
  confidence: (share) => tableText.value.votes({ share }),
  exports: ["numpy", "notebook", "examples"],
  sheets: async (series) =>
    sheetVariants(
      await attempt("neighboursSheets", series),
      (await panels.fetch()).NeighboursSheetView,
    ),
};
