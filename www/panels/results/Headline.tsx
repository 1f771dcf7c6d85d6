import { amount, withPower } from "../../i18n/numbers";
import { shellText, simpleText } from "../../i18n/texts";
import { summary } from "../../state/frame";
import { ShareBar } from "../../ui/ShareBar";
import { PARTS } from "../parts";
import { figure } from "./Baseline";
import type { JudgedModel } from "./model";
import "./headline.css";

/** On fewer, a score says more about chance than about the model. */
const FEWEST_UNSEEN = 5;

/** The one score of the simple view: on examples that were never learnt, if there are enough. */
export function Headline(props: JudgedModel & { isNamed: boolean }) {
  const { model, results, InForce, Tuned, isNamed } = props;
  const text = simpleText.value;
  const { counts } = summary.value;
  const at = counts.findLastIndex((count, part) => count >= (part === 0 ? 1 : FEWEST_UNSEEN));
  const result = results.value?.parts[at];
  if (!result) return null;
  const { count, correct, meanError = 0 } = result;
  const words = correct === undefined ? text.offOn : text.rightOn;
  const score = correct === undefined ? withPower(amount(meanError, 3)) : figure(result);
  return (
    <div class="headline" data-part={PARTS[at]}>
      {isNamed && <h3>{shellText.value.models[model]}</h3>}
      <b style={{ "--characters": Math.max(score.length, 5) }}>{score}</b>
      <p>
        {words[at === 0 ? "seen" : "unseen"]({ count, held: counts[1] + counts[2] })}{" "}
        {InForce && <InForce />}
      </p>
      {correct !== undefined && <ShareBar share={correct / count} colour="var(--good)" />}
      {Tuned && <Tuned />}
    </div>
  );
}
