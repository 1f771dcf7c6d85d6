// What Escape and Ctrl+Z do in a field of text. A number field has its own draft, and the same keys.

const LINE = "input:not([type=range], [type=checkbox], [type=radio], [type=file], .number)";

/** What the focused field held when it was entered, or last confirmed. */
let settled = "";

const isLine = (target: EventTarget | null): target is HTMLInputElement =>
  target instanceof Element && target.matches(LINE);

export const isEdited = (target: EventTarget | null): target is HTMLInputElement =>
  isLine(target) && !target.readOnly && target.value !== settled;

export function undoKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent) {
  const letter = (ctrlKey || metaKey) && key.toLowerCase();
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

/** Escape gives up an edited line, before it closes anything. Paragraphs are never thrown away. */
export function giveUpOnEscape() {
  const early = { capture: true };
  const settle = ({ target }: Event) => {
    if (isLine(target) && target === document.activeElement) settled = target.value;
  };
  const giveUp = (event: KeyboardEvent) => {
    const field = event.target;
    if (event.key !== "Escape" || event.isComposing || !isEdited(field)) return;
    event.preventDefault();
    field.value = settled;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  addEventListener("focusin", settle, early);
  addEventListener("change", settle, early);
  addEventListener("keydown", giveUp, early);
}
