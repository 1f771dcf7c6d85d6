import { computed, useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { openBoard } from "../boards/registry";
import { NeighboursBar } from "../models/neighbours/Controls";
import { DistanceStrip } from "../models/neighbours/DistanceStrip";
import { NeighboursPanel } from "../models/neighbours/NeighboursPanel";
import { NeighbourResults } from "../models/neighbours/Results";
import { NetworkPanel } from "../models/network/diagram/NetworkPanel";
import { NetworkStrip } from "../models/network/strip/NetworkStrip";
import { TrainingBar } from "../models/network/training/TrainingBar";
import { ResultsPanel } from "../panels/results/ResultsPanel";
import { startAnnouncing } from "../state/announcements";
import { engine } from "../state/engine";
import { activity, board, cssColour, model, palette, phase, traits } from "../state/frame";
import { openDialogs } from "../ui/Dialog";
import { Notices } from "../ui/Notices";
import { Intake } from "./files/intake";
import { Header } from "./Header";
import { keepFocus } from "./keepFocus";
import { Guide } from "./lessons/Guide";
import { useShortcuts } from "./shortcuts";
import { nameTouchedButtons } from "./touchNames";
import { Unstored } from "./work/Unstored";
import "./shell.css";

/** Beside the neighbours, the network has the strip while it is stepped by hand. */
const isWalking = computed(() => phase.value === "propagated" || phase.value === "learned");

function Panels() {
  const { Panel, skin, NeighbourRegions } = openBoard.value;
  const staged = traits.value.drawsNetwork;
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

/** The large data sets come at the first touch or key, so losing the connection later costs nothing. */
function prefetchOnTouch() {
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => engine.prefetch(), { once: true, capture: true });
  }
}

export function App() {
  useLayoutEffect(prefetchOnTouch, []);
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
      <Intake />
      <Unstored />
      {openDialogs.value.length === 0 && <Notices />}
    </div>
  );
}
