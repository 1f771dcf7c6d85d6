// A copy of the whole application in one HTML file, with or without some work inside.
import { shareText } from "../../i18n/texts";
import { notify } from "../../state/notices";
import { download } from "../../ui/download";

export const isOneFile = import.meta.env.MODE === "one-file";

const WORK_ID = "work-inside";
const PACKAGE_MARK = "data-scorm";

/** Whether this is the page of a SCORM package. */
export const isPackage = document.getElementById(WORK_ID)?.hasAttribute(PACKAGE_MARK) ?? false;

export const workInside = (page = document) =>
  page.getElementById(WORK_ID)?.textContent ?? undefined;

/** A parsed page runs none of its scripts. */
export const workInPage = (html: string) =>
  html.includes(WORK_ID)
    ? workInside(new DOMParser().parseFromString(html, "text/html"))
    : undefined;

async function emptyCopy() {
  if (isOneFile) {
    // A file cannot fetch itself, but its code and styles are all in its head.
    const body = `<div id="app"></div>${document.querySelector("noscript")?.outerHTML}`;
    return `<!doctype html><html lang="en">${document.head.outerHTML}<body>${body}</body></html>`;
  }
  const response = await fetch("ardoise.html");
  const html = await response.text();
  // A network's login page, or a site's "not found", answers in HTML too.
  if (!html.includes(WORK_ID)) throw new Error(`ardoise.html is missing (${response.status})`);
  return html;
}

/** Nothing, if it could not be made. `work` is a saved document. */
export async function pageCopy(work?: string, isForPlatform = false) {
  const html = await emptyCopy().catch(() => notify(() => shareText.value.noCopy));
  if (!html) return undefined;
  // In JSON, "<" only occurs in strings, where its escape means the same and cannot close a tag.
  const json = work?.replaceAll("<", "\\u003c");
  const marks = `id="${WORK_ID}"${isForPlatform ? ` ${PACKAGE_MARK}` : ""}`;
  const inside = json ? `<script type="application/json" ${marks}>${json}</script>` : "";
  const end = html.lastIndexOf("</body>");
  return html.slice(0, end) + inside + html.slice(end);
}

/** Says whether the copy could be made. */
export async function saveCopy(name: string, work?: string) {
  const html = await pageCopy(work);
  if (html) download(name, html, "text/html");
  return html !== undefined;
}
