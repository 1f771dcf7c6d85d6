import { signal } from "@preact/signals";

/** The file being previewed. */
export const importing = signal<File | undefined>(undefined);
