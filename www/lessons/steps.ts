// A step of a lesson, as the engine sees it: an activity, on a starting document.
import type { Activity, Control, LessonPlace } from "../../pkg/ardoise.js";
import type { Language } from "../i18n/language";
import type { Lesson } from "./types";

const CONTROLS: Control[] = [
  "boards",
  "model",
  "data",
  "layers",
  "weights",
  "learn",
  "play",
  "rewind",
  "rate",
  "restart",
  "settings",
  "calculation",
];

export function activityOf(lesson: Lesson, place: LessonPlace, language: Language): Activity {
  const { goal, shows = [] } = lesson.steps[place.step];
  return {
    title: lesson.title[language === "fr" ? "fr" : "en"],
    instructions: "",
    goal,
    hidden: CONTROLS.filter((control) => ![...lesson.shows, ...shows].includes(control)),
    locked: [],
    lesson: place,
  };
}

/** The step whose starting document this one works on. */
export function baseOf(lesson: Lesson, at: number): number {
  return at === 0 || lesson.steps[at].start ? at : baseOf(lesson, at - 1);
}
