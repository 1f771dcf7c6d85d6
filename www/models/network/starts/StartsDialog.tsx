import { useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Pixels, StartReport, StartsReport } from "../../../../pkg/ardoise.js";
import { percent, visible, whole } from "../../../i18n/numbers";
import { resultsText, startsText } from "../../../i18n/texts";
import { Baseline } from "../../../panels/results/Baseline";
import { call, send } from "../../../state/engine";
import { summary, traits } from "../../../state/frame";
import { mapRequest, PixelCanvas } from "../../../ui/canvas";
import { Dialog } from "../../../ui/Dialog";
import { NumberField } from "../../../ui/NumberField";
import { longest, tickLabel, ticks } from "../../../ui/ticks";
import { Team } from "./team";
import "./starts.css";

const MAP = { width: 96, height: 96 };
/** Small maps are drawn again this many times while the starts train. */
const MAP_UPDATES = 5;
const MOST_EPOCHS = 1_000_000;
/** What Train longer multiplies the epochs by. */
const LONGER = 4;

interface Frame {
  epochs: number;
  /** The error at the top of the chart. */
  top: number;
}

/** A curve in a 100 x 100 box. */
function pathOf({ curve }: StartReport, { epochs, top }: Frame) {
  const points = [];
  for (let at = 0; at < curve.length; at += 2) {
    points.push(
      `${((100 * curve[at]) / epochs).toFixed(1)} ${Math.max(100 - (100 * curve[at + 1]) / top, -5).toFixed(1)}`,
    );
  }
  return points.length > 0 ? `M${points.join("L")}` : "";
}

function Curves({
  report,
  frame,
  pointed,
}: {
  report: StartsReport;
  frame: Frame;
  pointed?: number;
}) {
  const errors = ticks(0, frame.top, 5);
  const mark = (index: number | undefined, name: string) =>
    index !== undefined && <path class={name} d={pathOf(report.starts[index], frame)} />;
  return (
    <div
      class="start-curves"
      style={{ "--characters": longest(errors.map(tickLabel)) }}
      role="img"
      aria-label={startsText.value.curves}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {errors.map((error) => (
          <path key={error} class="grid" d={`M0 ${100 - (100 * error) / frame.top}h100`} />
        ))}
        {report.starts.map((start) => (
          <path key={start.seed} d={pathOf(start, frame)} />
        ))}
        {mark(report.best, "best")}
        {mark(pointed, "pointed")}
      </svg>
      {errors.map((error) => (
        <small key={error} class="y" style={{ bottom: `${(100 * error) / frame.top}%` }}>
          {tickLabel(error)}
        </small>
      ))}
      {ticks(0, frame.epochs, 5)
        .filter(Number.isInteger)
        .map((epoch) => (
          <small key={epoch} class="x" style={{ left: `${(100 * epoch) / frame.epochs}%` }}>
            {whole(epoch)}
          </small>
        ))}
      <small class="unit">{resultsText.value.byEpochs}</small>
    </div>
  );
}

function SmallMap({ team, index, version }: { team: Team; index: number; version: string }) {
  const pixels = useSignal<Pixels | undefined>(undefined);
  useEffect(() => {
    const [request] = mapRequest(MAP, true) ?? [];
    const found = team.find(index);
    if (!request) return;
    found?.member.ask("startRegions", found.place, request).then((drawn) => {
      if (drawn) pixels.value = drawn;
    });
  }, [version]);
  return <PixelCanvas pixels={pixels} />;
}

/** A start that is not right yet has not failed, so each is counted for what its curve shows. */
function verdict({ starts }: StartsReport) {
  const text = startsText.value;
  const [solved, improving, level] = ["solved", "improving", "level"].map(
    (wanted) => starts.filter(({ outcome }) => outcome === wanted).length,
  );
  const hasClasses = starts.some(({ score }) => score?.correct !== undefined);
  return [
    hasClasses && text.perfect({ count: solved, of: starts.length }),
    improving > 0 && text.improving({ count: improving }),
    level > 0 && text.level({ count: level }),
  ]
    .filter(Boolean)
    .join(" ");
}

export function StartsDialog({ onClose }: { onClose(): void }) {
  const text = startsText.value;
  const [epochs, setEpochs] = useState(1);
  const [run, setRun] = useState<{ report: StartsReport; id: number }>();
  const [running, setRunning] = useState(true);
  const [pointed, setPointed] = useState<number>();
  const [team] = useState(() => new Team());

  function cancel() {
    team.cancel();
    setRunning(false);
  }

  function train(epochs: number, isPatient = false) {
    const id = (run?.id ?? 0) + 1;
    setEpochs(epochs);
    setRunning(true);
    team.onLost = () => train(epochs, isPatient);
    team.train(epochs, isPatient, (report) => {
      if (!report) return onClose();
      setRun({ report, id });
      if (isPatient) setEpochs(report.epochs);
      if (report.progress >= 1) setRunning(false);
    });
  }

  useEffect(() => {
    let isOpen = true;
    send("pause");
    call("usualEpochs").then((usual) => isOpen && train(usual ?? 1, true));
    return () => {
      isOpen = false;
      team.close();
    };
  }, []);

  const report = run?.report;
  const firstErrors = report?.starts.map((start) => start.curve[1] || 1) ?? [1];
  const frame = { epochs: report?.epochs ?? 1, top: 1.05 * Math.max(...firstErrors) };
  const isFinished = !running && report !== undefined && report.progress >= 1;
  // The same seeds for the same epochs would only end in the same places.
  const isSame = isFinished && epochs === report.epochs;
  const next = isSame ? Math.min(LONGER * epochs, MOST_EPOCHS) : epochs;
  const judged = summary.value.counts[report?.judgedOn === "validation" ? 1 : 0];
  const scored = Math.min(...(report?.starts.map(({ score }) => score?.count ?? judged) ?? []));
  const version = `${run?.id} ${running && Math.floor(MAP_UPDATES * (report?.progress ?? 0))}`;

  return (
    <Dialog title={text.title} class="starts" onClose={onClose}>
      <div class="row wrap">
        {text.epochs}
        <NumberField
          label={text.epochs}
          value={epochs}
          step={10}
          min={1}
          max={MOST_EPOCHS}
          onChange={setEpochs}
        />
        <button type="button" onClick={() => (running ? cancel() : train(next))}>
          {running ? text.cancel : isSame ? text.longer : text.again}
        </button>
        {running && <progress aria-label={text.title} value={report?.progress ?? 0} />}
        <span role="status">
          {isFinished && `${verdict(report)} `}
          {!running && text.choose}
        </span>
      </div>
      {report && (
        <div class="starts-body">
          <Curves report={report} frame={frame} pointed={pointed} />
          <div class="start-grid">
            {report.starts.map((start, index) => {
              const { score } = start;
              const error = score ? visible(score.error) : text.diverged;
              const right =
                score?.correct === undefined ? "" : percent(score.correct / score.count);
              const isBest = index === report.best;
              const isImproving = isFinished && start.outcome === "improving";
              const tag = isBest ? text.best : isImproving && text.stillImproving;
              return (
                <button
                  key={index}
                  type="button"
                  class={isBest ? "best" : undefined}
                  aria-label={text.adopt({
                    seed: start.seed,
                    result: [error, right, tag].filter(Boolean).join(", "),
                  })}
                  onPointerEnter={() => setPointed(index)}
                  onPointerLeave={() => setPointed(undefined)}
                  onFocus={() => setPointed(index)}
                  onClick={() => team.adopt(index)?.then(onClose)}
                >
                  {traits.value.isContinuous ? (
                    <SmallMap team={team} index={index} version={version} />
                  ) : (
                    <svg viewBox="0 0 100 100" aria-hidden="true">
                      <path d={pathOf(start, frame)} />
                    </svg>
                  )}
                  <span>
                    <b>{error}</b>
                    {right && ` · ${right}`}
                  </span>
                  {tag && <em>{tag}</em>}
                </button>
              );
            })}
          </div>
        </div>
      )}
      <Baseline asError={summary.value.task === "values"} />
      <small>
        {report && text.judged[report.judgedOn === "validation" ? "validation" : "train"]}{" "}
        {scored < judged && text.sampled({ count: scored })}
      </small>
    </Dialog>
  );
}
