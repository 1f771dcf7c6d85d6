// Pictures that are chosen, dropped or pasted, alone or in a folder for each class.
import type { Photo, PhotosScene } from "../../../pkg/ardoise.js";
import { explain } from "../../i18n/refusals";
import { photosText } from "../../i18n/texts";
import { openWork } from "../../state/autosave";
import { call } from "../../state/engine";
import { board } from "../../state/frame";
import { announce, dropTopic, notify } from "../../state/notices";
import { filesUnder } from "../../ui/folders";
import { chosenClass } from "../images/tools";
import { shrink } from "./shrink";
import { editPhotos } from "./tools";

const LIMITS = { megabytes: 40, megapixels: 64 };
/** In one drop. */
const MOST_FILES = 5000;

export interface Found {
  file: File;
  /** The name of the folder that it lies in, which is its class. */
  folder?: string;
}

type Failure = "unreadable" | "huge";

/** Some systems give no type to the photos of a phone, which must still get their message. */
const isPicture = ({ name, type }: File) =>
  !name.startsWith(".") && (type.startsWith("image/") || /\.(hei[cf]|jpe?g|png|webp)$/i.test(name));

async function read(file: File, side: number): Promise<{ photo: Photo } | { failure: Failure }> {
  if (file.size > LIMITS.megabytes * 2 ** 20) return { failure: "huge" };
  // An image element knows its size before it is decoded, and is drawn the right way up.
  const image = new Image();
  const isLoaded = await new Promise<boolean>((resolve) => {
    [image.onload, image.onerror] = [() => resolve(true), () => resolve(false)];
    image.src = URL.createObjectURL(file);
  });
  const { naturalWidth: width, naturalHeight: height } = image;
  const isHuge = width * height > LIMITS.megapixels * 1e6;
  const photo = isLoaded && !isHuge && width * height > 0 && shrink(image, width, height, side);
  URL.revokeObjectURL(image.src);
  return photo ? { photo } : { failure: isHuge ? "huge" : "unreadable" };
}

function refusalOf({ set, room, most }: PhotosScene, count: number) {
  if (set !== "own") return () => explain({ code: "generated-photos" });
  if (count === 0) return () => photosText.value.noPictures;
  return count > room ? () => explain({ code: "too-many-photos", most }) : undefined;
}

async function addNow(found: Found[], index: number) {
  const [scene, work] = [await call("photosScene"), openWork.peek().id];
  if (!scene) return;
  const pictures = found.filter(({ file, folder }) => folder === undefined || isPicture(file));
  const refusal = refusalOf(scene, pictures.length);
  if (refusal) return notify(refusal);

  const byFolder = new Map<string | undefined, Photo[]>();
  const failed: Record<Failure, string[]> = { unreadable: [], huge: [] };
  const isWanted = () => board.peek() === "photos" && openWork.peek().id === work;
  for (const [done, { file, folder }] of pictures.entries()) {
    if (done % 10 === 5) {
      const text = () => photosText.value.reading({ done, count: pictures.length });
      announce({ topic: "reading", text, lasting: true });
    }
    const outcome = await read(file, scene.side);
    if ("failure" in outcome) failed[outcome.failure].push(file.name);
    else byFolder.set(folder, [...(byFolder.get(folder) ?? []), outcome.photo]);
    if (!isWanted()) break;
  }
  dropTopic("reading");
  if (!isWanted()) return notify(() => photosText.value.interrupted);

  const loose = byFolder.get(undefined);
  const folders = [...byFolder].flatMap(([name, photos]) => (name ? [{ name, photos }] : []));
  const chosen = Math.min(index, scene.classes.length - 1);
  if (loose) await editPhotos({ add: { class: chosen, photos: loose } });
  if (folders.length > 0) await editPhotos({ folders });
  for (const failure of ["unreadable", "huge"] as const) {
    const facts = { ...LIMITS, name: failed[failure][0], count: failed[failure].length };
    const text = () => photosText.value.failures[failure](facts);
    if (facts.count > 0) announce({ topic: failure, text, lasting: true });
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** One lot after another, so that each knows how much room is left. */
export function addFiles(found: Found[], index = chosenClass.peek()) {
  const path = ({ file, folder }: Found) => `${folder ?? ""}/${file.name}`;
  found.sort((one, other) => path(one).localeCompare(path(other), "en", { numeric: true }));
  queue = queue.then(() => addNow(found, index)).catch(reportError);
}

const foundAt = (file: File, path: string): Found => ({ file, folder: path.split("/").at(-2) });

export const inFolders = (files: File[]) =>
  files.map((file) => foundAt(file, file.webkitRelativePath));

/** Nothing, if there are too many. */
async function foundUnder(entries: FileSystemEntry[]) {
  const found: Found[] = [];
  for (const entry of entries) {
    for await (const { path, content } of filesUnder(entry)) {
      if (found.push(foundAt(content, path)) > MOST_FILES) return undefined;
    }
  }
  return found;
}

/** Says whether there were pictures or folders to take. */
export function takePictures({ files, items }: DataTransfer, index?: number) {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.some((entry) => entry.isDirectory)) {
    foundUnder(entries).then(
      (found) =>
        found
          ? addFiles(found, index)
          : notify(() => photosText.value.crowded({ most: MOST_FILES })),
      () => notify(() => photosText.value.closedFolder),
    );
    return true;
  }
  if (![...files].some(isPicture)) return false;
  addFiles(inFolders([...files]), index);
  return true;
}
