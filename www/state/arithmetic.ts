// Wrong numbers are worse than none, so the page stops in a browser that computes wrongly.
import { attempt, engine } from "./engine";
import { status } from "./frame";

/** Milliseconds between two checks, while there is work. */
const PERIOD = 2000;

/** Stops the engine if they do not, so that nothing more is trained or saved. */
export async function knownStepsMatch() {
  const outcome = await attempt("computesRightly");
  const isWrong = outcome !== undefined && "value" in outcome && !outcome.value;
  if (isWrong) engine.stop();
  return !isWrong;
}

/** Browsers compile busy code a second time, and Safari 16 could only go wrong at that point. */
export function keepChecking(onWrong: () => void) {
  let checked = status.peek().revision;
  setInterval(async () => {
    const { revision } = status.peek();
    if (revision === checked) return;
    checked = revision;
    if (!(await knownStepsMatch())) onWrong();
  }, PERIOD);
}
