// The documents kept in this browser: the current work, and what came before it.
import type { Tab } from "../../pkg/ardoise.js";

export interface ShelfEntry {
  id: string;
  /** Also tells whether another tab has written this entry since we did. */
  savedAt: number;
  tab: Tab;
  step: number;
  title?: string;
}

const done = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let database: Promise<IDBDatabase> | undefined;

async function stores(mode: IDBTransactionMode) {
  if (!database) {
    const opening = indexedDB.open("ardoise", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("entries", { keyPath: "id" });
      opening.result.createObjectStore("documents");
    };
    database = done(opening);
  }
  const transaction = (await database).transaction(["entries", "documents"], mode);
  const [entries, documents] = ["entries", "documents"].map((name) =>
    transaction.objectStore(name),
  );
  return { transaction, entries, documents };
}

/** Newest first. */
export async function shelfEntries() {
  const all = await done<ShelfEntry[]>((await stores("readonly")).entries.getAll());
  return all.sort((a, b) => b.savedAt - a.savedAt);
}

export const shelfDocument = async (id: string) =>
  done<string | undefined>((await stores("readonly")).documents.get(id));

/** Writes over `previous`, unless another tab has changed it: then both versions are kept. */
export async function shelve(
  text: string,
  about: Omit<ShelfEntry, "id" | "savedAt">,
  previous: ShelfEntry | undefined,
) {
  const { transaction, entries, documents } = await stores("readwrite");
  const stored = previous && (await done<ShelfEntry | undefined>(entries.get(previous.id)));
  const forked = stored !== undefined && stored.savedAt !== previous?.savedAt;
  const id =
    previous && !forked ? previous.id : crypto.getRandomValues(new Uint32Array(2)).join("-");
  const entry = { ...about, id, savedAt: Math.max(Date.now(), (stored?.savedAt ?? 0) + 1) };
  entries.put(entry);
  documents.put(text, id);
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return { entry, forked };
}
