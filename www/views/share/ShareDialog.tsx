import { signal } from "@preact/signals";
import type { Activity } from "../../../pkg/ardoise.js";
import { shareText } from "../../i18n/share";
import { send } from "../../state/engine";
import { activity } from "../../state/frame";
import { Dialog } from "../widgets/Dialog";
import { Setting, Switch } from "../widgets/inputs";
import { ActivityForm } from "./ActivityForm";
import { Delivery } from "./Delivery";
import "./share.css";

const BLANK: Activity = { title: "", instructions: "", goal: [], hidden: [], locked: [] };

// The teacher's draft outlives the dialog, and locks nothing here until it is tried.
const draft = signal<Activity>();
const isDrafting = signal(false);

function setDraft(next: Activity) {
  draft.value = next;
}

function setDrafting(on: boolean) {
  const isOwn = activity.value && !activity.value.lesson;
  if (on) draft.value ??= isOwn ? activity.value : BLANK;
  isDrafting.value = on;
}

export function ShareDialog({ onClose }: { onClose(): void }) {
  const text = shareText.value;
  const drafted = isDrafting.value ? draft.value : undefined;
  const apply = (setActivity: Activity | null) => () => send({ setActivity }).then(onClose);
  return (
    <Dialog title={text.share} class={drafted ? "share drafting" : "share"} onClose={onClose}>
      <div class="share-columns">
        <section class="activity-form">
          <Setting text={activity.value ? text.editActivity : text.makeActivity}>
            <Switch label={text.activity} on={isDrafting.value} onChange={setDrafting} />
          </Setting>
          {drafted && <ActivityForm activity={drafted} onChange={setDraft} />}
        </section>
        <Delivery activity={drafted ?? activity.value}>
          {drafted && (
            <button type="button" onClick={apply(drafted)}>
              {text.tryHere}
            </button>
          )}
          {drafted && activity.value && (
            <button type="button" onClick={apply(null)}>
              {text.stopTrying}
            </button>
          )}
        </Delivery>
      </div>
    </Dialog>
  );
}
