// The neighbours in the simple view.
import type { QueryReport } from "../../../pkg/ardoise.js";
import { simpleText } from "../../i18n/texts";
import { AnswerLabel, answerName } from "../../panels/AnswerLabel";
import { board, exampleShape, summary } from "../../state/frame";
import { Stressed, stressed } from "../../ui/Stressed";
import { Thumbnail } from "../../ui/Thumbnail";
import { usePictures } from "./NearestPictures";
import { report, settings } from "./state";

const MOST_VOTERS = 30;

/** The examples that vote, nearest first. */
export function Voters({ report }: { report: QueryReport }) {
  const rows = report.rows.slice(0, Math.min(settings.value.k, MOST_VOTERS));
  const isPicture = exampleShape.value[0] > 1;
  const pictures = usePictures(isPicture ? rows.length : 0);
  return (
    <div class="voters">
      <h3>{simpleText.value.nearest}</h3>
      <ol>
        {rows.map(({ answer }, at) => (
          <li key={at}>
            {isPicture && <Thumbnail values={pictures[2 * at + 1]} />}
            <AnswerLabel answer={answer} />
          </li>
        ))}
        {settings.value.k > MOST_VOTERS && <li>…</li>}
      </ol>
    </div>
  );
}

export function NeighboursStory() {
  const text = simpleText.value;
  if (!report.value) return null;
  const sentence = text[summary.value.task === "values" ? "average" : "vote"]({
    subject: text.asked[board.value],
    k: settings.value.k,
    answer: stressed(answerName(report.value.verdict.answer)),
  });
  return <Stressed text={sentence} />;
}
