import { computed } from "@preact/signals";
import { simpleText } from "../../i18n/texts";
import { narrator } from "../../models/registry";
import { activity, phase, playing } from "../../state/frame";
import { isEmbedded } from "../files/arrival";
import { openLesson } from "./course";

/** While the line beside it has no answer to tell of. */
export const offersFirstLesson = computed(() => {
  const isIdle = narrator.value.trains && phase.value === "ready" && !playing.value;
  return isIdle && !activity.value && !isEmbedded;
});

export function FirstLesson() {
  const { offer, title } = simpleText.value.firstLesson;
  return (
    <button type="button" class="first-lesson" onClick={() => openLesson("what-is-learning")}>
      <small>{offer}</small> {title}
    </button>
  );
}
