import type { Control } from "../../../../pkg/ardoise.js";
import { editorText } from "../../../i18n/texts";
import { Select } from "../../../ui/inputs";
import type { StepFields } from "./fields";

export function ControlFields({ step: { shows = [], locked = [] }, change }: StepFields) {
  const text = editorText.value;
  const names = text.controlNames satisfies Record<Control, string>;
  const controls = Object.keys(names) as Control[];
  type Access = keyof typeof text.access;
  function access(control: Control): Access {
    if (!shows.includes(control)) return "hidden";
    return locked.includes(control) ? "locked" : "free";
  }
  function set(control: Control, to: Access) {
    const after = (one: Control) => (one === control ? to : access(one));
    change({
      shows: controls.filter((one) => after(one) !== "hidden"),
      locked: controls.filter((one) => after(one) === "locked"),
    });
  }
  const count = (kind: Access) => controls.filter((one) => access(one) === kind).length;
  return (
    <details>
      <summary>
        {text.controls}{" "}
        <small>{text.controlCounts({ locked: count("locked"), hidden: count("hidden") })}</small>
      </summary>
      {controls.map((control) => (
        <div key={control} class="editor-line" data-access={access(control)}>
          <span>{names[control]}</span>
          <Select
            label={names[control]}
            value={access(control)}
            options={text.access}
            onChange={(to) => set(control, to)}
          />
        </div>
      ))}
      <small>{text.lockedSettings}</small>
    </details>
  );
}
