// What the simple view calls the examples, and says is being learnt from them.

import { computed } from "@preact/signals";
import { planeText, simpleText } from "../i18n/texts";
import { lead } from "../models/registry";
import { isAllowed } from "../state/frame";
import { simpleView } from "../state/view";
import { Stressed } from "../ui/Stressed";

export const examplesTitle = computed(() =>
  simpleView.value ? simpleText.value.examples : planeText.value.data,
);

/** The subject of the sentence that says what is being learnt. */
export const learner = computed(() => simpleText.value.learners[lead.value.model]);

/** The part of the sentence that asks the user to change the examples. */
const INVITATION = /<i>(.*)<\/i>/;

export const Aim = ({ useAim }: { useAim(): string | undefined }) => (
  <p class="aim">
    <Stressed text={useAim()?.replace(INVITATION, isAllowed("data") ? "$1" : "") ?? ""} />
  </p>
);
