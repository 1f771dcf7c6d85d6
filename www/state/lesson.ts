// The lesson under way, which is the document's activity, and the pupil's progress through all.
import { computed, effect, signal } from "@preact/signals";
import type { GoalReading } from "../../pkg/ardoise.js";
import { watch } from "./engine";
import { activity, steady } from "./frame";
import { remembered, tryStorage } from "./preferences";

export interface LessonProgress {
  /** The step that was open last. */
  step: number;
  /** By step: the choice that the pupil predicted, and whether the goal was reached. */
  guesses: Record<number, number>;
  reached: Record<number, boolean>;
  /** Stays when the lesson is taken again. */
  finished: boolean;
}

const record = <T>(stored: unknown) => ({ ...(stored as object) }) as Record<string, T>;

const progress = remembered("lessons", record<Partial<LessonProgress> | null>);

// Otherwise the next change here would write over what another tab has added.
addEventListener("storage", ({ key, newValue }) => {
  if (key !== "ardoise.lessons") return;
  progress.value = record(tryStorage(() => JSON.parse(newValue ?? "null")));
});

export function progressOf(id: string): LessonProgress {
  const { step, guesses, reached, finished } = progress.value[id] ?? {};
  return {
    step: Number(step) || 0,
    guesses: record(guesses),
    reached: record(reached),
    finished: finished === true,
  };
}

export function noteProgress(id: string, change: Partial<LessonProgress>) {
  progress.value = { ...progress.value, [id]: { ...progressOf(id), ...change } };
}

export const hasProgress = computed(() => Object.keys(progress.value).length > 0);

export function forgetProgress() {
  progress.value = {};
}

export const lessonPlace = steady(() => activity.value?.lesson);

/** One for each condition of the activity's goal, from the same frame as the activity. */
export const readings = signal<GoalReading[]>([]);

effect(() =>
  watch("goal", [], (answer) => {
    if (answer?.length || readings.peek().length) readings.value = answer ?? [];
  }),
);

export const goalIsMet = computed(
  () => readings.value.length > 0 && readings.value.every((reading) => reading.met),
);
