// Rings the controls that a step of a lesson asks for.
import type { ControlId } from "../../../pkg/ardoise.js";

declare module "preact" {
  interface HTMLAttributes<RefType extends EventTarget = EventTarget> {
    "data-control"?: ControlId;
  }
}

const RING =
  "outline: 3px solid var(--accent); outline-offset: var(--ring-gap, 1px); border-radius: var(--radius)";

/** Each control, and any button that opens it. Returns the way to stop. */
export function pointAt(controls: ControlId[]) {
  // Rules, so that controls drawn later, as in a menu, are found too.
  const sheet = new CSSStyleSheet();
  for (const id of controls) {
    sheet.insertRule(
      `:is([data-control=${id}], [data-opens~=${id}]):not(:focus-visible) { ${RING} }`,
    );
  }
  document.adoptedStyleSheets = [sheet];
  return () => {
    document.adoptedStyleSheets = [];
  };
}
