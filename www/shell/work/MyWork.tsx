// Every piece of work that this browser keeps.
import { useEffect, useRef, useState } from "preact/hooks";
import { workText } from "../../i18n/texts";
import { inTurn, save } from "../../state/autosave";
import { collections } from "../../state/collection";
import { attempt, send } from "../../state/engine";
import { notify } from "../../state/notices";
import { forgetOldProgress } from "../../state/oldProgress";
import { amend, fromShelf, type ShelfEntry, shelfEntries } from "../../state/shelf";
import { simpleView } from "../../state/view";
import { deleteWorks, openShelved, startAfresh } from "../../state/work";
import { Dialog } from "../../ui/Dialog";
import { FileChooser } from "../files/FileChooser";
import { downloadDocument } from "../files/files";
import { Confirm } from "./Confirm";
import { WorkItem } from "./WorkItem";

/** Gives an entry from format version 1 its picture. */
async function portray({ id }: ShelfEntry) {
  const about = await attempt("aboutDocument", (await fromShelf(id))?.pieces.join("") ?? "");
  if (about && "value" in about) await amend(id, about.value);
}

async function saveAll(entries: ShelfEntry[]) {
  for await (const file of collections(entries)) downloadDocument(file, workText.value.allFile);
}

/** Nothing until they are read, and null if they cannot be. */
function useEntries() {
  const [entries, setEntries] = useState<ShelfEntry[] | null>();
  const list = () => shelfEntries().then(setEntries, () => setEntries(null));
  useEffect(() => {
    let isShown = true;
    async function fill() {
      // The list and its files then hold the open work as it is on screen.
      await send("pause");
      await inTurn(save);
      await list();
      for (const entry of await shelfEntries()) {
        if (isShown && !entry.picture) await portray(entry).then(list);
      }
    }
    fill().catch(list);
    return () => {
      isShown = false;
    };
  }, []);
  const change = (task: Promise<unknown>) =>
    task.catch(() => notify(() => workText.value.failed)).then(list);
  return [entries, change] as const;
}

/** A frame's storage may go when the browser closes, whatever it answers. */
function useIsLasting() {
  const [isLasting, setLasting] = useState(false);
  useEffect(() => {
    if (window === parent) navigator.storage?.persisted?.().then(setLasting, () => {});
  }, []);
  return isLasting;
}

/** The simple view has no File menu, and a tablet nothing to drop a file from. */
function OpenFile({ onEnd }: { onEnd(): void }) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <div class="row">
      <button type="button" onClick={() => chooser.current?.click()}>
        {workText.value.openFile}
      </button>
      <FileChooser field={chooser} onEnd={onEnd} />
    </div>
  );
}

export function MyWork({ onClose }: { onClose(): void }) {
  const text = workText.value;
  const [entries, change] = useEntries();
  const [isDeleting, setDeleting] = useState(false);
  const isLasting = useIsLasting();
  const all = entries ?? [];
  const closeIf = (isOpen: boolean) => isOpen && onClose();

  function deleteAll(isSure: boolean) {
    setDeleting(false);
    if (isSure) change(deleteWorks(all.map(({ id }) => id)).then(forgetOldProgress));
  }
  return (
    <Dialog title={text.myWork} class="my-work" onClose={onClose}>
      {simpleView.value && <OpenFile onEnd={onClose} />}
      {entries === null && <p>{text.unlisted}</p>}
      {entries?.length === 0 && <p>{text.none}</p>}
      {all.length > 0 && (
        <>
          <ul>
            {all.map((entry) => (
              <WorkItem
                key={entry.id}
                entry={entry}
                change={change}
                onOpen={() => openShelved(entry.id).then(closeIf)}
              />
            ))}
          </ul>
          <p class="muted">{isLasting ? text.shared : text.mayBeErased}</p>
          {isDeleting ? (
            <Confirm
              question={text.deleteAllOf({ count: all.length })}
              action={text.deleteAll}
              onAnswer={deleteAll}
            />
          ) : (
            <div class="row wrap">
              <button type="button" class="primary" onClick={() => change(saveAll(all))}>
                {text.saveAll}
              </button>
              <button type="button" onClick={() => startAfresh().then(closeIf)}>
                {text.afresh}
              </button>
              <button type="button" class="quiet push" onClick={() => setDeleting(true)}>
                {text.deleteAll}
              </button>
            </div>
          )}
        </>
      )}
    </Dialog>
  );
}
