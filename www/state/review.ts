import { signal } from "@preact/signals";

/** Whose work is on screen in place of the user's own. Nothing is saved meanwhile. */
export const reviewed = signal<{ id: number }>();
