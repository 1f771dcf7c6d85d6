import type { QueryReport } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { significant, visible, whole } from "../../i18n/numbers";
import { neighboursText } from "../../i18n/texts";
import { AnswerLabel } from "../../panels/AnswerLabel";
import { summary } from "../../state/frame";
import { chooseRank, chosenRank, PAGE, rowsBeyond, settings } from "./state";
import "./distances.css";

/** Longer lists would slow a drag down. */
export const MOST_ROWS = 200;
/** More inputs than this would push the distance out of sight. They are still copied. */
const MOST_INPUTS_SHOWN = 2;

interface Props {
  report: QueryReport;
}

export const answerHeadings = () =>
  summary.value.task === "classes"
    ? [neighboursText.value.class]
    : summary.value.outputNames.map(nameOf);

/** The engine gives tied rows the very same distance. */
export const isTied = ({ rows }: QueryReport, at: number) =>
  [rows[at - 1], rows[at + 1]].some((other) => other?.distance === rows[at].distance);

export function ShowMore({ report: { rows, count } }: Props) {
  const text = neighboursText.value;
  if (count <= Math.min(rows.length, MOST_ROWS)) return null;
  if (rows.length >= MOST_ROWS) return <small class="show-more">{text.copyForAll}</small>;
  const showMore = () => {
    rowsBeyond.value += PAGE;
  };
  return (
    <button type="button" class="quiet show-more" onClick={showMore}>
      {text.showMore({ shown: rows.length, count })}
    </button>
  );
}

export function DistanceTable({ report }: Props) {
  const text = neighboursText.value;
  const { k, weighted } = settings.value;
  const names = report.names.length <= MOST_INPUTS_SHOWN ? report.names.map(nameOf) : [];
  const heading = (name: string, kind?: string) => (
    <th key={name} scope="col" title={name} class={kind}>
      {name}
    </th>
  );
  return (
    <div class="distances">
      <table aria-label={text.table}>
        <thead>
          <tr>
            {heading(text.rank)}
            {heading(text.example)}
            {names.map((name) => heading(name, "input"))}
            {heading(answerHeadings().join(" "), "label")}
            {heading(text.distance)}
            {weighted && heading(text.weight)}
          </tr>
        </thead>
        <tbody>
          {report.rows.slice(0, MOST_ROWS).map(({ number, name, inputs, answer, distance }, at) => (
            <tr
              key={at}
              class={at < k ? "voter" : undefined}
              aria-current={at + 1 === chosenRank.value}
              onClick={() => chooseRank(at + 1)}
            >
              <th scope="row">
                <button
                  type="button"
                  class="quiet"
                  aria-label={text.workOut({ rank: whole(at + 1) })}
                >
                  {at + 1}
                </button>
              </th>
              {name === undefined ? (
                <td>{number}</td>
              ) : (
                <td class="name" title={`${number} · ${nameOf(name)}`}>
                  {nameOf(name)}
                </td>
              )}
              {names.map((name, column) => (
                <td key={name}>{significant(inputs[column], 6)}</td>
              ))}
              <td class="label">
                <AnswerLabel answer={answer} />
              </td>
              <td class={isTied(report, at) ? "distance tied" : "distance"}>{visible(distance)}</td>
              {weighted && <td>{at < k && significant(report.verdict.weights[at], 4)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <ShowMore report={report} />
    </div>
  );
}
