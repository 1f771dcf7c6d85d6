import { useEffect } from "preact/hooks";
import { lead } from "../models/registry";
import { send } from "../state/engine";
import { enlarged } from "../state/preferences";
import { select } from "../state/selection";
import { learn, propagate, step, stepBack, togglePlay } from "../state/walk";
import { showAllPanels } from "../ui/Enlarge";
import { giveUpOnEscape, isEdited, undoKey } from "../ui/textFields";

const KEYS: Record<string, () => void> = {
  p: propagate,
  f: propagate,
  l: learn,
  s: () => step({ step: 1 }),
  e: () => step("epoch"),
  b: stepBack,
  " ": togglePlay,
  escape: () => select(undefined),
};

const TYPING = "input:not([type=range], [type=checkbox]), select";

/** Whether the focus came by keyboard, in which case Space belongs to the focused button. */
let tabbed = true;

function actionFor(event: KeyboardEvent) {
  const key = event.key.toLowerCase();
  const target = event.target as Element;
  tabbed ||= key === "tab";
  if (event.defaultPrevented || event.altKey || target.closest("dialog, textarea"))
    return undefined;
  if (key === "escape" && enlarged.value) return showAllPanels;
  const undoing = undoKey(event);
  if (undoing) return isEdited(target) ? undefined : () => send(undoing);
  if (event.ctrlKey || event.metaKey || target.closest(TYPING)) return undefined;
  // The other keys work the network, which must not change unseen.
  if (!lead.value.trains) return undefined;
  const pressesTarget =
    target.closest("button, summary, input, a") && (tabbed || target.closest(".menu"));
  return key === " " && pressesTarget ? undefined : KEYS[key];
}

export function useShortcuts() {
  useEffect(() => {
    giveUpOnEscape();
    addEventListener("pointerdown", () => {
      tabbed = false;
    });
    addEventListener("keydown", (event) => {
      const action = actionFor(event);
      if (action) event.preventDefault();
      action?.();
    });
  }, []);
}
