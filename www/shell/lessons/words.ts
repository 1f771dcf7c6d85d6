// The words of each lesson, from lessons/<id>/<language>.json.
import { inLanguage, type Language } from "../../i18n/language";

/** `*Stars*` mark the name of a control, and `{braces}` one of the step's figures. */
export interface StepWords {
  predict: string;
  choices: string[];
  task: string;
  observe: string;
}

export interface LessonWords {
  title: string;
  steps: Record<string, StepWords>;
}

const FILES = import.meta.glob<LessonWords>(
  ["../../../lessons/*/*.json", "!**/lesson.json", "!**/solution.json"],
  { eager: true, import: "default" },
);

export function wordsOf(lesson: string) {
  const byLanguage: Record<Language, LessonWords> = {};
  for (const [path, words] of Object.entries(FILES)) {
    const [folder, file] = path.split("/").slice(-2);
    if (folder === lesson) byLanguage[file.replace(".json", "")] = words;
  }
  return inLanguage(byLanguage);
}
