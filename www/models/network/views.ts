import { computed } from "@preact/signals";
import { tableText } from "../../i18n/texts";
import { PARTS } from "../../panels/parts";
import { Threshold } from "../../panels/results/Threshold";
import { sheetVariants } from "../../panels/worksheet/Sheet";
import { attempt } from "../../state/engine";
import { phase, scores, summary } from "../../state/frame";
import { whileShown } from "../../state/whileShown";
import type { ModelViews } from "../views";
import { NetworkPanel } from "./diagram/NetworkPanel";
import { ErrorCurve } from "./ErrorCurve";
import { NetworkStrip } from "./strip/NetworkStrip";
import { TrainingBar } from "./training/TrainingBar";
import { NetworkSheetView } from "./worksheet/NetworkSheetView";

const meanErrors = whileShown("results", () => ["network"]);

export const network: ModelViews = {
  model: "network",
  trains: true,
  hasThreshold: true,
  // Counts of right answers come with every frame already.
  results: computed(() => {
    if (summary.value.task === "values") return meanErrors.value;
    const parts = PARTS.map((part) => scores.value[part]);
    return {
      parts: parts.map((score) => score && { ...score, meanError: undefined }),
      progress: 1,
    };
  }),
  Panel: NetworkPanel,
  Bar: TrainingBar,
  Strip: NetworkStrip,
  claimsStrip: computed(() => phase.value === "propagated" || phase.value === "learned"),
  Curve: ErrorCurve,
  InForce: Threshold,
  confidence: (share) => tableText.value.probability({ share }),
  exports: ["numpy", "notebook", "keras", "onnx", "examples", "history"],
  sheets: async (series) => sheetVariants(await attempt("networkSheets", series), NetworkSheetView),
};
