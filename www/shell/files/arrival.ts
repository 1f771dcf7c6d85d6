// Work that comes with the page: in the link, as the name of a lesson, or inside a copy of the page.
import { attempt } from "../../state/engine";
import { fingerprint, openDocument, reportUnopened, resumeWork } from "../../state/work";
import { openLesson } from "../lessons/course";
import { isPackage, workInside } from "./copy";

export const FRAGMENT = "#work=";
export const LESSON = "lesson";

export const isEmbedded = isPackage || new URLSearchParams(location.search).has("embed");

/** Mail wraps long lines, and sentences put punctuation after a link. */
const packedIn = (link: string) =>
  link
    .replace(/\s|%20|%0[ad]/gi, "")
    .split(FRAGMENT)[1]
    ?.match(/^[\w-]*/)?.[0];

export async function openLink(link: string) {
  const unpacked = await attempt("linkedDocument", packedIn(link) ?? "");
  if (unpacked && "value" in unpacked) await openDocument(unpacked.value);
  else if (unpacked) reportUnopened(unpacked.refusal);
}

/** Once opened, the link leaves the address, so that a reload goes on from the pupil's own work. */
async function openAddress() {
  if (!location.hash.startsWith(FRAGMENT)) return;
  await openLink(location.hash);
  if (!isEmbedded) history.replaceState(null, "", location.href.split("#")[0]);
}

/** It leaves the address in the same way. */
async function openNamedLesson(id: string) {
  await openLesson(id);
  const address = new URL(location.href);
  address.searchParams.delete(LESSON);
  if (!isEmbedded) history.replaceState(null, "", address);
}

/** Starts the engine on the work that this page brings, unless a reload finds the user's own. */
export async function arrive() {
  const inside = workInside();
  const lesson = new URLSearchParams(location.search).get(LESSON);
  // A frame or a copy brings the same work at each reload, and a page may hold several frames.
  const always = isEmbedded ? location.hash || (lesson ?? "") : inside;
  const isResumed = await resumeWork(always && fingerprint(always));
  if (!(isEmbedded && isResumed)) {
    if (location.hash.startsWith(FRAGMENT)) await openAddress();
    else if (lesson) await openNamedLesson(lesson);
    else if (inside && !isResumed) await openDocument(inside);
  }
  addEventListener("hashchange", openAddress);
}
