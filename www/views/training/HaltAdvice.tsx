import { significant, whole } from "../../i18n/numbers";
import { trainingText } from "../../i18n/training";
import { newGesture, send } from "../../state/engine";
import { status, steady, training } from "../../state/frame";
import { lessonPlace } from "../../state/lesson";
import { Advice } from "../widgets/Panel";

const halt = steady(() => status.value.halt);

/** The last finite weights are too large to be of use, so the run starts over. */
function restartAt(rate: number) {
  const gesture = newGesture();
  send({ setTraining: { ...training.value, rate } }, gesture);
  send({ restart: "same" }, gesture);
}

/** Why Play paused by itself. */
export function HaltAdvice() {
  const text = trainingText.value;
  const why = halt.value;
  // A lesson sets these two rules itself, and has its own words for the outcome.
  if (!why || (lessonPlace.value && (why.reason === "error" || why.reason === "epochs")))
    return null;
  return (
    <Advice>
      {why.reason === "error" && text.reachedError}
      {why.reason === "epochs" && text.reachedEpochs}
      {why.reason === "best-validation" && text.bestValidation(whole(why.epoch))}
      {why.reason === "diverged" && (
        <>
          <span>{text.diverged}</span>
          <button type="button" class="primary" onClick={() => restartAt(why.lowerRate)}>
            {text.restartLower(significant(why.lowerRate))}
          </button>
        </>
      )}
    </Advice>
  );
}
