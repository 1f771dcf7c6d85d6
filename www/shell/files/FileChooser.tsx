import type { Ref } from "preact";
import { FileInput } from "../../ui/FileInput";
import { openFile } from "./files";

/** Opens saved work. */
export const FileChooser = ({ field, onEnd }: { field: Ref<HTMLInputElement>; onEnd?(): void }) => (
  <FileInput
    field={field}
    accept=".json,.html,application/json"
    onFiles={([file]) => openFile(file).then(() => onEnd?.())}
  />
);
