// One distance worked out, and what it brings to the vote.
import type { Metric, QueryReport, RankedWorking } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { percent, significant, visible, whole } from "../../i18n/numbers";
import { neighboursText } from "../../i18n/texts";
import { AnswerLabel } from "../../panels/AnswerLabel";
import { Card, StripFrame } from "../../panels/strip/Frame";
import { summary } from "../../state/frame";
import { IconButton } from "../../ui/Icon";
import { Menu } from "../../ui/Menu";
import { NumberField } from "../../ui/NumberField";
import { chooseRank, chosenRank, report, settings, working } from "./state";
import "./strip.css";

/** A longer sum is cut short. */
const MOST_SUMMED = 4;
const MOST_CHARACTERS = 36;

const given = (value: number) => significant(value, 6);
const worked = (value: number) => significant(value, 4);
const bracketed = (text: string) => (text.startsWith("−") ? `(${text})` : text);

function abridged(terms: string[], count = terms.length) {
  const kept = terms.slice(0, count > MOST_SUMMED ? MOST_SUMMED - 1 : count);
  while (kept.length > 1 && kept.join("").length > MOST_CHARACTERS) kept.pop();
  return kept.length < count ? [...kept, "…"] : kept;
}

const FORMULAS: Record<Metric, string> = {
  euclidean: "√(Σ Δ²)",
  manhattan: "Σ |Δ|",
  chebyshev: "max |Δ|",
};

function Differences({ names, working: { terms, others, othersTotal } }: RankedWorking) {
  const text = neighboursText.value;
  const { scaled } = settings.value;
  const lines = terms.map(({ query, example, unit, difference }, at) => {
    const gap = `${given(query)} − ${bracketed(given(example))}`;
    return (
      <div key={at}>
        <span class="muted">{nameOf(names[at])}</span>
        <span>
          {scaled ? `(${gap}) / ${worked(unit)}` : gap} = <b>{worked(difference)}</b>
        </span>
      </div>
    );
  });
  const menu = (
    <Menu button="…" label={text.allDifferences} class="icon-button more-differences">
      {() => (
        <>
          <div class="differences">{lines}</div>
          {others > 0 && (
            <small>{text.otherColumns({ count: others, total: worked(othersTotal) })}</small>
          )}
        </>
      )}
    </Menu>
  );
  const formula = (
    <>
      Δ = {scaled && "("}
      <i>{text.query.toLowerCase()}</i> − <i>{text.example.toLowerCase()}</i>
      {scaled && ") / σ"}
    </>
  );
  // A fourth line takes the formula's place.
  const shown = lines.length === MOST_SUMMED ? lines : lines.slice(0, MOST_SUMMED - 1);
  return (
    <Card
      title={others > 0 ? text.largestDifferences : text.differences}
      formula={shown.length < MOST_SUMMED && formula}
      figure={lines.length + others > shown.length && menu}
    >
      <div class="differences">{shown}</div>
    </Card>
  );
}

function Distance({ working: { terms, others, total, distance } }: RankedWorking) {
  const { metric } = settings.value;
  const list = (term: (each: (typeof terms)[number]) => string) =>
    abridged(terms.map(term), terms.length + others);
  const result = <mark>{visible(distance)}</mark>;
  const sizes = list(({ term }) => worked(term));
  return (
    <Card
      title={neighboursText.value.combine[metric]}
      formula={
        <>
          <i>d</i> = {FORMULAS[metric]}
        </>
      }
    >
      {metric === "euclidean" ? (
        <>
          <div>√({list(({ difference }) => `${bracketed(worked(difference))}²`).join(" + ")})</div>
          <div>
            = √{worked(total)} = {result}
          </div>
        </>
      ) : (
        <>
          <div>{metric === "manhattan" ? sizes.join(" + ") : `max(${sizes.join(" ; ")})`}</div>
          <div>= {result}</div>
        </>
      )}
    </Card>
  );
}

function Say({ rank, example, report }: RankedWorking & { report: QueryReport }) {
  const text = neighboursText.value;
  const { k, weighted } = settings.value;
  // A plain vote needs no card: the count says that each is worth 1.
  if (!weighted && rank <= k) return null;
  const weight = report.verdict.weights[rank - 1] ?? 0;
  const isInverse = weighted && rank <= k && report.rows[0].distance > 0;
  return (
    <Card
      title={text.say}
      formula={
        <>
          <i>w</i> ={" "}
          {isInverse ? (
            <>
              1 / <i>d</i>
            </>
          ) : (
            weight
          )}
        </>
      }
    >
      {rank > k ? (
        <div>{text.noSay({ k })}</div>
      ) : (
        <>
          {isInverse && (
            <div>
              1 / {worked(example.distance)} = <b>{worked(weight)}</b>
            </div>
          )}
          <div>
            {worked(weight)} × <AnswerLabel answer={example.answer} />
          </div>
          {weighted && !isInverse && <div class="muted">{text.exactMatch}</div>}
        </>
      )}
    </Card>
  );
}

function Count({ rows, verdict: { sums, total, shares, answer, weights } }: QueryReport) {
  const text = neighboursText.value;
  const { task } = summary.value;
  const at = task === "classes" ? answer[0] : 0;
  const brought = weights.flatMap((weight, rank) => {
    const [value] = rows[rank].answer;
    if (task === "classes") return value === at ? [worked(weight)] : [];
    return [`${settings.value.weighted ? `${worked(weight)} × ` : ""}${bracketed(given(value))}`];
  });
  return (
    <Card
      title={
        task === "classes" ? text.count : `${text.mean}, ${nameOf(summary.value.outputNames[0])}`
      }
      formula={
        <>
          Σ <i>w</i>
          {task === "classes" ? (
            <sub class="voters-of">{nameOf(summary.value.classNames[at])}</sub>
          ) : (
            <i> t</i>
          )}{" "}
          / Σ <i>w</i>
          {!settings.value.weighted && (
            <>
              ,&emsp;<i>w</i> = 1
            </>
          )}
        </>
      }
    >
      <div>
        ({abridged(brought).join(" + ")}) / {worked(total)}
      </div>
      <div>
        = {(settings.value.weighted ? worked : given)(sums[at])} / {worked(total)} ={" "}
        <b>{task === "classes" ? percent(shares[at]) : significant(shares[at], 6)}</b>
      </div>
    </Card>
  );
}

function RankChoice({ count }: QueryReport) {
  const text = neighboursText.value;
  const rank = chosenRank.value;
  return (
    <div class="row rank-choice">
      <small>{text.rank}</small>
      <IconButton
        icon="left"
        label={text.nearer}
        disabled={rank <= 1}
        onClick={() => chooseRank(rank - 1)}
      />
      <NumberField
        label={text.rank}
        value={rank}
        step={1}
        min={1}
        max={count}
        onChange={chooseRank}
      />
      <IconButton
        icon="right"
        label={text.farther}
        disabled={rank >= count}
        onClick={() => chooseRank(rank + 1)}
      />
    </div>
  );
}

export function DistanceStrip() {
  const text = neighboursText.value;
  const shown = working.value;
  const found = report.value;
  return (
    <StripFrame
      caption={shown ? text.caption({ number: whole(shown.example.number) }) : text.noDistance}
      tools={found && <RankChoice {...found} />}
    >
      {shown && found && (
        <>
          <Differences {...shown} />
          <Distance {...shown} />
          <Say {...shown} report={found} />
          <Count {...found} />
        </>
      )}
    </StripFrame>
  );
}
