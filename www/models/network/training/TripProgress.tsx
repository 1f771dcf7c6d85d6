import { computed, useSignal, useSignalEffect } from "@preact/signals";
import { whole } from "../../../i18n/numbers";
import { trainingText } from "../../../i18n/texts";
import { send } from "../../../state/engine";
import { isOnItsWay, status } from "../../../state/frame";

/** Milliseconds after which a wait is worth showing. */
const NOTICEABLE_WAIT = 250;

const goal = computed(() => status.value.targetStep ?? 0);
const progress = computed(() => status.value.progress);

function Bar() {
  const text = trainingText.value;
  const words =
    progress.value === undefined ? text.longStep : text.onItsWay({ step: whole(goal.value) });
  return (
    <div class="trip">
      <div>
        <span role="status">{words}</span>
        {progress.value === undefined ? (
          <progress aria-label={words} />
        ) : (
          <progress aria-label={words} value={progress.value} />
        )}
      </div>
      <button type="button" onClick={() => send("pause")}>
        {text.cancel}
      </button>
    </div>
  );
}

/** How far an epoch, a rewind or a very long step has come, and the way to stop it. */
export function TripProgress() {
  const isLong = useSignal(false);
  useSignalEffect(() => {
    isLong.value = false;
    if (!isOnItsWay.value) return;
    const timer = setTimeout(() => (isLong.value = true), NOTICEABLE_WAIT);
    return () => clearTimeout(timer);
  });
  return isLong.value ? <Bar /> : null;
}
