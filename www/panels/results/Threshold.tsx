import { significant } from "../../i18n/numbers";
import { resultsText } from "../../i18n/texts";
import { choices, summary } from "../../state/frame";

/** Stands beside the network's answers while it changes them. */
export function Threshold() {
  const { task, outputNames } = summary.value;
  const { threshold } = choices.value;
  if (threshold === 0.5 || task === "values" || outputNames.length > 1) return null;
  return (
    <small class="in-force">{resultsText.value.threshold({ value: significant(threshold) })}</small>
  );
}
