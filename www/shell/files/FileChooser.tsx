import type { Ref } from "preact";
import { openFile } from "./files";

/** Unseen: a button clicks it. */
export const FileChooser = ({ field, onEnd }: { field: Ref<HTMLInputElement>; onEnd?(): void }) => (
  <input
    ref={field}
    type="file"
    accept=".json,.html,application/json"
    hidden
    onChange={async ({ currentTarget }) => {
      const file = currentTarget.files?.[0];
      if (!file) return;
      await openFile(file);
      // Or choosing the same file again would be no change.
      currentTarget.value = "";
      onEnd?.();
    }}
  />
);
