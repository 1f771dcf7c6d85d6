import { signal } from "@preact/signals";

export const openWindow = signal<"lessons" | "glossary">();
