import type { Ref } from "preact";

interface Props {
  /** For the button that clicks it. */
  field: Ref<HTMLInputElement>;
  accept?: string;
  /** More than one file, or all that are in a folder. */
  takes?: "several" | "folder";
  onFiles(files: File[]): void;
}

/** The browser's file chooser, unseen. */
export const FileInput = ({ field, accept, takes, onFiles }: Props) => (
  <input
    ref={field}
    type="file"
    hidden
    accept={accept}
    multiple={takes === "several"}
    {...(takes === "folder" && { webkitdirectory: true })}
    onChange={({ currentTarget }) => {
      const files = [...(currentTarget.files ?? [])];
      // Or choosing the same files again would be no change.
      currentTarget.value = "";
      if (files.length > 0) onFiles(files);
    }}
  />
);
