// Choices about this screen rather than about the work.
import { computed, effect, signal } from "@preact/signals";

/** Storage may be blocked, in which case a preference lasts until the page closes. */
export function tryStorage<T>(use: () => T) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A signal that is kept in the browser. `read` makes a valid value of whatever was stored. */
export function remembered<T>(name: string, read: (stored: unknown) => T) {
  const key = `ardoise.${name}`;
  const value = signal(read(tryStorage(() => JSON.parse(localStorage.getItem(key) ?? "null"))));
  value.subscribe((now) => tryStorage(() => localStorage.setItem(key, JSON.stringify(now))));
  return value;
}

export type Theme = "system" | "light" | "dark";

export const theme = remembered<Theme>("theme", (stored) =>
  stored === "light" || stored === "dark" ? stored : "system",
);
export const projector = remembered("projector", (stored) => stored === true);

function mediaQuery(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

export const coarsePointer = mediaQuery("(pointer: coarse)");
export const reducedMotion = mediaQuery("(prefers-reduced-motion: reduce)");

const systemIsDark = mediaQuery("(prefers-color-scheme: dark)");
export const dark = computed(() =>
  theme.value === "system" ? systemIsDark.value : theme.value === "dark",
);

/** Where a panel goes. The stage takes the place of both data and model. */
export type Area = "data" | "model" | "results" | "stage" | "strip";

/** The area whose panel fills the window. */
export const enlarged = signal<Area>();
/** Whether the back row is reading: one panel, on a projector. */
const isFar = computed(() => projector.value && enlarged.value !== undefined);

/** How much larger text is drawn. */
export const textScale = computed(() => (isFar.value ? 2 : projector.value ? 1.18 : 1));
/** How much larger lines and marks are drawn. */
export const emphasis = computed(() => (isFar.value ? 1.7 : projector.value ? 1.35 : 1));

effect(() => {
  const { classList, dataset } = document.documentElement;
  classList.toggle("dark", dark.value);
  classList.toggle("projector", projector.value);
  classList.toggle("far", isFar.value);
  if (enlarged.value) dataset.enlarged = enlarged.value;
  else delete dataset.enlarged;
});
