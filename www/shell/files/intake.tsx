// The ways in for a file: dropped anywhere on the page, or pasted.
import { useEffect } from "preact/hooks";
import { ImportDialog } from "../../boards/table/ImportDialog";
import { importCells } from "../../boards/table/PasteDialog";
import { isAllowed, tab } from "../../state/frame";
import { importing } from "../../state/table";
import { openFile } from "./files";

/** Saved work or a copy of the page. Some mail programs add .txt. */
const isWork = (file: File) => /\.(ardoise|json|html?)(\.txt)?$/i.test(file.name);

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
