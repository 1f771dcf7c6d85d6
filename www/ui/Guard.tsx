import type { ComponentChildren } from "preact";
import type { Control } from "../../pkg/ardoise.js";
import { isAllowed, isHidden } from "../state/frame";

/** Controls that an activity may hide or lock. */
export function Guard({ control, children }: { control: Control; children: ComponentChildren }) {
  if (isHidden(control)) return null;
  return (
    <fieldset class="guard" role="none" data-guard={control} disabled={!isAllowed(control)}>
      {children}
    </fieldset>
  );
}
