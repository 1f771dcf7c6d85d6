// What "Why this answer?" is open on.
import { computed, signal } from "@preact/signals";
import type { Model } from "../../pkg/ardoise.js";
import { landscapeOpen } from "./calculation";
import { board, diagram, example, models, phase, playing, steady } from "./frame";

export interface Question {
  model: Model;
  /** A row of the examples. Without one, the question is about the query. */
  example?: number;
}

const asked = signal<Question & { board: string }>();

/** It belongs to one board, passes to a model on display, and gives its place to the landscape. */
export const question = computed((): Question | undefined => {
  if (asked.value?.board !== board.value || landscapeOpen.value) return undefined;
  const { model, example } = asked.value;
  return { model: models.value.includes(model) ? model : models.value[0], example };
});

export const isAskingWhy = computed(() => question.value !== undefined);

export function askWhy(about: Question | undefined) {
  if (about) landscapeOpen.value = false;
  asked.value = about && { ...about, board: board.peek() };
}

/** That of the last Propagate or Learn. Play goes through them too fast to follow. */
export const exampleOnDisplay = steady(() => {
  const isShown = (phase.value === "propagated" || phase.value === "learned") && !playing.value;
  return isShown ? diagram.value.rows[example.value] : undefined;
});

/** The values that are being explained, for a board to mark their spot. */
export const explainedSpot = signal<number[]>();
