import { useEffect, useRef } from "preact/hooks";
import { fileText } from "../../i18n/texts";
import { Dialog } from "../../ui/Dialog";
import { openLink } from "./arrival";

export function PasteLink({ onClose }: { onClose(): void }) {
  const text = fileText.value;
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  function onSubmit(event: Event) {
    event.preventDefault();
    openLink(field.current?.value ?? "");
    onClose();
  }
  return (
    <Dialog title={text.items.link.name} class="file-dialog" onClose={onClose}>
      <p class="muted">{text.aboutLink}</p>
      <form class="row" onSubmit={onSubmit}>
        <input ref={field} aria-label={text.link} required autocomplete="off" />
        <button type="submit" class="primary">
          {text.open}
        </button>
      </form>
    </Dialog>
  );
}
