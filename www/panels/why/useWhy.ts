// The worker explains an answer a slice at a time, so that a slow model never holds up a click.
import { useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Why, WhyRequest } from "../../../pkg/ardoise.js";
import { useCalmView } from "../../state/calm";
import { call } from "../../state/engine";
import { isTraining, status } from "../../state/frame";
import type { Question } from "../../state/why";

const isWorking = (why: Why) => "unexplained" in why && why.unexplained === "working";
const goesOn = (why: Why) => ("explained" in why ? !why.explained.finished : isWorking(why));

/** The last reasons stay, as `isStale`, until the next are worth showing. */
export function useWhy(question: Question) {
  const request = useRef<WhyRequest>(question);
  request.current = { ...question, pace: isTraining.value ? "playing" : "slice" };
  const firstSlice = useCalmView("why", [request.current]);
  const shown = useSignal<{ why: Why; isStale: boolean; data: number } | undefined>(undefined);

  function show(why: Why) {
    const [last, data] = [shown.peek(), status.peek().dataRevision];
    const isStale = isWorking(why) && last?.data === data;
    shown.value = { why: isStale ? last.why : why, isStale, data };
  }

  useSignalEffect(() => {
    let isOvertaken = false;
    async function follow(why: Why | undefined) {
      if (!why || isOvertaken) return;
      show(why);
      // Play asks again by itself, and leaves time to train in between.
      if (goesOn(why) && !isTraining.peek()) follow(await call("why", request.current));
    }
    follow(firstSlice.value);
    return () => {
      isOvertaken = true;
    };
  });
  return shown.value;
}
