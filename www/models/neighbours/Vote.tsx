// The answer to the query, and whatever there is to say about it.
import type { QueryReport } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { listed, significant, whole } from "../../i18n/numbers";
import { explain } from "../../i18n/refusals";
import { neighboursText, simpleText } from "../../i18n/texts";
import { AnswerLabel, className } from "../../panels/AnswerLabel";
import { Unlike } from "../../panels/why/Unlike";
import { WhyButton } from "../../panels/why/WhyButton";
import { send } from "../../state/engine";
import { choices, classColour, isAllowed, isCompared, summary, traits } from "../../state/frame";
import { simpleView } from "../../state/view";
import { Advice } from "../../ui/Panel";
import { SettingButton, SettingsInForce } from "./Settings";
import { neighbourScores, refusal, report, settings } from "./state";
import "./vote.css";

/** With more classes than this, those without a vote are not listed. */
const MOST_BARS = 4;

const listOf = (names: string[]) =>
  listed(names.map((name) => neighboursText.value.quoted({ name })));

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
        <span>
          <small>{text.vote({ k: settings.value.k })}</small>
          <SettingsInForce />
        </span>{" "}
        <AnswerLabel answer={verdict.answer} />
      </p>
      {summary.value.task !== "values" && <Bars {...report} />}
      <WhyButton model="neighbours" />
      {traits.value.hasCells && !isCompared.value && !choices.value.query && (
        <small class="vote-truth">{text.typicalRow}</small>
      )}
      {heldOut && (
        <small class="vote-truth">
          {simpleView.value
            ? simpleText.value.truthIs
            : text.heldOut({ number: whole(heldOut.number) })}{" "}
          <AnswerLabel answer={heldOut.answer} />
        </small>
      )}
    </div>
  );
}

export function Remarks({ report: { verdict } }: { report: QueryReport }) {
  const text = neighboursText.value;
  const { task, outputNames, classCounts } = summary.value;
  const { tied, distanceTie, answer } = verdict;
  const empty = classCounts.flatMap((count, index) => (count === 0 ? [className(index)] : []));
  return (
    <>
      <Unlike />
      {tied.length > 0 && (
        <Advice>
          {task === "classes"
            ? text.tiedVote({ names: listOf(tied.map(className)), winner: className(answer[0]) })
            : text.tiedBits({ names: listOf(tied.map((bit) => nameOf(outputNames[bit]))) })}
        </Advice>
      )}
      {distanceTie?.decides && (
        <Advice>
          {text.tiedDistance({ first: whole(distanceTie.first), last: whole(distanceTie.last) })}
        </Advice>
      )}
      {empty.length > 0 && <small>{text.emptyClasses({ names: listOf(empty) })}</small>}
    </>
  );
}

/** Unlike the remarks, it does not come and go with the query, so it has room of its own. */
export function Swamping() {
  const text = neighboursText.value;
  const swamping = report.value?.swamping;
  if (!swamping) return null;
  return (
    <Advice>
      {text.swamping({ name: nameOf(swamping[0]), times: significant(swamping[1].times, 2) })}
      <SettingButton change={{ scaled: true }}>{text.turnScalingOn}</SettingButton>
    </Advice>
  );
}

/** As on XOR, where the nearest examples are all of the other class. */
export function Outvoted() {
  const text = neighboursText.value;
  if (!neighbourScores.value?.outvoted || settings.value.k === 1) return null;
  return (
    <Advice>
      {text.outvoted}
      <SettingButton change={{ k: 1 }}>{text.useK({ k: 1 })}</SettingButton>
      {!isCompared.value && isAllowed("model") && (
        <button type="button" onClick={() => send({ setModel: "both" })}>
          {text.tryNetwork}
        </button>
      )}
    </Advice>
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
        <SettingButton change={{ k: reason.count }}>
          {neighboursText.value.useK({ k: reason.count })}
        </SettingButton>
      )}
    </Advice>
  );
}
