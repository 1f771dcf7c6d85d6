// Format version 1 kept the progress of each lesson beside the work, for the whole browser.
import { openWork } from "./autosave";
import { attempt } from "./engine";
import { activity } from "./frame";
import { tryStorage } from "./preferences";

const KEY = "ardoise.lessons";
const MOST_STEPS = 16;

interface OldProgress {
  guesses?: Record<number, number>;
  reached?: Record<number, boolean>;
}

function byStep<T, Gap>(values: Record<number, T> = {}, gap: Gap) {
  const steps = Math.min(Math.max(-1, ...Object.keys(values).map(Number)) + 1, MOST_STEPS);
  return Array.from({ length: steps }, (_, step) => values[step] ?? gap);
}

/** Moves it into the open work, if that was stored by version 1 in the middle of the lesson. */
export async function restoreOldProgress() {
  const set = activity.peek();
  const isOld = openWork.peek().shelved?.pieces[0].startsWith('{"format":"ardoise","version":1,');
  if (!isOld || !set) return;
  const all = tryStorage(() => JSON.parse(localStorage.getItem(KEY) ?? "{}")) ?? {};
  const { [set.lesson]: old, ...others } = all as Record<string, OldProgress | undefined>;
  if (!old) return;
  const progress = { guesses: byStep(old.guesses, null), reached: byStep(old.reached, false) };
  const { title, goal, hidden, locked, step } = set;
  const lesson = { id: set.lesson, step, ...progress };
  await attempt("apply", {
    setActivity: { title, instructions: "", goal, hidden, locked, lesson },
  });
  tryStorage(() => localStorage.setItem(KEY, JSON.stringify(others)));
}

export const forgetOldProgress = () => tryStorage(() => localStorage.removeItem(KEY));
