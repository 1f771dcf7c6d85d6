import type { Condition } from "../../../../pkg/ardoise.js";
import { editorText, lessonsText } from "../../../i18n/texts";
import { IconButton } from "../../../ui/Icon";
import { Menu, MenuItem } from "../../../ui/Menu";
import { NumberField } from "../../../ui/NumberField";
import { conditionInWords, conditionName, isShare } from "../conditions";
import { Group, type StepFields } from "./fields";

const SHARE = { scale: 100, step: 0.5, min: 0, max: 100 };
const DECIMAL = { scale: 1, step: 0.01, min: 0, max: 1e6 };
const COUNT = { scale: 1, step: 1, min: 0, max: 1e6 };

function rangeOf(kind: string) {
  if (isShare(kind)) return SHARE;
  return ["error", "rate", "decay", "penalty", "distance", "temperature"].includes(kind)
    ? DECIMAL
    : COUNT;
}

type Terms = { measure?: string; least?: number; most?: number };

function Bounds({ condition, onChange }: { condition: Condition; onChange(to: Condition): void }) {
  const [[kind, terms]] = Object.entries(condition) as [string, Terms][];
  const { scale, ...range } = rangeOf(terms.measure ?? kind);
  const field = (bound: "least" | "most", sign: string) =>
    terms[bound] !== undefined && (
      <span class="bound">
        {sign}
        <NumberField
          label={editorText.value[bound]({ name: conditionName(condition) })}
          value={Number((terms[bound] * scale).toPrecision(6))}
          {...range}
          onChange={(value) =>
            onChange({ [kind]: { ...terms, [bound]: value / scale } } as unknown as Condition)
          }
        />
        {scale > 1 && "%"}
      </span>
    );
  return (
    <>
      {field("least", "≥")}
      {field("most", "≤")}
    </>
  );
}

export function GoalFields({ step: { goal = [] }, outlook, change }: StepFields) {
  const text = editorText.value;
  const names = goal.map(conditionName);
  const offers = outlook?.goals.filter((offer) => !names.includes(conditionName(offer))) ?? [];
  const replace = (at: number, ...others: Condition[]) =>
    change({ goal: goal.flatMap((one, index) => (index === at ? others : [one])) });
  return (
    <Group title={lessonsText.value.goal}>
      {goal.map((condition, at) => (
        <div key={`${at} ${names[at]}`} class="editor-line">
          <span>
            {names[at]}
            {outlook?.unmeasured[at] && <small> {text.unmeasured}</small>}
          </span>
          {!("is" in condition) && (
            <Bounds condition={condition} onChange={(to) => replace(at, to)} />
          )}
          <IconButton
            icon="close"
            class="quiet"
            label={text.remove({ name: names[at] })}
            onClick={() => replace(at)}
          />
        </div>
      ))}
      {offers.length > 0 && (
        <Menu button={text.addGoal} dropdown>
          {(close) =>
            offers.map((offer) => (
              <MenuItem
                key={conditionName(offer)}
                name={conditionInWords(offer).words}
                onClick={() => {
                  change({ goal: [...goal, offer] });
                  close();
                }}
              />
            ))
          }
        </Menu>
      )}
    </Group>
  );
}
