// How much of the page shows. Both views are the same panels on the same work.
import { computed, signal } from "@preact/signals";
import { activity } from "./frame";
import { lessonPlace } from "./lesson";
import { remembered } from "./preferences";

export type View = "simple" | "full";

const asView = (name: unknown) => (name === "simple" || name === "full" ? name : undefined);

const chosen = remembered<View>("view", (stored) => asView(stored) ?? "simple");
const addressed = signal<View | undefined>(
  asView(new URLSearchParams(location.search).get("view")),
);

export const lessonWrittenFor = signal<View | undefined>(undefined);
/** The view that the open lesson or activity needs. */
const lessonView = computed(() => activity.value && (lessonWrittenFor.value ?? "full"));
/** A change of view made during a lesson, which ends with it. */
const changed = signal<View | undefined>(undefined);

export function forgetViewAfterLessons() {
  const stops = [
    lessonView.subscribe(() => {
      changed.value = undefined;
    }),
    // The next step may point at a control that the simple view leaves out.
    lessonPlace.subscribe(() => {
      if (changed.peek() === "simple") changed.value = undefined;
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

export const simpleView = computed(
  () => (changed.value ?? lessonView.value ?? addressed.value ?? chosen.value) === "simple",
);

export function chooseView(view: View) {
  if (lessonView.value) {
    changed.value = view;
    return;
  }
  chosen.value = view;
  addressed.value = undefined;
  // Or a reload would undo the choice.
  const url = new URL(location.href);
  if (!url.searchParams.has("view")) return;
  url.searchParams.delete("view");
  history.replaceState(null, "", url);
}
