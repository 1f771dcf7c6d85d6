import { useMemo } from "preact/hooks";
import type { QueryReport } from "../../../pkg/ardoise.js";
import { visible, whole } from "../../i18n/numbers";
import { neighboursText } from "../../i18n/texts";
import { AnswerLabel } from "../../panels/AnswerLabel";
import { useView } from "../../state/engine";
import { exampleShape, summary } from "../../state/frame";
import { Thumbnail } from "../../ui/Thumbnail";
import { isTied, MOST_ROWS, ShowMore } from "./DistanceTable";
import { chooseRank, chosenRank, settings } from "./state";

/** Picture 0 is the query; then come each neighbour and its difference. */
export function usePictures(count: number) {
  const latest = useView("nearestPictures", [count]);
  const size = summary.value.inputNames.length;
  const values = latest.value;
  return useMemo(
    () =>
      Array.from({ length: (values?.length ?? 0) / size }, (_, at) =>
        values?.subarray(at * size, (at + 1) * size),
      ),
    [values],
  );
}

export function QueryPicture() {
  return (
    <figure class="query-picture">
      <Thumbnail values={usePictures(0)[0]} />
      <figcaption class="muted">{neighboursText.value.query}</figcaption>
    </figure>
  );
}

export function NearestPictures({ report }: { report: QueryReport }) {
  const text = neighboursText.value;
  const key = exampleShape.value[2] > 1 ? text.inColour : text;
  const rows = report.rows.slice(0, MOST_ROWS);
  const pictures = usePictures(rows.length);
  return (
    <div class="distances">
      <small class="difference-key">
        <span class="in-query">{key.onlyQuery}</span>
        <span class="in-example">{key.onlyExample}</span>
      </small>
      <ol class="nearest-pictures" aria-label={text.pictures}>
        {rows.map(({ number, answer, distance }, at) => (
          <li key={at}>
            <button
              type="button"
              class={at < settings.value.k ? "voter" : undefined}
              title={text.numbered({ number: whole(number) })}
              aria-current={at + 1 === chosenRank.value}
              onClick={() => chooseRank(at + 1)}
            >
              <Thumbnail values={pictures[2 * at + 1]} />
              <Thumbnail values={pictures[2 * at + 2]} signed />
              <AnswerLabel answer={answer} />
              <span class={isTied(report, at) ? "distance tied" : "distance"}>
                {visible(distance)}
              </span>
            </button>
          </li>
        ))}
      </ol>
      <ShowMore report={report} />
    </div>
  );
}
