/**
 * When the keyboard's control goes or is disabled, as a bin or Undo may be, the focus moves to the
 * nearest group around it. Moving it to another control would let a second Enter press that one.
 */
export function keepFocus() {
  let control: Element | undefined;
  let groups: HTMLElement[] = [];
  const isLost = () => control && (!control.isConnected || control.matches(":disabled"));

  function recover() {
    const { activeElement, body } = document;
    if (!isLost() || (activeElement !== body && activeElement !== control)) return;
    for (const group of groups.filter((element) => element.isConnected)) {
      if (!group.hasAttribute("tabindex")) {
        group.tabIndex = -1;
        group.addEventListener("blur", () => group.removeAttribute("tabindex"), { once: true });
      }
      group.focus({ preventScroll: true });
      if (document.activeElement === group) return;
    }
  }

  function watch(event: Event) {
    const path = event.composedPath().filter((element) => element instanceof HTMLElement);
    [control, ...groups] = path.filter((element) => element.matches(".app *"));
  }

  // A moment later, since the focus may be on its way elsewhere.
  const changes = new MutationObserver(() => isLost() && setTimeout(recover));
  addEventListener("focusin", watch);
  addEventListener("keydown", () =>
    changes.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["disabled"],
    }),
  );
  addEventListener("pointerdown", () => changes.disconnect(), { capture: true });
}
