import type { ComponentChildren } from "preact";
import type { Activity, Condition, Control, Part } from "../../../pkg/ardoise.js";
import { shareText, shellText } from "../../i18n/texts";
import { useView } from "../../state/engine";
import { Select } from "../../ui/inputs";
import { NumberField } from "../../ui/NumberField";

const LONGEST = { title: 120, instructions: 4000 };

interface Props {
  activity: Activity;
  onChange(activity: Activity): void;
}

/** The value that each kind of goal holds. */
type Goals = {
  [K in "accuracy" | "error" | "hiddenNeurons"]: Extract<Condition, Record<K, unknown>>[K];
};

function GoalFields({ activity, onChange }: Props) {
  const text = shareText.value;
  const goals: Partial<Goals> = Object.assign({}, ...activity.goal);
  const offered = useView("offeredGoals", []).value ?? [];
  const offers = <K extends keyof Goals>(kind: K) =>
    offered.flatMap((condition) => (condition as Partial<Goals>)[kind] ?? []) as Goals[K][];

  function set<K extends keyof Goals>(kind: K, value: Goals[K] | undefined) {
    const others = activity.goal.filter((condition) => !Object.hasOwn(Object(condition), kind));
    const added = value ? [{ [kind]: value } as unknown as Condition] : [];
    onChange({ ...activity, goal: [...others, ...added] });
  }

  const line = <K extends keyof Goals>(
    kind: K,
    fields: (goal: Goals[K], change: (change: Partial<Goals[K]>) => void) => ComponentChildren,
  ) => {
    const usual = offers(kind).at(-1);
    if (!usual) return null;
    const goal: Goals[K] = goals[kind] ?? usual;
    return (
      <div class="goal-line">
        <label>
          <input
            type="checkbox"
            checked={kind in goals}
            onChange={({ currentTarget }) => set(kind, currentTarget.checked ? usual : undefined)}
          />
          {text.goals[kind]}
        </label>
        <fieldset class="row" disabled={!(kind in goals)}>
          {fields(goal, (change) => set(kind, Object.assign({}, goal, change)))}
        </fieldset>
      </div>
    );
  };

  const partField = (
    kind: "accuracy" | "error",
    value: Part,
    change: (to: { part: Part }) => void,
  ) => (
    <Select
      label={text.measuredOn({ goal: text.goals[kind] })}
      value={value}
      options={Object.fromEntries(
        offers(kind).map(({ part }) => [part, shellText.value.parts[part]]),
      )}
      onChange={(part) => change({ part })}
    />
  );

  return (
    <>
      {line("accuracy", (goal, change) => (
        <>
          <NumberField
            label={text.goals.accuracy}
            value={Math.round(goal.least * 100)}
            step={1}
            min={1}
            max={100}
            onChange={(percent) => change({ least: percent / 100 })}
          />
          %{partField("accuracy", goal.part, change)}
        </>
      ))}
      {line("error", (goal, change) => (
        <>
          <NumberField
            label={text.goals.error}
            value={goal.most}
            step={0.01}
            min={0}
            max={1e6}
            onChange={(most) => change({ most })}
          />
          {partField("error", goal.part, change)}
        </>
      ))}
      {line("hiddenNeurons", (goal, change) => (
        <NumberField
          label={text.goals.hiddenNeurons}
          value={goal.most}
          step={1}
          min={0}
          max={1000}
          onChange={(most) => change({ most })}
        />
      ))}
    </>
  );
}

function ControlFields({ activity, onChange }: Props) {
  const text = shareText.value;
  const access = (control: Control) =>
    (["hidden", "locked"] as const).find((list) => activity[list].includes(control)) ?? "free";
  function set(control: Control, to: keyof typeof text.access) {
    const list = (name: "hidden" | "locked") =>
      activity[name].filter((other) => other !== control).concat(name === to ? [control] : []);
    onChange({ ...activity, hidden: list("hidden"), locked: list("locked") });
  }
  return (
    <div class="control-fields">
      {(
        Object.entries(text.controlNames satisfies Record<Control, string>) as [Control, string][]
      ).map(([control, name]) => (
        <div key={control} data-access={access(control)}>
          <span>{name}</span>
          <Select
            label={name}
            value={access(control)}
            options={text.access}
            onChange={(to) => set(control, to)}
          />
        </div>
      ))}
    </div>
  );
}

export function ActivityForm({ activity, onChange }: Props) {
  const text = shareText.value;
  const field = (name: keyof typeof LONGEST) => ({
    "aria-label": text[name],
    placeholder: text[name],
    value: activity[name],
    maxLength: LONGEST[name],
    onInput: (event: { currentTarget: { value: string } }) =>
      onChange({ ...activity, [name]: event.currentTarget.value }),
  });
  return (
    <>
      <input {...field("title")} />
      <textarea rows={3} {...field("instructions")} />
      <h3>{text.goal}</h3>
      <GoalFields activity={activity} onChange={onChange} />
      <h3>{text.controls}</h3>
      <ControlFields activity={activity} onChange={onChange} />
      <small>{text.lockedSettings}</small>
    </>
  );
}
