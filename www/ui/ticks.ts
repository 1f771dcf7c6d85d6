import { significant } from "../i18n/numbers";

/** About `count` round values from `low` to `high`: multiples of 1, 2 or 5 times a power of ten. */
export function ticks(low: number, high: number, count: number) {
  const rough = (high - low) / count;
  if (!(rough > 0 && Number.isFinite(rough))) return [];
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from(
    { length: Math.floor(high / step) - first + 1 },
    (_, at) => (first + at) * step,
  );
}

/** With all its digits, since ticks far from 0 differ only in their last. */
export const tickLabel = (tick: number) => significant(tick, 10);

/** The characters that an axis must make room for. */
export const longest = (labels: string[]) => Math.max(1, ...labels.map(({ length }) => length));
