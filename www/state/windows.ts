import { signal } from "@preact/signals";

export const openWindow = signal<"lessons" | "glossary" | "share" | "class" | "hand-in">();

export const show = (name: typeof openWindow.value) => () => {
  openWindow.value = name;
};
export const close = show(undefined);
