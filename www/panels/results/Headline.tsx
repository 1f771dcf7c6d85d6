import { amount } from "../../i18n/numbers";
import { shellText, simpleText } from "../../i18n/texts";
import { summary } from "../../state/frame";
import { ShareBar } from "../../ui/ShareBar";
import { PARTS } from "../parts";
import { figure } from "./Baseline";
import type { JudgedModel } from "./model";
import "./headline.css";

/** The one score of the simple view: on examples that were never learnt, if there are any. */
export function Headline(props: JudgedModel & { isNamed: boolean }) {
  const { model, results, InForce, Tuned, isNamed } = props;
  const text = simpleText.value;
  const at = summary.value.counts.findLastIndex((count) => count > 0);
  const result = results.value?.parts[at];
  if (!result) return null;
  const { count, correct, meanError = 0 } = result;
  const words = correct === undefined ? text.offOn : text.rightOn;
  const score = correct === undefined ? amount(meanError, 3) : figure(result);
  return (
    <div class="headline" data-part={PARTS[at]}>
      {isNamed && <h3>{shellText.value.models[model]}</h3>}
      <b style={{ "--characters": Math.max(score.length, 5) }}>{score}</b>
      <p>
        {words[at === 0 ? "seen" : "unseen"]({ count })} {InForce && <InForce />}
      </p>
      {correct !== undefined && <ShareBar share={correct / count} colour="var(--good)" />}
      {Tuned && <Tuned />}
    </div>
  );
}
