import { useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Aim } from "../boards/Aim";
import type { BoardEntry } from "../boards/entry";
import { openBoard } from "../boards/registry";
import { loadSecondLanguage } from "../i18n/glossary";
import { lead, narrator, shownModels } from "../models/registry";
import { ResultsPanel } from "../panels/results/ResultsPanel";
import { WhyWindow } from "../panels/why/WhyWindow";
import { startAnnouncing } from "../state/announcements";
import { calculationIsFolded } from "../state/calculation";
import { engine } from "../state/engine";
import { activity, board, cssColour, isHidden, modelChoice, palette, traits } from "../state/frame";
import { followSteps } from "../state/journey";
import { fetchLaterCode } from "../state/later";
import { enlarged } from "../state/preferences";
import { reviewed } from "../state/review";
import { forgetViewAfterLessons, simpleView } from "../state/view";
import { openDialogs } from "../ui/Dialog";
import { showAllPanels } from "../ui/Enlarge";
import { Notices } from "../ui/Notices";
import { ClassWindows } from "./class/ClassWindows";
import { Intake } from "./files/intake";
import { Header } from "./Header";
import { keepFocus } from "./keepFocus";
import { ReviewBar } from "./later";
import { Guide } from "./lessons/Guide";
import { StoryLine } from "./StoryLine";
import { useShortcuts } from "./shortcuts";
import { nameTouchedButtons } from "./touchNames";
import { Unstored } from "./work/Unstored";
import "./shell.css";
import "./simple.css";

function ModelStrip() {
  const { Strip } = narrator.value;
  return <Strip />;
}

function Panels({ entry: { Panel, Results, ...parts } }: { entry: BoardEntry }) {
  const staged = traits.value.drawsNetwork;
  const models = shownModels.value;
  const ModelPanel = models[models.length - 1].Panel;
  const results = <ResultsPanel key={modelChoice.value} models={models} Own={Results} />;
  // In reading order: a strip that works out training leads to the results.
  const isTraining = models.every(({ trains }) => trains);
  const isFolded = calculationIsFolded.value || isHidden("calculation");
  const looks = `${staged ? "staged" : ""} ${isFolded ? "folded" : ""}`;
  return (
    <div
      key={board.value}
      class={`panels board-${board.value} model-${modelChoice.value} ${looks}`}
    >
      <Panel />
      {!staged && <ModelPanel {...parts} />}
      {!isTraining && results}
      <ModelStrip />
      {isTraining && results}
      <WhyWindow />
    </div>
  );
}

/** The rest of the page comes at the first touch or key, so losing the connection later costs nothing. */
function prefetchOnTouch() {
  const prefetch = () => {
    engine.prefetch();
    fetchLaterCode();
    loadSecondLanguage();
  };
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, prefetch, { once: true, capture: true });
  }
}

export function App() {
  useLayoutEffect(prefetchOnTouch, []);
  useShortcuts();
  useEffect(startAnnouncing, []);
  useEffect(forgetViewAfterLessons, []);
  // A new step of a lesson has something to say, which an enlarged panel would hide.
  useEffect(() => activity.subscribe(() => enlarged.value && showAllPanels()), []);
  useEffect(followSteps, []);
  useEffect(keepFocus, []);
  useEffect(nameTouchedButtons, []);
  useSignalEffect(() => {
    for (const name of ["positive", "negative", "low", "high"] as const) {
      document.documentElement.style.setProperty(`--${name}`, cssColour(palette.value[name]));
    }
  });
  const { Bar } = lead.value;
  const entry = openBoard.value;
  return (
    <div class={simpleView.value ? "app simple" : "app"}>
      <Header />
      {reviewed.value && <ReviewBar />}
      <main class="workbench">
        <Guide />
        <Bar aim={entry ? <Aim key={board.value} useAim={entry.useAim} /> : <p />} />
        {entry ? <Panels entry={entry} /> : <div class="panels" aria-busy="true" />}
        {simpleView.value && <StoryLine />}
      </main>
      <ClassWindows />
      <Intake />
      <Unstored />
      {openDialogs.value.length === 0 && <Notices />}
    </div>
  );
}
