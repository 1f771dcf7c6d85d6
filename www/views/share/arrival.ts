// Work that comes with the page: in the link, or inside a copy of the page.
import { explain } from "../../i18n/refusals";
import { shareText } from "../../i18n/share";
import { openDocument, replaceWork, resumeWork } from "../../state/autosave";
import { attempt } from "../../state/engine";
import { notify } from "../../state/notices";
import { workInside } from "./copy";

export const FRAGMENT = "#work=";

export const isEmbedded = new URLSearchParams(location.search).has("embed");

/** Mail wraps long lines, and sentences put punctuation after a link. */
const packedIn = (link: string) =>
  link
    .replace(/\s|%20|%0[ad]/gi, "")
    .split(FRAGMENT)[1]
    ?.match(/^[\w-]*/)?.[0];

export const openLink = (link: string) =>
  replaceWork(async () => {
    const unpacked = await attempt("linkedDocument", packedIn(link) ?? "");
    const opened =
      unpacked && "value" in unpacked ? await attempt("apply", { open: unpacked.value }) : unpacked;
    if (opened && "refusal" in opened) {
      notify(() => `${explain(opened.refusal)} ${shareText.value.untouched}`, true);
    }
    return opened !== undefined && "value" in opened;
  });

/** Once opened, the link leaves the address, so that a reload goes on from the pupil's own work. */
async function openAddress() {
  if (!location.hash.startsWith(FRAGMENT)) return;
  await openLink(location.hash);
  if (!isEmbedded) history.replaceState(null, "", location.href.split("#")[0]);
}

function fingerprint(text: string) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return String(hash);
}

/** Starts the engine on the work that this page brings, or else on the user's own. */
export async function arrive() {
  const inside = workInside();
  // A frame or a copy brings the same work at each reload, and a page may hold several frames.
  const always = isEmbedded ? location.hash : inside;
  const isResumed = await resumeWork(always && fingerprint(always));
  if (!(isEmbedded && isResumed)) {
    if (location.hash.startsWith(FRAGMENT)) await openAddress();
    else if (inside && !isResumed) await openDocument(inside);
  }
  addEventListener("hashchange", openAddress);
}
