import { sentenceFor } from "../../i18n/messages";
import { explain } from "../../i18n/refusals";
import { classText } from "../../i18n/texts";
import { chooseCopyIn } from "./CopyChoice";
import { nameOf } from "./columns";
import { type LeftOut, leftOut } from "./roll";

function reason(file: LeftOut) {
  const text = classText.value;
  if ("twin" in file) return text.duplicate({ name: nameOf(file.twin) });
  if ("blank" in file) return text.isBlank;
  const { fault } = file;
  if ("refusal" in fault) return explain(fault.refusal);
  return "zip" in fault ? sentenceFor(fault.zip, text.zipFaults) : text.faults[fault.plain];
}

export function LeftOutList() {
  const [text, files] = [classText.value, leftOut.value];
  if (files.length === 0) return null;
  return (
    <details class="left-out" open>
      <summary>{text.leftOut({ count: files.length })}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ul tabIndex={0}>
        {files.map((file, at) => (
          <li key={at}>
            <b>
              <bdi>{file.path || text.pasted}</bdi>
            </b>{" "}
            {reason(file)}{" "}
            {"blank" in file && (
              <button type="button" onClick={() => chooseCopyIn({ ...file, content: file.blank })}>
                {text.useAsCopy}
              </button>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}
