/** What systems leave in folders, and nobody means to send. */
const LITTER = /^(\.|__MACOSX$|Thumbs\.db$|desktop\.ini$)/;

/** Each file in what was dropped, however deep, with its path from there. */
export async function* filesUnder(
  entry: FileSystemEntry,
): AsyncGenerator<{ path: string; content: File }> {
  if (LITTER.test(entry.name)) return;
  if (entry.isFile) {
    const content = await new Promise<File>((...ends) =>
      (entry as FileSystemFileEntry).file(...ends),
    );
    return yield { path: entry.fullPath.slice(1), content };
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const more = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
  for (let some = await more(); some.length > 0; some = await more()) {
    for (const inner of some) yield* filesUnder(inner);
  }
}
