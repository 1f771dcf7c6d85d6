// The neighbours in the simple view.
import type { NeighbourRow, QueryReport } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { amount, whole } from "../../i18n/numbers";
import { simpleText } from "../../i18n/texts";
import { AnswerLabel, answerName } from "../../panels/AnswerLabel";
import { board, choices, exampleShape, summary, traits } from "../../state/frame";
import { Stressed, stressed } from "../../ui/Stressed";
import { Thumbnail } from "../../ui/Thumbnail";
import { answerHeadings } from "./DistanceTable";
import { usePictures } from "./NearestPictures";
import { refusal, report, settings } from "./state";

const MOST_VOTERS = 30;
/** More would not fit beside the answer. */
const MOST_COLUMNS = 5;

interface Props {
  report: QueryReport;
  voters: NeighbourRow[];
}

/** Each voter's values under the query's, so that the likeness can be seen. */
function VoterRows({ report: { names, query }, voters }: Props) {
  const cells = (values: number[]) => values.map((value, at) => <td key={at}>{amount(value)}</td>);
  const areNamed = voters.some(({ name }) => name !== undefined);
  return (
    <table>
      <thead>
        <tr>
          {areNamed && <td />}
          {[...names.map(nameOf), answerHeadings().join(" ")].map((name, at) => (
            <th key={at} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr class="asked">
          {areNamed && <td />}
          {cells(query)}
          <td>?</td>
        </tr>
        {voters.map(({ name, inputs, answer }, at) => (
          <tr key={at}>
            {areNamed && <th scope="row">{nameOf(name)}</th>}
            {cells(inputs)}
            <td>
              <AnswerLabel answer={answer} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function VoterCards({ voters }: Props) {
  const isPicture = exampleShape.value[0] > 1;
  const pictures = usePictures(isPicture ? voters.length : 0);
  return (
    <ol>
      {isPicture && (
        <li class="asked">
          <Thumbnail values={pictures[0]} />?
        </li>
      )}
      {voters.map(({ answer }, at) => (
        <li key={at}>
          {isPicture && <Thumbnail values={pictures[2 * at + 1]} />}
          <AnswerLabel answer={answer} />
        </li>
      ))}
    </ol>
  );
}

/** The examples that vote, nearest first. */
export function Voters({ report }: { report: QueryReport }) {
  const { k } = settings.value;
  const columns = exampleShape.value[0] > 1 ? 0 : report.names.length;
  const List = columns > 0 && columns <= MOST_COLUMNS ? VoterRows : VoterCards;
  return (
    <div class="voters">
      <h3>{simpleText.value.nearest}</h3>
      <List report={report} voters={report.rows.slice(0, Math.min(k, MOST_VOTERS))} />
      {k > MOST_VOTERS && <p>…</p>}
    </div>
  );
}

function subjectOf({ heldOut }: QueryReport) {
  const text = simpleText.value;
  if (heldOut) return text.unseenExample({ number: whole(heldOut.number) });
  return traits.value.hasCells && !choices.value.query ? text.typicalRow : text.asked[board.value];
}

export function NeighboursStory() {
  const text = simpleText.value;
  if (!report.value) return <>{refusal.value && text.cannotAnswer}</>;
  const { answer, tied } = report.value.verdict;
  const outcome = tied.length > 0 ? "tie" : "vote";
  const sentence = text[summary.value.task === "values" ? "average" : outcome]({
    subject: subjectOf(report.value),
    k: settings.value.k,
    answer: stressed(answerName(answer)),
  });
  return <Stressed text={sentence} />;
}
