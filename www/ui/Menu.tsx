import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ControlId } from "../../pkg/ardoise.js";
import { Icon } from "./Icon";
import { markAncestors } from "./markAncestors";

const MARGIN = 8;

interface Props {
  /** What the button shows. */
  button: ComponentChildren;
  /** The accessible name, if the button's text is not enough. */
  label?: string;
  class?: string;
  control?: ControlId;
  /** The controls inside. A lesson that points at one of them rings this button too. */
  opens?: ControlId[];
  /** Adds the arrow of a list. */
  dropdown?: boolean;
  /** Drawn only while the menu is open. */
  children: (close: () => void) => ComponentChildren;
}

/** Below the button if there is room, and always inside the window. */
export function place(panel: HTMLElement, button: HTMLElement) {
  const anchor = button.getBoundingClientRect();
  const [above, below] = [anchor.top, innerHeight - anchor.bottom];
  const opensUp = below < panel.scrollHeight + 2 * MARGIN && above > below;
  panel.style.maxHeight = `${(opensUp ? above : below) - 2 * MARGIN}px`;
  const left = Math.min(
    anchor.left,
    document.documentElement.clientWidth - panel.offsetWidth - MARGIN,
  );
  const top = opensUp ? anchor.top - panel.offsetHeight - 4 : anchor.bottom + 4;
  // Older browsers place what is fixed from the corner of a size container, not of the window.
  panel.style.left = panel.style.top = "0";
  const origin = panel.getBoundingClientRect();
  panel.style.left = `${Math.max(MARGIN, left) - origin.left}px`;
  panel.style.top = `${top - origin.top}px`;
}

/** A button that opens a floating panel. Escape, or going elsewhere, closes it. */
export function Menu(props: Props) {
  const { button, label, control, opens, dropdown, children, class: className } = props;
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);

  const close = () => {
    opener.current?.focus({ preventScroll: true });
    setOpen(false);
  };

  useLayoutEffect(() => {
    const [floating, anchor] = [panel.current, opener.current];
    if (!floating || !anchor) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const follow = () => place(floating, anchor);
    const leave = ({ target }: Event) => {
      if ([floating, anchor].some((part) => part.contains(target as Node))) return;
      // A field commits when it loses the focus, which it would not if it simply vanished.
      floating.querySelector<HTMLElement>(":focus")?.blur();
      setOpen(false);
    };
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || event.defaultPrevented) return;
      event.preventDefault();
      close();
    };
    document.addEventListener("pointerdown", leave, options);
    document.addEventListener("focusin", leave, options);
    document.addEventListener("keydown", onKeyDown, options);
    addEventListener("resize", follow, options);
    addEventListener("scroll", follow, options);
    const observer = new ResizeObserver(() => setTimeout(follow));
    observer.observe(floating.firstElementChild as Element);
    const unmark = markAncestors(floating, "data-holds-menu");
    follow();
    return () => {
      unmark();
      listening.abort();
      observer.disconnect();
    };
  }, [isOpen]);

  return (
    <>
      <button
        ref={opener}
        type="button"
        class={className}
        data-control={control}
        data-opens={opens?.join(" ")}
        aria-label={label}
        title={label}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {button}
        {dropdown && <Icon name="down" />}
      </button>
      {isOpen && (
        <div ref={panel} class="menu">
          <div class="menu-content">{children(close)}</div>
        </div>
      )}
    </>
  );
}

interface ItemProps {
  name: ComponentChildren;
  hint?: string;
  current?: boolean;
  disabled?: boolean;
  onClick(): void;
}

export const MenuItem = ({ name, hint, current, disabled, onClick }: ItemProps) => (
  <button
    type="button"
    class="menu-item"
    aria-current={current}
    disabled={disabled}
    onClick={onClick}
  >
    <span>{name}</span>
    {hint && <small>{hint}</small>}
  </button>
);
