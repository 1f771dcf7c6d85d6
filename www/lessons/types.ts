import type { Command, Condition, Control, ControlId, StartCommand } from "../../pkg/ardoise.js";
import type { Place } from "../state/selection";

/**
 * `*Stars*` mark the name of a control, and `{braces}` a figure that is read from the run: see
 * views/lessons/Figure.tsx. Glossary terms are found by themselves.
 */
interface StepText {
  predict: string;
  choices: string[];
  task: string;
  observe: string;
}

export interface LessonStep extends Record<"en" | "fr", StepText> {
  /** Applied to a new playground. Without it, the step goes on with the pupil's work. */
  start?: StartCommand[];
  /** What Reset does to the pupil's work, in a step that goes on with it. */
  reset?: Command;
  /** Controls on top of the lesson's. */
  shows?: Control[];
  /** The position of the right prediction among the choices. */
  answer: number;
  points: ControlId[];
  /** What the calculation explains as the step opens. */
  selects?: Place;
  goal: Condition[];
  /** The step is done on this slider, and not in the playground. */
  connectFour?: true;
  /** Only the pupil knows when a drawing is whole, and says so. */
  drawing?: true;
}

export interface Lesson {
  /** Saved in documents, so it never changes. */
  id: string;
  title: Record<"en" | "fr", string>;
  minutes: number;
  /** Every other control is hidden. */
  shows: Control[];
  steps: LessonStep[];
}
