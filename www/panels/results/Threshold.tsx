import { computed } from "@preact/signals";
import { significant } from "../../i18n/numbers";
import { resultsText } from "../../i18n/texts";
import { choices, summary } from "../../state/frame";

/** The user's threshold, while it changes answers. */
export const movedThreshold = computed(() => {
  const { task, outputNames } = summary.value;
  const { threshold } = choices.value;
  const matters = threshold !== 0.5 && task !== "values" && outputNames.length === 1;
  return matters ? significant(threshold) : undefined;
});

export function Threshold() {
  const value = movedThreshold.value;
  if (!value) return null;
  return <small class="in-force">{resultsText.value.threshold({ value })}</small>;
}
