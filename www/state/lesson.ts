// The step of the lesson under way, and where its goal stands.
import { computed, effect, signal } from "@preact/signals";
import type { Condition, GoalReading } from "../../pkg/ardoise.js";
import { watch } from "./engine";
import { activity, status, steady } from "./frame";

export const lessonPlace = steady(
  () => activity.value && [activity.value.lesson, activity.value.step],
);
/** The lesson's words say why Play stops, so the page does not. */
export const hasOwnAdvice = computed(() => activity.value?.advice === false);

/** One for each condition of the step's goal, from the same frame as the step. */
export const readings = signal<GoalReading[]>([]);

effect(() =>
  watch(
    "goal",
    [],
    (answer) => {
      if (answer?.length || readings.peek().length) readings.value = answer ?? [];
    },
    "closely",
  ),
);

export const goalIsMet = computed(
  () => readings.value.length > 0 && readings.value.every((reading) => reading.met),
);

const isScore = (condition: Condition) => "accuracy" in condition || "error" in condition;

let lastMet: { editRevision: number; step: number } | undefined;

/** Scores waver as training goes on. A goal that was met holds through that, and nothing else. */
export const goalHolds = computed(() => {
  const { editRevision, step } = status.value;
  if (goalIsMet.value) lastMet = { editRevision, step };
  const onlyTrainedSince = lastMet?.editRevision === editRevision && step >= lastMet.step;
  const goal = activity.value?.goal ?? [];
  return onlyTrainedSince && goal.every((one, at) => readings.value[at]?.met || isScore(one));
});
