// What this tab notes, so that a reload finds its work again. A new visit finds nothing.
import { tryStorage } from "./preferences";

/** `opened` is a document that has not been touched, and so is not on the shelf. */
type Note = "work" | "opened" | "origin" | "tab";

/** Tells apart the pages and frames that share a tab. */
let place = "";

export const recall = (note: Note) =>
  tryStorage(() => sessionStorage.getItem(`ardoise.${note}${place}`)) ?? undefined;

/** Says whether there was room for it. */
export const note = (name: Note, value: string | undefined) =>
  tryStorage(() => {
    sessionStorage.removeItem(`ardoise.${name}${place}`);
    if (value !== undefined) sessionStorage.setItem(`ardoise.${name}${place}`, value);
    return true;
  }) ?? false;

/** Whether this load goes on from an earlier one. Typing the address again is a new visit. */
export function isReturn(where: string) {
  place = where;
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // A frame is loaded anew when the page around it is reloaded.
  return (window !== parent || load?.type !== "navigate") && recall("work") !== undefined;
}
