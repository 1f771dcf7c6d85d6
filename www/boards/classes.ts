import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Name, PlaneEdit } from "../../pkg/ardoise.js";
import { nameOf } from "../i18n/names";

/** Keeps the same class chosen when another is removed, or comes back. */
export function useSameClass(classes: Name[], chosen: Signal<number>) {
  const keys = classes.map((name) => JSON.stringify(name));
  const before = useRef(keys);
  useLayoutEffect(() => {
    const now = keys.indexOf(before.current[chosen.peek()]);
    if (now >= 0 && keys.length !== before.current.length) chosen.value = now;
    before.current = keys;
  });
}

/** The engine knows a ready class by its key, so only that shows it that "chats" is taken. */
export function withKeys(edit: PlaneEdit, classes: Name[]): PlaneEdit {
  if (typeof edit === "string" || !("renameClass" in edit)) return edit;
  const { class: renamed, name } = edit.renameClass;
  const twin = classes.find((other, at) => at !== renamed && nameOf(other) === name.trim());
  return typeof twin === "object" ? { renameClass: { class: renamed, name: twin.word } } : edit;
}
