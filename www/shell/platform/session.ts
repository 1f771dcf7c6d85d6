// A lesson inside a SCORM package: it resumes from what the platform kept, and reports to it.
import { computed, effect } from "@preact/signals";
import type { ScormReport } from "../../../pkg/ardoise.js";
import { platformText } from "../../i18n/texts";
import { inTurn, openWork, save } from "../../state/autosave";
import { attempt, call } from "../../state/engine";
import { steady } from "../../state/frame";
import { announce, dropTopic, type Notice } from "../../state/notices";
import { reviewed } from "../../state/review";
import { fromShelf, reserveShelf } from "../../state/shelf";
import { show } from "../../state/windows";
import { fingerprint, openDocument, openShelved, resumeWork } from "../../state/work";
import { arrive } from "../files/arrival";
import { workInside } from "../files/copy";
import { current } from "../lessons/course";
import { connect, type Runtime } from "./runtime";

/** Milliseconds. Platforms hold the page while they store, so not every letter is reported. */
const [RETRY_AFTER, TYPING_PAUSE] = [20_000, 800];

const handIn: Notice["action"] = {
  label: () => platformText.value.handIn,
  run: show("hand-in"),
};

const say = (topic: keyof typeof platformText.value.notices, action?: Notice["action"]) =>
  announce({ topic, text: () => platformText.value.notices[topic], action, lasting: true });

const originOf = (handout: string) => `platform:${fingerprint(handout)}`;

/** Opens the pupil's whole work if this browser has it, and otherwise their answers and step. */
async function resume(handout: string, bookmark: string) {
  const origin = originOf(handout);
  // What else this browser has of theirs is older than the platform's record, so is not offered.
  if (!(await openDocument(handout, origin, !bookmark))) return;
  const kept = await call("scormResume", bookmark);
  const shelved = kept?.work ? await fromShelf(kept.work).catch(() => undefined) : undefined;
  if (shelved?.entry.origin === origin && (await openShelved(shelved.entry.id))) return;
  if (kept && (await openDocument(kept.document, origin, false))) say("resumed");
  else if (bookmark) say("notResumed");
}

function keepReporting(runtime: Runtime, handout: string) {
  const origin = originOf(handout);
  const counts = computed(
    () => openWork.value.origin === origin && current.value !== undefined && !reviewed.value,
  );
  let { bookmark } = runtime;
  let last: ScormReport | undefined;
  /** What the pupil has been told, so that closing a notice is the end of it until they finish. */
  let told = "";
  let retry: ReturnType<typeof setTimeout> | undefined;

  function deliver() {
    clearTimeout(retry);
    const isStored = last !== undefined && runtime.write(last.values);
    const trouble = !isStored ? "refused" : last?.isShortened ? "shortened" : undefined;
    if (!isStored) retry = setTimeout(report, RETRY_AFTER);
    if (told === `${trouble} ${last?.isFinished}`) return;
    told = `${trouble} ${last?.isFinished}`;
    for (const topic of ["refused", "shortened"]) dropTopic(topic);
    if (trouble) say(trouble, handIn);
  }

  const report = () =>
    inTurn(async () => {
      if (counts.peek()) {
        // The bookmark names the work on the shelf only if that is as recent as itself.
        const work = (await save()) ? openWork.peek().shelved?.entry.id : undefined;
        const status = runtime.read("cmi.core.lesson_status") ?? "";
        const interactions = Number(runtime.read("cmi.interactions._count")) || 0;
        const made = await attempt("scormReport", { bookmark, work, status, interactions });
        last = made && "value" in made ? made.value : undefined;
        bookmark = last?.bookmark ?? bookmark;
      } else if (!last) return;
      deliver();
    });

  const shelved = computed(() => openWork.value.shelved?.entry.id);
  const progress = steady(() => {
    const { at, reached, done, answer } = current.value ?? {};
    return [at, reached, done, answer !== undefined, shelved.value];
  });
  effect(() => void (progress.value && counts.value && report()));
  const written = steady(() => current.value?.question === "text" && current.value.answer);
  effect(() => {
    const pause = written.value ? setTimeout(report, TYPING_PAUSE) : undefined;
    return () => clearTimeout(pause);
  });
  addEventListener("focusout", ({ target }) => target instanceof HTMLTextAreaElement && report());
  addEventListener("online", report);

  const away = computed(() => (openWork.value.origin === origin ? undefined : openWork.value.id));
  const back = { label: () => platformText.value.back, run: () => resume(handout, bookmark) };
  // After the opening of that work has cleared the notices.
  effect(() => void (away.value && inTurn(async () => away.peek() && say("away", back))));
}

/** Starts the engine on a package's lesson. */
export async function arriveInPackage() {
  const [handout, runtime] = [workInside() as string, connect()];
  if (!runtime && window === parent) await arrive();
  else {
    // In a frame, a reload looks the same as the next pupil, so nothing is kept for an unknown one.
    reserveShelf(runtime?.pupil);
    await resumeWork("platform", false);
    await resume(handout, runtime?.bookmark ?? "");
  }
  if (runtime) keepReporting(runtime, handout);
  else say("absent", handIn);
}
