// A lesson as a SCORM 1.2 package: its manifest, and a copy of the page with the lesson inside.
import { strToU8, zipSync } from "fflate";
import { language } from "../../i18n/language";
import { call } from "../../state/engine";
import { download } from "../../ui/download";
import { pageCopy } from "../files/copy";
import { fileName } from "../files/files";
import { wordsFor } from "../lessons/words";

/** A built-in lesson by its id, or with none the one that is being written. */
export async function savePackage(id?: string) {
  const lesson = await call("lessonOutline", id);
  if (!lesson) return;
  const { title } = wordsFor(lesson);
  const handout = await (id ? call("lessonOpening", id, title) : call("sharedDocument", true));
  const manifest = await call("scormManifest", lesson.id, title, language.value);
  const page = handout && (await pageCopy(handout, true));
  if (!page || !manifest) return;
  const zip = zipSync({ "imsmanifest.xml": strToU8(manifest), "index.html": strToU8(page) });
  download(fileName("-scorm.zip", title), zip, "application/zip");
}
