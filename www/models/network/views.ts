import { computed } from "@preact/signals";
import { h } from "preact";
import type { ExportFormat } from "../../../pkg/ardoise.js";
import { tableText } from "../../i18n/texts";
import { Threshold } from "../../panels/results/Threshold";
import { sheetVariants } from "../../panels/worksheet/Sheet";
import { attempt } from "../../state/engine";
import { phase, traits } from "../../state/frame";
import { later } from "../../state/later";
import { whileShown } from "../../state/whileShown";
import type { ModelViews } from "../views";
import { NetworkPanel } from "./diagram/NetworkPanel";
import { ErrorCurve } from "./ErrorCurve";
import { extras } from "./later";
import { Story } from "./Story";
import { NetworkStrip } from "./strip/NetworkStrip";
import { Tuned } from "./Tuned";
import { TrainingBar } from "./training/TrainingBar";

const onText = later(() => import("./text/TextNetworkPanel"));
const TextNetworkPanel = onText.component((module) => module.TextNetworkPanel);

export const network: ModelViews = {
  model: "network",
  trains: true,
  hasThreshold: true,
  results: whileShown("results", () => ["network"]),
  Panel: (parts) => (traits.value.isText ? h(TextNetworkPanel, {}) : h(NetworkPanel, parts)),
  Bar: TrainingBar,
  Strip: NetworkStrip,
  Story,
  Tuned,
  claimsStrip: computed(() => phase.value === "propagated" || phase.value === "learned"),
  Curve: ErrorCurve,
  InForce: Threshold,
  confidence: (share) => tableText.value.probability({ share }),
  get exports(): ExportFormat[] {
    const always = ["numpy", "notebook", "history"] as const;
    return traits.value.isText ? [...always] : [...always, "keras", "onnx", "examples"];
  },
  sheets: async (series) =>
    sheetVariants(await attempt("networkSheets", series), (await extras.fetch()).SheetView),
};
