// Going from the table to a pupil's work, and back.
import { computed } from "@preact/signals";
import { inTurn } from "../../state/autosave";
import { dismissWhere } from "../../state/notices";
import { reviewed } from "../../state/review";
import { select } from "../../state/selection";
import { close } from "../../state/windows";
import { endReview, review } from "../../state/work";
import { sorted } from "./columns";
import type { Pupil } from "./roll";

/** In the order of the table, or -1. */
export const reviewedAt = computed(() => {
  const id = reviewed.value?.id;
  return id === undefined ? -1 : sorted.value.findIndex((pupil) => pupil.id === id);
});

/** The table comes back on this row. */
export let lastOpened: number | undefined;

/** What was said of one piece of work, or selected in it, would mislead on the next. */
function forgetLast() {
  select(undefined);
  dismissWhere((notice) => notice.topic !== "storage");
}

export async function openPupil(pupil: Pupil) {
  forgetLast();
  lastOpened = pupil.id;
  if (await review(pupil, await pupil.content.text())) close();
}

export function backToOwnWork() {
  forgetLast();
  return inTurn(endReview);
}
