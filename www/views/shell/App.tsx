import { computed, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { startAnnouncing } from "../../state/announcements";
import { activity, board, cssColour, model, palette, phase } from "../../state/frame";
import { NetworkPanel } from "../network/NetworkPanel";
import { ResultsPanel } from "../results/ResultsPanel";
import { NetworkStrip } from "../strip/NetworkStrip";
import { TableIntake } from "../table/intake";
import { TrainingBar } from "../training/TrainingBar";
import { openDialogs } from "../widgets/Dialog";
import { Notices } from "../widgets/Notices";
import { Unstored } from "../work/Unstored";
import { viewsOf } from "./boards";
import { Header } from "./Header";
import { keepFocus } from "./keepFocus";
import { later } from "./later";
import { useShortcuts } from "./shortcuts";
import { nameTouchedButtons } from "./touchNames";
import "./shell.css";

const Guide = later((rest) => rest.Guide);
const NeighboursBar = later((rest) => rest.NeighboursBar);
const NeighboursPanel = later((rest) => rest.NeighboursPanel);
const NeighbourResults = later((rest) => rest.NeighbourResults);
const DistanceStrip = later((rest) => rest.DistanceStrip);

/** Beside the neighbours, the network has the strip while it is stepped by hand. */
const isWalking = computed(() => phase.value === "propagated" || phase.value === "learned");

function Panels() {
  const views = viewsOf(board.value);
  if (!views) return null;
  const { Panel, staged, skin, NeighbourRegions } = views;
  if (model.value !== "network") {
    return (
      <div key={board.value} class={`panels model-${model.value}`}>
        <Panel />
        <NeighboursPanel Regions={NeighbourRegions} />
        <NeighbourResults />
        {model.value === "both" && isWalking.value ? <NetworkStrip /> : <DistanceStrip />}
      </div>
    );
  }
  return (
    <div key={board.value} class={staged ? "panels staged" : "panels"}>
      <Panel />
      {!staged && <NetworkPanel skin={skin} />}
      <NetworkStrip />
      <ResultsPanel />
    </div>
  );
}

export function App() {
  useShortcuts();
  useEffect(startAnnouncing, []);
  useEffect(keepFocus, []);
  useEffect(nameTouchedButtons, []);
  useSignalEffect(() => {
    for (const name of ["positive", "negative", "low", "high"] as const) {
      document.documentElement.style.setProperty(`--${name}`, cssColour(palette.value[name]));
    }
  });
  return (
    <div class="app">
      <Header />
      <main class="workbench">
        {activity.value && <Guide />}
        {model.value === "neighbours" ? <NeighboursBar /> : <TrainingBar />}
        <Panels />
      </main>
      <TableIntake />
      <Unstored />
      {openDialogs.value.length === 0 && <Notices />}
    </div>
  );
}
