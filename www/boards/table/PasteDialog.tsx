import { useState } from "preact/hooks";
import { importText } from "../../i18n/texts";
import { importing } from "../../state/importing";
import { Dialog } from "../../ui/Dialog";

export function importCells(cells: string) {
  importing.value = new File([cells], importText.value.pasted);
}

/** For a tablet, which can only paste into a field. */
export function PasteDialog({ onClose }: { onClose(): void }) {
  const text = importText.value;
  const [cells, setCells] = useState("");
  function preview(cells: string) {
    onClose();
    importCells(cells);
  }
  return (
    <Dialog title={text.pasteTitle} class="table-paste" onClose={onClose}>
      <textarea
        autoFocus
        rows={8}
        aria-label={text.pasteHere}
        placeholder={text.pasteHere}
        onInput={(event) => setCells(event.currentTarget.value)}
        onPaste={(event) => {
          event.preventDefault();
          preview(event.clipboardData?.getData("text/plain") ?? "");
        }}
      />
      <button type="button" class="primary push" disabled={!cells} onClick={() => preview(cells)}>
        {text.next}
      </button>
    </Dialog>
  );
}
