// The ways in for a file: dropped anywhere on the page, or pasted.
import { useEffect } from "preact/hooks";
import { ImportDialog, openBoard } from "../../boards/registry";
import { isAllowed } from "../../state/frame";
import { importing } from "../../state/importing";
import { openFile } from "./files";

/** Saved work or a copy of the page. Some mail programs add .txt. */
const isWork = (file: File) => /\.(ardoise|json|html?)(\.txt)?$/i.test(file.name);

function onDrop(event: DragEvent) {
  const file = event.dataTransfer?.files[0];
  if (!file || event.defaultPrevented) return;
  event.preventDefault();
  const { dataTransfer, target } = event;
  const isForBoard =
    dataTransfer && target instanceof Element && isAllowed("data") && !isWork(file);
  if (isForBoard && openBoard.value?.onDrop?.(dataTransfer, target)) return;
  if (isWork(file) || isAllowed("data")) importing.value = file;
}

function onPaste({ target, clipboardData }: ClipboardEvent) {
  const isTyping = target instanceof Element && target.closest("input, textarea, dialog");
  if (!isTyping && clipboardData && isAllowed("data")) openBoard.value?.onPaste?.(clipboardData);
}

function onDragOver(event: DragEvent) {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

export function Intake() {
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
