import { useEffect, useState } from "preact/hooks";
import type { Activity } from "../../../pkg/ardoise.js";
import { shareText } from "../../i18n/texts";
import { call, send } from "../../state/engine";
import { activity, status } from "../../state/frame";
import { Dialog } from "../../ui/Dialog";
import { Setting, Switch } from "../../ui/inputs";
import { ActivityForm } from "./ActivityForm";
import { Delivery } from "./Delivery";
import "./share.css";

/** The form's own copy of the saved draft, so that typing never waits for the engine. */
function useDraft() {
  const [draft, setDraft] = useState<Activity>();
  useEffect(() => {
    call("draftActivity").then(setDraft);
  }, []);
  function change(next: Activity) {
    setDraft(next);
    send({ setDraft: next });
  }
  return [draft, change] as const;
}

export function ShareDialog({ onClose }: { onClose(): void }) {
  const text = shareText.value;
  const [draft, setDraft] = useDraft();
  const [isDrafting, setDrafting] = useState(status.peek().draft !== undefined);
  // Or the first link on display would be one without the activity.
  if (!draft) return null;
  const drafted = isDrafting ? draft : undefined;
  function apply(next: Activity | null) {
    // The activity that is taken off may be the only copy of its text.
    send({ setDraft: draft ?? null });
    send({ setActivity: next }).then((isSet) => isSet && onClose());
  }
  return (
    <Dialog title={text.share} class={drafted ? "share drafting" : "share"} onClose={onClose}>
      <div class="share-columns">
        <section class="activity-form">
          <Setting text={activity.value ? text.editActivity : text.makeActivity}>
            <Switch label={text.activity} on={isDrafting} onChange={setDrafting} />
          </Setting>
          {drafted && <ActivityForm activity={drafted} onChange={setDraft} />}
        </section>
        <Delivery activity={drafted ?? activity.value}>
          {drafted && (
            <button type="button" onClick={() => apply(drafted)}>
              {text.tryHere}
            </button>
          )}
          {drafted && activity.value && (
            <button type="button" onClick={() => apply(null)}>
              {text.stopTrying}
            </button>
          )}
        </Delivery>
      </div>
    </Dialog>
  );
}
