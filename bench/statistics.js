export function quantile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.round(share * (samples.length - 1))];
}

/** The median, and half the range of the middle half as a share of it. */
export function summarise(samples) {
  const median = quantile(samples, 0.5);
  return { median, spread: (quantile(samples, 0.75) - quantile(samples, 0.25)) / 2 / median };
}

export const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export const verdict = (target, met) => `(target ${target}: ${met ? "met" : "MISSED"})`;
