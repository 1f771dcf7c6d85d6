import { simpleText } from "../../i18n/texts";
import { narrator } from "../../models/registry";
import { activity, phase, playing } from "../../state/frame";
import { isEmbedded } from "../files/arrival";
import { openLesson } from "./course";

/** Offers the first lesson, while the line beside it has no answer to tell of. */
export function FirstLesson() {
  const isIdle = narrator.value.trains && phase.value === "ready" && !playing.value;
  if (!isIdle || activity.value || isEmbedded) return null;
  const { offer, title } = simpleText.value.firstLesson;
  return (
    <button type="button" class="first-lesson" onClick={() => openLesson("what-is-learning")}>
      <small>{offer}</small> {title}
    </button>
  );
}
