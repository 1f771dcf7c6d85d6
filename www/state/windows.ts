import { signal } from "@preact/signals";

export const openWindow = signal<"lessons" | "glossary" | "share">();

export const show = (name: typeof openWindow.value) => () => {
  openWindow.value = name;
};
export const close = show(undefined);
