// How well models do on each part of the examples.
import type { Model, PartResult } from "../../../pkg/ardoise.js";
import { resultsText, shellText } from "../../i18n/texts";
import { useView } from "../../state/engine";
import { summary, traits } from "../../state/frame";
import { Glossed } from "../../ui/Glossed";
import { AnswerLabel } from "../AnswerLabel";
import { PARTS } from "../parts";
import { Baseline, figure } from "./Baseline";
import type { JudgedModel } from "./model";
import "./comparison.css";

const outOf = ({ count, correct }: PartResult) =>
  correct !== undefined && resultsText.value.outOf({ right: correct, count });

/** The share of right answers or the mean error, and the settings behind it. */
export function Scores({ results, trains, InForce }: JudgedModel) {
  const { correct, meanError } = resultsText.value;
  const { task, classNames } = summary.value;
  const isRegression = task === "values";
  if (isRegression && trains) return null;
  const parts = results.value?.parts;
  if (!parts?.[0]) return null;
  const hasMany = classNames.length > 4;
  return (
    <section
      class={`accuracy ${parts.every(Boolean) ? "three-parts" : ""} ${hasMany ? "many-classes" : ""}`}
      aria-label={isRegression ? meanError : correct}
    >
      <h3>
        {isRegression ? meanError : <Glossed text={correct} isLabel />} {InForce && <InForce />}
      </h3>
      {parts.map(
        (result, at) =>
          result && (
            <p key={at} class={isRegression ? undefined : "tally"} data-part={PARTS[at]}>
              <b>{figure(result)}</b>
              <small>{shellText.value.parts[PARTS[at]]}</small>{" "}
              {!isRegression && <small>{outOf(result)}</small>}
            </p>
          ),
      )}
      <Baseline />
    </section>
  );
}

function QueryAnswer({ model }: { model: Model }) {
  const answer = useView("queryAnswer", [model]).value;
  return <td>{answer && <AnswerLabel answer={answer} />}</td>;
}

export function Comparison({ models }: { models: JudgedModel[] }) {
  const text = resultsText.value;
  const { task, counts } = summary.value;
  return (
    <table class="comparison">
      <caption>
        <b>{task === "values" ? text.meanError : text.correct}</b> <small>{text.sameSplit}</small>
      </caption>
      <tbody>
        <tr>
          <td />
          {models.map(({ model, InForce }) => (
            <th key={model} scope="col">
              {shellText.value.models[model]} {InForce && <InForce />}
            </th>
          ))}
        </tr>
        {PARTS.map(
          (part, at) =>
            counts[at] > 0 && (
              <tr key={part} data-part={part}>
                <th scope="row">{shellText.value.parts[part]}</th>
                {models.map(({ model, results }) => {
                  const result = results.value?.parts[at];
                  return (
                    <td key={model}>
                      <b>{result ? figure(result) : "—"}</b>{" "}
                      <small>{result && outOf(result)}</small>
                    </td>
                  );
                })}
              </tr>
            ),
        )}
        {!traits.value.isText && models.every(({ results }) => results.value) && (
          <tr data-part="query">
            <th scope="row">{text.query}</th>
            {models.map(({ model }) => (
              <QueryAnswer key={model} model={model} />
            ))}
          </tr>
        )}
      </tbody>
      <tfoot>
        <tr>
          <td colSpan={models.length + 1}>
            <Baseline />
          </td>
        </tr>
      </tfoot>
    </table>
  );
}
