// The folders of lessons/, for the tests that replay them.
import { readdirSync, readFileSync } from "node:fs";

const ROOT = new URL("../lessons/", import.meta.url);

const read = (id, file) => JSON.parse(readFileSync(new URL(`${id}/${file}`, ROOT), "utf8"));

/** Each lesson.json, with the `words` of each language and its steps' solutions. */
export const LESSONS = readdirSync(ROOT, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name: id }) => {
    const files = readdirSync(new URL(id, ROOT)).filter((file) => file.endsWith(".json"));
    const { lesson, solution, ...words } = Object.fromEntries(
      files.map((file) => [file.replace(".json", ""), read(id, file)]),
    );
    const steps = lesson.steps.map((step) => ({
      change: [],
      train: [],
      points: [],
      figures: [],
      ...step,
      ...solution[step.id],
    }));
    return { ...lesson, steps, words };
  });

export const lessonOf = (id) => LESSONS.find((lesson) => lesson.id === id);
