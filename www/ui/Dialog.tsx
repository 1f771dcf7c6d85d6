import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shellText } from "../i18n/texts";
import { IconButton } from "./Icon";
import { Notices } from "./Notices";

interface Props {
  title: string;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** The last is on top. Nothing outside it can be seen clearly or pressed, so it shows the notices. */
export const openDialogs = signal<object[]>([]);

/** A modal window, open for as long as it is rendered. */
export function Dialog({ title, class: className, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    openDialogs.value = [...openDialogs.peek(), dialog];
    return () => {
      openDialogs.value = openDialogs.peek().filter((other) => other !== dialog);
      queueMicrotask(() => opener?.focus());
    };
  }, []);
  return (
    <dialog ref={dialog} class={`dialog ${className ?? ""}`} aria-label={title} onClose={onClose}>
      <div class="panel-head">
        <h2>{title}</h2>
        <IconButton
          icon="close"
          class="quiet push"
          label={shellText.value.close}
          onClick={onClose}
        />
      </div>
      {children}
      {openDialogs.value.at(-1) === dialog && <Notices />}
    </dialog>
  );
}
