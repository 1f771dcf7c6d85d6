import { useSignalEffect } from "@preact/signals";
import type { PartResult } from "../../../pkg/ardoise.js";
import { percent } from "../../i18n/numbers";
import { neighboursText, resultsText, shellText } from "../../i18n/texts";
import { ConfusionMatrix } from "../../panels/confusion/ConfusionMatrix";
import { PARTS } from "../../panels/parts";
import { Baseline, figure } from "../../panels/results/Baseline";
import { ErrorCurve } from "../../panels/results/ErrorCurve";
import { Accuracy, DataAdvice } from "../../panels/results/ResultsPanel";
import { Threshold } from "../../panels/results/Threshold";
import { call, useView } from "../../state/engine";
import { model, summary } from "../../state/frame";
import { KCurve } from "./KCurve";
import { SettingsInForce } from "./Settings";
import { neighbourScores, report, settings } from "./state";
import { AnswerLabel } from "./Vote";
import "./results.css";

const scoreName = () =>
  summary.value.task === "values" ? neighboursText.value.meanError : resultsText.value.correct;

const outOf = ({ count, correct }: PartResult) =>
  correct !== undefined && resultsText.value.outOf({ right: correct, count });

/** Keeps the scoring of a large table going, between other calls, and says how far it is. */
function Progress() {
  useSignalEffect(() => {
    if ((neighbourScores.value?.progress ?? 1) < 1) call("surveyNeighbours");
  });
  const progress = neighbourScores.value?.progress ?? 1;
  if (progress === 1) return null;
  return (
    <label class="scoring muted">
      {neighboursText.value.scoring({ share: percent(progress) })}
      <progress value={progress} />
    </label>
  );
}

function Scores() {
  const parts = neighbourScores.value?.parts;
  if (!parts) return null;
  const [train, validation, test] = parts;
  if (summary.value.task !== "values")
    return (
      <Accuracy tallies={{ train, validation, test }}>
        <SettingsInForce />
      </Accuracy>
    );
  return (
    <section
      class={`accuracy mean-errors ${parts.every(Boolean) ? "three-parts" : ""}`}
      aria-label={scoreName()}
    >
      <h3>
        {scoreName()}
        <SettingsInForce />
      </h3>
      {parts.map(
        (result, at) =>
          result && (
            <p key={at} data-part={PARTS[at]}>
              <b>{figure(result)}</b>
              <small>{shellText.value.parts[PARTS[at]]}</small>
            </p>
          ),
      )}
      <Baseline />
    </section>
  );
}

function Comparison() {
  const { models, parts } = shellText.value;
  const columns = [useView("networkResults", []).value, neighbourScores.value?.parts];
  const networkAnswer = useView("networkAnswer", []).value;
  const found = report.value;
  return (
    <table class="comparison">
      <caption>
        <b>{scoreName()}</b> <small>{neighboursText.value.sameSplit}</small>
      </caption>
      <tbody>
        <tr>
          <td />
          <th scope="col">
            {models.network} <Threshold />
          </th>
          <th scope="col">
            {models.neighbours}
            <SettingsInForce />
          </th>
        </tr>
        {PARTS.map(
          (part, at) =>
            summary.value.counts[at] > 0 && (
              <tr key={part} data-part={part}>
                <th scope="row">{parts[part]}</th>
                {columns.map((results, column) => {
                  const result = results?.[at];
                  return (
                    <td key={column}>
                      <b>{result ? figure(result) : "—"}</b>{" "}
                      <small>{result && outOf(result)}</small>
                    </td>
                  );
                })}
              </tr>
            ),
        )}
        {found && (
          <tr data-part="query">
            <th scope="row">{neighboursText.value.query.toLowerCase()}</th>
            <td>{networkAnswer && <AnswerLabel answer={[...networkAnswer]} />}</td>
            <td>
              <AnswerLabel answer={found.verdict.answer} />
            </td>
          </tr>
        )}
      </tbody>
      <tfoot>
        <tr>
          <td colSpan={3}>
            <Baseline />
          </td>
        </tr>
      </tfoot>
    </table>
  );
}

export const NeighbourResults = () => (
  <section class="panel area-results" aria-label={resultsText.value.results}>
    {model.value === "both" && <Comparison />}
    {model.value === "both" && <ErrorCurve />}
    <KCurve />
    <Progress />
    {summary.value.counts[0] > 0 && <DataAdvice />}
    {model.value === "neighbours" && (
      <>
        <Scores />
        {report.value && (settings.value.k === 1 || settings.value.weighted) && (
          <small>{neighboursText.value.ownNeighbour}</small>
        )}
        <ConfusionMatrix neighbours />
      </>
    )}
  </section>
);
