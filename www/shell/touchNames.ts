// A finger never sees a tooltip, so a button without words says its name when it is touched.

/** A touch that lasts this long, in milliseconds, only asks for the name. */
const HOLD = 500;
const LINGER = 1200;
/** Minus and plus explain themselves, and are pressed many times over. */
const WORDLESS = "button[title]:not(.stepper *)";

const bubble = document.createElement("div");
bubble.className = "touch-name";
bubble.setAttribute("aria-hidden", "true");

function showAbove(button: HTMLElement) {
  bubble.textContent = button.title;
  (button.closest("dialog") ?? document.body).append(bubble);
  const { left, width, top, bottom } = button.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = bubble;
  const furthest = document.documentElement.clientWidth - offsetWidth - 4;
  bubble.style.left = `${Math.max(4, Math.min(left + (width - offsetWidth) / 2, furthest))}px`;
  bubble.style.top = `${top > offsetHeight + 8 ? top - offsetHeight - 8 : bottom + 8}px`;
}

export function nameTouchedButtons() {
  let touchedAt: number | undefined;
  let fading: number | undefined;
  addEventListener("touchstart", ({ target, timeStamp }) => {
    clearTimeout(fading);
    bubble.remove();
    const button = (target as Element).closest<HTMLElement>(WORDLESS);
    // biome-ignore lint/performance/useDomNodeTextContent: only the words that show count
    const isWordless = button?.querySelector(":scope > .icon") && !button.innerText.trim();
    touchedAt = isWordless ? timeStamp : undefined;
    if (button && touchedAt !== undefined) showAbove(button);
  });
  for (const type of ["touchend", "touchcancel"]) {
    addEventListener(type, (event) => {
      if (touchedAt === undefined) return;
      if (event.cancelable && event.timeStamp - touchedAt > HOLD) event.preventDefault();
      fading = window.setTimeout(() => bubble.remove(), LINGER);
    });
  }
}
