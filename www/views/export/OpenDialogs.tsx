// The File menu's two ways to open work that is not in a file.
import { useEffect, useRef, useState } from "preact/hooks";
import { fileText } from "../../i18n/file";
import { language } from "../../i18n/language";
import { whole } from "../../i18n/numbers";
import { shellText } from "../../i18n/shell";
import { earlierWork, openDocument } from "../../state/autosave";
import { notify } from "../../state/notices";
import { type ShelfEntry, shelfDocument } from "../../state/shelf";
import { openLink } from "../share/arrival";
import { Dialog } from "../widgets/Dialog";
import { MenuItem } from "../widgets/Menu";

export function EarlierWork({ onClose }: { onClose(): void }) {
  const text = fileText.value;
  const [entries, setEntries] = useState<ShelfEntry[]>();
  useEffect(() => void earlierWork().then(setEntries), []);
  const when = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  async function open(entry: ShelfEntry) {
    const saved = await shelfDocument(entry.id).catch(() => undefined);
    if (saved) await openDocument(saved, entry);
    else notify(() => fileText.value.unreadable);
    onClose();
  }
  return (
    <Dialog title={text.items.earlier[0]} class="file-dialog" onClose={onClose}>
      <p class="muted">{entries?.length === 0 ? text.noEarlier : text.aboutEarlier}</p>
      <div class="earlier-work">
        {entries?.map((entry) => (
          <MenuItem
            key={entry.id}
            name={entry.title || shellText.value.tabs[entry.tab]}
            hint={text.savedAt(when.format(entry.savedAt), whole(entry.step))}
            onClick={() => open(entry)}
          />
        ))}
      </div>
    </Dialog>
  );
}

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
    <Dialog title={text.items.link[0]} class="file-dialog" onClose={onClose}>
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
