import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Refusal, TextScene, Unit } from "../../../pkg/ardoise.js";
import { explain } from "../../i18n/refusals";
import { importText, textText } from "../../i18n/texts";
import { attempt } from "../../state/engine";
import { Dialog } from "../../ui/Dialog";
import { FileInput } from "../../ui/FileInput";
import { Icon } from "../../ui/Icon";
import { Segmented } from "../../ui/inputs";
import { offered, offerFile } from "./ownText";

function close() {
  offered.value = undefined;
}

/** Nothing is replaced until the text is accepted, and a refused one stays here to be mended. */
export function OwnTextDialog({ scene }: { scene: TextScene }) {
  const text = textText.value;
  const [field, chooser] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLInputElement>(null)];
  const [unit, setUnit] = useState<Unit>(scene.ready ? "letter" : scene.unit);
  const [refusal, setRefusal] = useState<Refusal>();
  const given = offered.value;
  useLayoutEffect(() => {
    if (field.current) field.current.value = given?.text ?? "";
    setRefusal(undefined);
  }, [given]);

  async function use() {
    const own = { text: field.current?.value ?? "", name: given?.name, unit };
    const outcome = await attempt("apply", { board: { text: { own } } }, undefined);
    if (!outcome || "refusal" in outcome) return setRefusal(outcome?.refusal);
    close();
  }

  return (
    <Dialog title={text.own.name} class="own-text" onClose={close}>
      <p class="muted">{text.own.help({ megabytes: Math.floor(scene.mostBytes / 1e6) })}</p>
      <textarea
        ref={field}
        autoFocus
        dir="auto"
        rows={12}
        wrap="off"
        spellcheck={false}
        aria-label={text.own.pasteHere}
        placeholder={text.own.pasteHere}
        onInput={() => setRefusal(undefined)}
      />
      {refusal && (
        <p class="advice" role="alert">
          {explain(refusal)}
        </p>
      )}
      <div class="row wrap">
        <button type="button" onClick={() => chooser.current?.click()}>
          <Icon name="folder" />
          {text.own.open}
        </button>
        <Segmented<Unit>
          label={text.unit.name}
          value={unit}
          options={text.units}
          onChange={setUnit}
        />
        <span class="row push">
          <button type="button" onClick={close}>
            {importText.value.cancel}
          </button>
          <button type="button" class="primary" onClick={use}>
            {text.own.use}
          </button>
        </span>
      </div>
      <FileInput
        field={chooser}
        accept=".txt,.md,.csv,text/*"
        onFiles={([file]) => offerFile(file)}
      />
    </Dialog>
  );
}
