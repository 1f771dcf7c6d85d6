import type { ComponentChildren } from "preact";
import type { Control } from "../../../pkg/ardoise.js";
import { isAllowed, isHidden } from "../../state/frame";
import { pointedControl } from "../../state/selection";

/** Controls that an activity may hide or lock, and that a lesson may point at. */
export function Guard({ control, children }: { control: Control; children: ComponentChildren }) {
  if (isHidden(control)) return null;
  return (
    <fieldset
      class={pointedControl.value === control ? "guard pointed" : "guard"}
      role="none"
      data-control={control}
      disabled={!isAllowed(control)}
    >
      {children}
    </fieldset>
  );
}
