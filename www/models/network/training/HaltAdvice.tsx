import { significant, whole } from "../../../i18n/numbers";
import { stallText, trainingText } from "../../../i18n/texts";
import { send } from "../../../state/engine";
import { choices, isAllowed, status, steady, training } from "../../../state/frame";
import { hasOwnAdvice } from "../../../state/lesson";
import { simpleView } from "../../../state/view";
import { Advice } from "../../../ui/Panel";

export const halt = steady(() => status.value.halt);

function Diverged({ lowerRate }: { lowerRate: number }) {
  const text = trainingText.value;
  const plain = simpleView.value ? stallText.value.plain : undefined;
  // With a lower rate, the engine also goes back to the last good weights.
  const lower = () => send({ setTraining: { ...training.value, rate: lowerRate } });
  return (
    <>
      <span>
        {plain?.causes["large-rate"] ?? text.diverged({ rate: significant(training.value.rate) })}
      </span>
      {isAllowed("rate") && (
        <button type="button" class="primary" onClick={lower}>
          {plain?.remedies["lower-rate"] ?? text.lastGood({ rate: significant(lowerRate) })}
        </button>
      )}
    </>
  );
}

/** The rule would pause Play again after one epoch, so it can be lifted here. */
function RuleMet({ rule }: { rule: "error" | "epochs" }) {
  const text = trainingText.value;
  const { stop } = choices.value;
  const playOn = async () =>
    (await send({ setStop: { ...stop, [rule]: undefined } })) && send("play");
  if (stop[rule] === undefined) return null;
  return (
    <Advice>
      <span>
        {rule === "error" ? text.reachedError : text.reachedEpochs({ epochs: whole(stop[rule]) })}
      </span>
      {isAllowed("settings") && (
        <button type="button" onClick={playOn}>
          {text.playOn}
        </button>
      )}
    </Advice>
  );
}

/** Why Play paused by itself. */
export function HaltAdvice() {
  const why = halt.value;
  if (!why) return null;
  if (why.reason === "error" || why.reason === "epochs") {
    // A lesson sets these two rules itself, and has its own words for the outcome.
    return hasOwnAdvice.value ? null : <RuleMet rule={why.reason} />;
  }
  return (
    <Advice>
      {why.reason === "diverged" ? (
        <Diverged lowerRate={why.lowerRate} />
      ) : (
        trainingText.value.bestValidation({ epoch: whole(why.epoch) })
      )}
    </Advice>
  );
}
