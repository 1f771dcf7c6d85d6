// All of My work in one file, and back.
import { explain } from "../i18n/refusals";
import { workText } from "../i18n/texts";
import { MOST_MEGABYTES, store } from "./autosave";
import { attempt } from "./engine";
import { notify } from "./notices";
import { fromShelf, newId, type ShelfEntry, shelfEntries } from "./shelf";
import { myWorkIsOpen, reportUnopened } from "./work";

const FORMAT = "ardoise-works";
const VERSION = 2;
/** Leaves room for the bytes that accents take. */
const MOST_CHARACTERS = 0.8 * MOST_MEGABYTES * 2 ** 20;

type Collected = Pick<ShelfEntry, "savedAt" | "name" | "origin"> & { document: string };

/** The text of a file that holds these works; of several, if one would be too large to open. */
export async function* collections(entries: ShelfEntry[]) {
  const file = (works: string[]) =>
    `{"format":"${FORMAT}","version":${VERSION},"works":[\n${works.join(",\n")}\n]}\n`;
  let [works, length]: [string[], number] = [[], 0];
  for (const { id } of entries) {
    const shelved = await fromShelf(id);
    if (!shelved) continue;
    const { savedAt, name, origin } = shelved.entry;
    const collected: Collected = { savedAt, name, origin, document: shelved.pieces.join("") };
    const work = JSON.stringify(collected);
    if (length > 0 && length + work.length > MOST_CHARACTERS) {
      yield file(works);
      [works, length] = [[], 0];
    }
    works.push(work);
    length += work.length;
  }
  yield file(works);
}

export const isCollection = (text: string) => text.slice(0, 80).includes(`"${FORMAT}"`);

function read(text: string): Partial<Collected>[] | undefined {
  try {
    const { version, works } = JSON.parse(text);
    if (version <= VERSION) return [...works].map((work) => ({ ...work }));
    reportUnopened({ code: "newer-document", version: Number(version) });
  } catch {
    reportUnopened({ code: "cut-document" });
  }
  return undefined;
}

/** Adds the file's works to My work, but for those that are there already. */
export async function bringCollection(text: string) {
  const works = read(text);
  if (!works) return;
  const present = await shelfEntries().catch(() => []);
  const textOf = (value: unknown) => (typeof value === "string" ? value : undefined);
  let added = 0;
  for (const work of works) {
    const [document, savedAt] = [String(work.document), new Date(Number(work.savedAt)).getTime()];
    const twin = present.find((entry) => entry.savedAt === savedAt);
    if (twin && (await fromShelf(twin.id))?.pieces.join("") === document) continue;
    const about = await attempt("aboutDocument", document);
    if (about && "refusal" in about) notify(() => explain(about.refusal), true);
    if (!about || "refusal" in about) continue;
    const said = { name: textOf(work.name), origin: textOf(work.origin) };
    const entry = { ...about.value, ...said, id: newId(), savedAt: savedAt || Date.now() };
    if (typeof (await store({ entry, pieces: [document] })) !== "string") added++;
    else notify(() => workText.value.failed, true);
  }
  notify(() => workText.value.brought({ added, all: works.length }));
  myWorkIsOpen.value = true;
}
