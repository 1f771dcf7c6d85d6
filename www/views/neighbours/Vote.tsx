// The answer to the query, and whatever there is to say about it.
import type { QueryReport } from "../../../pkg/ardoise.js";
import { language } from "../../i18n/language";
import { nameOf } from "../../i18n/names";
import { neighboursText } from "../../i18n/neighbours";
import { significant, whole } from "../../i18n/numbers";
import { explain } from "../../i18n/refusals";
import { classColour, summary } from "../../state/frame";
import { ClassMark } from "../widgets/ClassMark";
import { Advice } from "../widgets/Panel";
import { changeSettings, refusal, settings } from "./state";
import "./vote.css";

/** With more classes than this, those without a vote are not listed. */
const MOST_BARS = 4;

export const className = (index: number) => nameOf(summary.value.classNames[index]);

const listOf = (names: string[]) =>
  new Intl.ListFormat(language.value).format(names.map(neighboursText.value.quoted));

/** A class with its mark, or the values of the outputs. */
export function AnswerLabel({ answer }: { answer: number[] }) {
  const { task } = summary.value;
  return (
    <span class="answer-label">
      {task === "classes" && <ClassMark index={answer[0]} />}
      <span>
        {task === "classes"
          ? className(answer[0])
          : answer.map((value) => significant(value, 6)).join(task === "bits" ? " " : " ; ")}
      </span>
    </span>
  );
}

/** A bar for each class or bit. */
function Bars({ verdict: { sums, shares } }: QueryReport) {
  const { task, classNames, outputNames } = summary.value;
  const isClasses = task === "classes";
  const listed = sums
    .map((_, at) => at)
    .filter((at) => !isClasses || (at < classNames.length && sums.length <= MOST_BARS) || sums[at]);
  return (
    <dl class="vote-bars">
      {listed.map((at) => (
        <div key={at}>
          <dt>{isClasses ? <AnswerLabel answer={[at]} /> : `${nameOf(outputNames[at])} = 1`}</dt>
          <dd
            style={{ "--share": shares[at], "--colour": isClasses ? classColour(at) : undefined }}
          >
            {significant(sums[at], 4)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Vote({ report }: { report: QueryReport }) {
  const text = neighboursText.value;
  const { verdict, heldOut } = report;
  return (
    <div class="vote">
      <p class="vote-answer" role="status">
        <small>{text.vote(settings.value.k)}</small> <AnswerLabel answer={verdict.answer} />
      </p>
      {summary.value.task !== "values" && <Bars {...report} />}
      {heldOut && (
        <small class="vote-truth">
          {text.heldOut(whole(heldOut.number))} <AnswerLabel answer={heldOut.answer} />
        </small>
      )}
    </div>
  );
}

export function Remarks({ report: { verdict, swamping } }: { report: QueryReport }) {
  const text = neighboursText.value;
  const { task, outputNames, classCounts } = summary.value;
  const { tied, distanceTie, answer } = verdict;
  const empty = classCounts.flatMap((count, index) => (count === 0 ? [className(index)] : []));
  return (
    <>
      {tied.length > 0 && (
        <Advice>
          {task === "classes"
            ? text.tiedVote(listOf(tied.map(className)), className(answer[0]))
            : text.tiedBits(listOf(tied.map((bit) => nameOf(outputNames[bit]))))}
        </Advice>
      )}
      {distanceTie?.decides && (
        <Advice>{text.tiedDistance(whole(distanceTie.first), whole(distanceTie.last))}</Advice>
      )}
      {swamping && (
        <Advice>
          {text.swamping(nameOf(swamping[0]), significant(swamping[1].times, 2))}
          <button type="button" onClick={() => changeSettings({ scaled: true })}>
            {text.turnScalingOn}
          </button>
        </Advice>
      )}
      {empty.length > 0 && <small>{text.emptyClasses(listOf(empty))}</small>}
    </>
  );
}

/** Why there is no answer, and the way out. */
export function Refused() {
  const reason = refusal.value;
  if (!reason) return null;
  return (
    <Advice>
      {explain(reason)}
      {reason.code === "k-above-count" && (
        <button type="button" onClick={() => changeSettings({ k: reason.count })}>
          {neighboursText.value.useK(reason.count)}
        </button>
      )}
    </Advice>
  );
}
