// The ways in for a file: dropped anywhere on the page, or pasted.
import { useEffect, useState } from "preact/hooks";
import { importText } from "../../i18n/table/import";
import { isAllowed, tab } from "../../state/frame";
import { importing } from "../../state/table";
import { openFile } from "../export/files";
import { later } from "../shell/later";
import { Dialog } from "../widgets/Dialog";

const ImportDialog = later((rest) => rest.ImportDialog);

/** Saved work or a copy of the page. Some mail programs add .txt. */
const isWork = (file: File) => /\.(ardoise|json|html?)(\.txt)?$/i.test(file.name);

function importCells(cells: string) {
  importing.value = new File([cells], importText.value.pasted);
}

function onDrop(event: DragEvent) {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (isWork(file) || isAllowed("data")) importing.value = file;
}

function onPaste({ target, clipboardData }: ClipboardEvent) {
  const isTyping = target instanceof Element && target.closest("input, textarea, dialog");
  if (isTyping || tab.value !== "table" || !isAllowed("data")) return;
  // Spreadsheets also offer a picture of the cells, so their text comes first.
  const cells = clipboardData?.getData("text/plain") ?? "";
  if (/[\r\n]/.test(cells.trim())) importCells(cells);
  else importing.value = clipboardData?.files[0];
}

function onDragOver(event: DragEvent) {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

export function TableIntake() {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("dragover", onDragOver, options);
    addEventListener("drop", onDrop, options);
    addEventListener("paste", onPaste, options);
    return () => listening.abort();
  }, []);
  const file = importing.value;
  useEffect(() => {
    if (!file || !isWork(file)) return;
    importing.value = undefined;
    openFile(file);
  }, [file]);
  return file && !isWork(file) ? <ImportDialog key={file} file={file} /> : null;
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
