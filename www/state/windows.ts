import { signal } from "@preact/signals";

export const openWindow = signal<
  "lessons" | "glossary" | "share" | "sheet" | "class" | "hand-in"
>();

export const show = (name: typeof openWindow.value) => () => {
  openWindow.value = name;
};
export const close = show(undefined);
