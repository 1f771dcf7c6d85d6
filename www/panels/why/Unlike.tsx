import type { FieldValue, Unlike as Finding } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { amount } from "../../i18n/numbers";
import { whyText } from "../../i18n/texts";
import { useCalmView } from "../../state/calm";
import { traits } from "../../state/frame";
import { Icon } from "../../ui/Icon";
import "./why.css";

const WARNING = "M8 2l6.5 11.5h-13zM8 6.5v3.2M8 11.6v.1";

export function valueText({ value }: FieldValue) {
  if (value === undefined) return whyText.value.missing;
  return typeof value === "number" ? amount(value) : nameOf(value);
}

function reason({ novelty, fields }: Finding) {
  const text = whyText.value.unlike;
  const [one, other] = fields.map((field) => ({
    name: nameOf(field.name),
    value: valueText(field),
  }));
  if (novelty.code === "nearly-blank") return text.blank;
  // A point or a picture is seen whole.
  if (!traits.value.hasCells) return text.far;
  switch (novelty.code) {
    case "out-of-range":
      return text.range({ ...one, low: amount(novelty.low), high: amount(novelty.high) });
    case "unseen-category":
      return text.category(one);
    case "unseen-pair":
      return text.pair({ ...one, otherName: other.name, otherValue: other.value });
    case "far":
      return text.combination;
  }
}

interface Props {
  /** Without one, it is about the query. */
  example?: number;
  /** Laid over the foot of a map or a pad, so that nothing moves under the pointer. */
  floating?: boolean;
  /** Half a drawing is unlike anything. */
  isUnfinished?: boolean;
}

/** Goes beside an answer, and says when the input is unlike anything in training. */
export function Unlike({ example, floating, isUnfinished }: Props) {
  const found = useCalmView("unlike", isUnfinished ? undefined : [example]).value;
  return (
    <div class={floating ? "unlike floating" : "unlike"} aria-live="polite">
      {found && (
        <p>
          <Icon path={WARNING} />
          <span>
            {reason(found)} {!floating && <b>{whyText.value.unlike.distrust}</b>}
          </span>
        </p>
      )}
    </div>
  );
}
