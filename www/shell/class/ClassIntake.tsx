// The ways in for a class's work: chosen, dropped anywhere, or pasted.
import { useEffect, useRef, useState } from "preact/hooks";
import { classText } from "../../i18n/texts";
import { FileInput } from "../../ui/FileInput";
import { Icon } from "../../ui/Icon";
import { Menu } from "../../ui/Menu";
import { add, isEmpty } from "./roll";
import { chosenFiles, droppedFiles, linked } from "./unpack";

function onDrop(event: DragEvent) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  add(droppedFiles(event.dataTransfer));
}

function onPaste({ target, clipboardData }: ClipboardEvent) {
  if (!clipboardData || target instanceof HTMLTextAreaElement) return;
  const files = [...clipboardData.files];
  add(files.length > 0 ? chosenFiles(files) : linked(clipboardData.getData("text")));
}

function LinksForm({ onEnd }: { onEnd(): void }) {
  const text = classText.value;
  const [links, setLinks] = useState("");
  function onSubmit(event: Event) {
    event.preventDefault();
    add(linked(links));
    onEnd();
  }
  return (
    <form class="roll-links" onSubmit={onSubmit}>
      <textarea
        ref={(field) => void (links || field?.focus())}
        rows={5}
        required
        aria-label={text.links}
        placeholder={text.linksHint}
        value={links}
        onInput={({ currentTarget }) => setLinks(currentTarget.value)}
      />
      <button type="submit" class="primary">
        {text.addLinks}
      </button>
    </form>
  );
}

export function ClassIntake() {
  const text = classText.value;
  const chooser = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const listening = new AbortController();
    // Before the page's own, which would open the first file as the teacher's work.
    const options = { signal: listening.signal, capture: true };
    addEventListener("drop", onDrop, options);
    addEventListener("paste", onPaste, options);
    return () => listening.abort();
  }, []);
  return (
    <div class="row wrap roll-intake">
      <button
        type="button"
        class={isEmpty.value ? "primary" : undefined}
        onClick={() => chooser.current?.click()}
      >
        <Icon name="folder" />
        {text.addFiles}
      </button>
      <FileInput field={chooser} takes="several" onFiles={(files) => add(chosenFiles(files))} />
      <Menu button={text.pasteLinks}>{(close) => <LinksForm onEnd={close} />}</Menu>
    </div>
  );
}
