// What a built-in lesson's figures come to when it is done as asked. The tests replay each one.
import { fixed, percent } from "../../i18n/numbers";

type Solution = Record<string, { quoted?: Record<string, string> } | undefined>;

const SOLUTIONS = import.meta.glob<Solution | undefined>("../../../lessons/*/solution.json", {
  eager: true,
  import: "default",
});

/** In the reader's notation. A teacher's lesson has no solution, so its figures stay blank. */
export function quotedFigure(lesson: string, step: string, figure: string) {
  const quoted = SOLUTIONS[`../../../lessons/${lesson}/solution.json`]?.[step]?.quoted?.[figure];
  if (quoted === undefined) return "…";
  const [value, decimals] = [Number.parseFloat(quoted), quoted.match(/\.(\d+)/)?.[1].length ?? 0];
  return quoted.endsWith("%") ? percent(value / 100, decimals) : fixed(value, decimals);
}
