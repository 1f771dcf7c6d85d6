// The pieces of work that are kept in this browser.
import type { About } from "../../pkg/ardoise.js";

/** An entry from format version 1 has no subject or picture until it is first listed. */
export interface ShelfEntry
  extends Pick<About, "tab" | "step">,
    Partial<Omit<About, "tab" | "step">> {
  id: string;
  /** Also tells whether another tab has written this entry since we did. */
  savedAt: number;
  /** Given by the user. */
  name?: string;
  /** The lesson, link or file that the work started from, or else empty. Not in version 1. */
  origin?: string;
  /** Put aside when something took its place. */
  wasReplaced?: boolean;
}

/** An entry, and its document in pieces. */
export interface Shelved {
  entry: ShelfEntry;
  pieces: string[];
}

interface Stores {
  entries: IDBObjectStore;
  documents: IDBObjectStore;
}

const done = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let database: string | undefined = "ardoise";

/** Before its first use, swaps the browser's shelf for one person's. For no one, nothing is kept. */
export function reserveShelf(owner: string | undefined) {
  database = owner && `ardoise ${owner}`;
}

let connection: Promise<IDBDatabase> | undefined;
/** An open tab of version 1 holds the upgrade back, and a second request would wait behind it. */
let isBlocked = false;

const connect = () =>
  new Promise<IDBDatabase>((resolve, reject) => {
    if (!database) return reject(new Error("The shelf has no owner"));
    // The stores are those of version 1, which must be kept out: it writes over the latest entry.
    const opening = indexedDB.open(database, 2);
    opening.onupgradeneeded = () => {
      if (opening.result.objectStoreNames.length > 0) return;
      opening.result.createObjectStore("entries", { keyPath: "id" });
      opening.result.createObjectStore("documents");
    };
    opening.onblocked = opening.onerror = ({ type }) => {
      isBlocked = type === "blocked";
      reject(new Error(`The shelf did not open (${type})`));
    };
    opening.onsuccess = () => {
      isBlocked = false;
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
  });

type Use<T> = (stores: Stores) => Promise<T>;

/** All of `use` is stored, or none of it. */
const transact = <T>(mode: IDBTransactionMode, use: Use<T>) =>
  transactOnce(mode, use).catch(() => {
    // Browsers close the connections of background tabs, so a failure is worth a new one.
    if (!isBlocked) connection = undefined;
    return transactOnce(mode, use);
  });

async function transactOnce<T>(mode: IDBTransactionMode, use: Use<T>) {
  connection ??= connect();
  const transaction = (await connection).transaction(["entries", "documents"], mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [entries, documents] = ["entries", "documents"].map((name) =>
    transaction.objectStore(name),
  );
  const used = use({ entries, documents }).catch((error) => {
    transaction.abort();
    throw error;
  });
  return (await Promise.all([used, ended]))[0];
}

/** The first piece is under the bare id, where version 1 put the whole document. */
const pieceKey = (id: string, at: number) => (at ? `${id}/${String(at).padStart(3, "0")}` : id);
const pieceKeys = (id: string) => IDBKeyRange.bound(id, pieceKey(id, 999));

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Newest first. */
export const shelfEntries = () =>
  transact("readonly", async ({ entries }) =>
    (await done<ShelfEntry[]>(entries.getAll())).sort((a, b) => b.savedAt - a.savedAt),
  );

export const fromShelf = (id: string) =>
  transact("readonly", async ({ entries, documents }): Promise<Shelved | undefined> => {
    const entry = await done<ShelfEntry | undefined>(entries.get(id));
    return entry && { entry, pieces: await done<string[]>(documents.getAll(pieceKeys(id))) };
  });

/**
 * Writes the pieces that differ from `before`, which is the work as this tab last read or wrote it.
 * If the shelf holds another version, both are kept, and this one gets a new id.
 */
export const shelve = ({ entry, pieces }: Shelved, before?: Shelved) =>
  transact("readwrite", async ({ entries, documents }): Promise<Shelved> => {
    const stored = await done<ShelfEntry | undefined>(entries.get(entry.id));
    const isOurs = stored !== undefined && stored.savedAt === before?.entry.savedAt;
    const id = stored && !isOurs ? newId() : entry.id;
    const savedAt = Math.max(entry.savedAt, isOurs ? stored.savedAt + 1 : 0);
    const written = { ...stored, ...entry, id, savedAt };
    const kept = isOurs && before?.pieces.length === pieces.length ? before.pieces : [];
    if (kept.length === 0) documents.delete(pieceKeys(id));
    for (const [at, piece] of pieces.entries()) {
      if (piece !== kept[at]) documents.put(piece, pieceKey(id, at));
    }
    entries.put(written);
    return { entry: written, pieces };
  });

/** Changes what is said about a piece of work, and leaves the work and its date. */
export const amend = (id: string, change: Partial<Omit<ShelfEntry, "id" | "savedAt">>) =>
  transact("readwrite", async ({ entries }) => {
    const stored = await done<ShelfEntry | undefined>(entries.get(id));
    if (stored) entries.put({ ...stored, ...change });
  });

export const unshelve = (ids: string[]) =>
  transact("readwrite", async ({ entries, documents }) => {
    for (const id of ids) {
      entries.delete(id);
      documents.delete(pieceKeys(id));
    }
  });
