import { effect } from "@preact/signals";
import { listed } from "../../i18n/numbers";
import { simpleText } from "../../i18n/texts";
import { useAnswer, watch } from "../../state/engine";
import { activity, choices, status, steady } from "../../state/frame";

/** Training changes no setting, so only these make it worth asking again. */
const edits = steady(() => [status.value.editRevision, choices.value]);

/** The settings that are in force though the simple view has no control for them. */
export function Tuned() {
  const text = simpleText.value;
  // A lesson's settings are its own business.
  const tuned = useAnswer("tuned", activity.value ? undefined : [], (args, deliver) =>
    effect(() => edits.value && watch("tuned", args, deliver, "data")),
  ).value;
  if (!tuned?.length) return null;
  const settings = listed(tuned.map((setting) => text.settings[setting]));
  return <small class="in-force tuned">{text.tuned({ settings })}</small>;
}
