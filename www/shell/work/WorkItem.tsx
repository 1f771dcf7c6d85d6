import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { moment, whole } from "../../i18n/numbers";
import { shellText, workText } from "../../i18n/texts";
import { openWork } from "../../state/autosave";
import { amend, fromShelf, newId, type ShelfEntry, shelve } from "../../state/shelf";
import { deleteWorks } from "../../state/work";
import { imageOf, putImage, useCanvas } from "../../ui/canvas";
import { IconButton } from "../../ui/Icon";
import { downloadDocument } from "../files/files";
import { Confirm } from "./Confirm";
import { nameOf } from "./name";

const LONGEST_NAME = 80;

async function duplicate(entry: ShelfEntry) {
  const shelved = await fromShelf(entry.id);
  if (!shelved) return;
  const copy = {
    id: newId(),
    savedAt: Date.now(),
    name: workText.value.copyOf({ name: nameOf(entry) }),
  };
  await shelve({ ...shelved, entry: { ...shelved.entry, ...copy, wasReplaced: false } });
}

async function saveFile(entry: ShelfEntry) {
  const shelved = await fromShelf(entry.id);
  if (shelved) downloadDocument(shelved.pieces.join(""), nameOf(entry));
}

function Portrait({ picture }: ShelfEntry) {
  const ref = useCanvas((canvas) => picture && putImage(canvas, imageOf(picture)), [picture]);
  return <canvas ref={ref} />;
}

function NameField({ name, onEnd }: { name: string; onEnd(name?: string): void }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.select(), []);
  return (
    <input
      ref={field}
      aria-label={workText.value.name}
      defaultValue={name}
      maxLength={LONGEST_NAME}
      onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && field.current?.blur()}
      onBlur={({ currentTarget: { value } }) => onEnd(value === name ? undefined : value.trim())}
    />
  );
}

interface Props {
  entry: ShelfEntry;
  onOpen(): void;
  /** Runs a change of the shelf, and lists it again. */
  change(task: Promise<unknown>): void;
}

export function WorkItem({ entry, onOpen, change }: Props) {
  const text = workText.value;
  const [doing, setDoing] = useState<"renaming" | "deleting">();
  const isOpen = entry.id === openWork.value.id;
  const facts = [moment(entry.savedAt), shellText.value.tabs[entry.tab]];
  const { done = [] } = entry;
  const count = done.filter(Boolean).length;
  if (count > 0) facts.push(text.partsDone({ count, all: done.length }));
  if (entry.step > 0) facts.push(text.step({ step: whole(entry.step) }));

  function rename(name?: string) {
    setDoing(undefined);
    if (name !== undefined) change(amend(entry.id, { name }));
  }
  function remove(isSure: boolean) {
    setDoing(undefined);
    if (isSure) change(deleteWorks([entry.id]));
  }
  return (
    <li aria-current={isOpen}>
      {doing === "renaming" ? (
        <div class="work-face">
          <Portrait {...entry} />
          <NameField name={nameOf(entry)} onEnd={rename} />
        </div>
      ) : (
        <button type="button" class="work-face" onClick={onOpen}>
          <Portrait {...entry} />
          <span>
            <span class="visually-hidden">{text.open} </span>
            <b>{nameOf(entry)}</b>
            <small>{facts.join(" · ")}</small>
            {isOpen ? <em>{text.isOpen}</em> : entry.wasReplaced && <em>{text.wasReplaced}</em>}
          </span>
        </button>
      )}
      {doing === "deleting" ? (
        <Confirm question={text.deleteThis} action={text.delete} onAnswer={remove} />
      ) : (
        <div class="work-actions">
          <IconButton icon="pencil" label={text.rename} onClick={() => setDoing("renaming")} />
          <IconButton icon="copy" label={text.duplicate} onClick={() => change(duplicate(entry))} />
          <IconButton
            icon="download"
            label={text.saveFile}
            onClick={() => change(saveFile(entry))}
          />
          <IconButton icon="bin" label={text.delete} onClick={() => setDoing("deleting")} />
        </div>
      )}
    </li>
  );
}
