import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shellText } from "../../i18n/shell";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal window, open for as long as it is rendered. */
export function Dialog({ title, class: className, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener?.focus());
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
    </dialog>
  );
}
