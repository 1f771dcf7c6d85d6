import { computed, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { shellText } from "../../i18n/shell";
import { activity, board, cssColour, model, palette, phase } from "../../state/frame";
import { dismiss, notices } from "../../state/notices";
import { NetworkPanel } from "../network/NetworkPanel";
import { ResultsPanel } from "../results/ResultsPanel";
import { NetworkStrip } from "../strip/NetworkStrip";
import { TableIntake } from "../table/intake";
import { TrainingBar } from "../training/TrainingBar";
import { IconButton } from "../widgets/Icon";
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

const Notices = () => (
  <div class="notices" role="alert">
    {notices.value.map((notice) => (
      <p key={notice} class="notice">
        {notice.text()}
        <IconButton
          icon="close"
          class="quiet"
          label={shellText.value.close}
          onClick={() => dismiss(notice)}
        />
      </p>
    ))}
  </div>
);

export function App() {
  useShortcuts();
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
      <Notices />
    </div>
  );
}
