// The words of each lesson, from lessons/<id>/<language>.json.
import type { LessonWords } from "../../../pkg/ardoise.js";
import { inLanguage, type Language } from "../../i18n/language";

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

/** A teacher's lesson has its own words, in one language. */
export const wordsFor = ({ id, words }: { id: string; words?: LessonWords }) =>
  words ?? wordsOf(id);
