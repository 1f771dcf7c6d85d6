import type { Condition } from "../../../pkg/ardoise.js";
import { lessonsText } from "../../i18n/texts";
import { hasOwnAdvice, readings } from "../../state/lesson";
import { simpleView } from "../../state/view";
import { Icon } from "../../ui/Icon";
import { conditionInWords } from "./conditions";

/** Each condition, with its live value. Those about the set-up have no value, and share a line. */
export function Goal({ conditions }: { conditions: Condition[] }) {
  const text = lessonsText.value;
  const lines = new Map<string, { met: boolean; now?: string }>();
  for (const [at, condition] of conditions.entries()) {
    const { met = false, value } = readings.value[at] ?? {};
    const { words, format } = conditionInWords(condition, simpleView.value);
    // In our lessons, the task says how to get there.
    const none = "is" in condition || hasOwnAdvice.value ? undefined : text.unmeasured;
    const now = value === undefined ? none : text.now({ value: format(value) });
    lines.set(words, { met: met && (lines.get(words)?.met ?? true), now });
  }
  const snag = readings.value.find((reading) => reading.snag)?.snag;
  return (
    <ul class="goal" aria-label={text.goal}>
      {[...lines].map(([words, { met, now }]) => (
        <li key={words} data-met={String(met)}>
          <span class="tick" role="img" aria-label={met ? text.met : text.notMet}>
            {met && <Icon name="check" />}
          </span>
          <span>
            {words} {now && <small>{now}</small>}
          </span>
        </li>
      ))}
      {snag && <li class="snag">{text.snags[snag]}</li>}
    </ul>
  );
}
