// Propagate and Learn in plain words, with the numbers of the step on display.
import { computed } from "@preact/signals";
import type { Said, Telling, Truth } from "../../../pkg/ardoise.js";
import { amount, fixed, listed, percent } from "../../i18n/numbers";
import { simpleText } from "../../i18n/texts";
import { quotedClassName } from "../../panels/AnswerLabel";
import { useCalmView } from "../../state/calm";
import { board, example, isHidden, playing, status, summary } from "../../state/frame";
import { Stressed, stressed } from "../../ui/Stressed";

const MOST_OUTPUTS = 4;
/** Decimals that may be added to show a small change. */
const EXTRA_DECIMALS = [0, 1, 2];

const isUntrained = computed(() => status.value.step === 0);

function numbers(values: number[], word: (value: number) => string) {
  const shown = values.slice(0, MOST_OUTPUTS).map(word);
  return stressed(values.length > MOST_OUTPUTS ? `${shown.join(" ; ")} …` : listed(shown));
}

function answerOf({ class: index, values }: Said, extra = 0) {
  if (index !== undefined) return stressed(quotedClassName(index));
  const isBits = summary.value.task === "bits";
  return numbers(values, (value) => (isBits ? fixed(value, 2 + extra) : amount(value, 3 + extra)));
}

const truthOf = ({ class: index, values }: Truth) =>
  index === undefined
    ? numbers(values, (value) => amount(value))
    : stressed(quotedClassName(index));

/** Both sides of a change, with the fewest decimals that tell them apart. */
function change(said: Said, after: Said, word: (said: Said, extra: number) => string) {
  const extra = EXTRA_DECIMALS.find((extra) => word(said, extra) !== word(after, extra));
  const sides = { before: word(said, extra ?? 0), after: word(after, extra ?? 0) };
  return { ...sides, hasMoved: extra !== undefined };
}

function learnt(said: Said, after: Said, truth: string) {
  const text = simpleText.value;
  if (said.confidenceInTruth === undefined) {
    const moved = { ...change(said, after, answerOf), truth };
    return moved.hasMoved ? text.answerMoved(moved) : text.answerStayed(moved);
  }
  const share = ({ confidenceInTruth = 0 }: Said, extra: number) =>
    stressed(percent(confidenceInTruth, extra));
  const moved = { ...change(said, after, share), truth };
  return moved.hasMoved ? text.confidenceMoved(moved) : text.confidenceStayed(moved);
}

function told({ said, truth, after, strayed, batch }: Telling) {
  const text = simpleText.value;
  const answer =
    said.confidence === undefined
      ? answerOf(said)
      : text.sure({ answer: answerOf(said), share: percent(said.confidence) });
  if (!truth) return text.says({ subject: text.asked[board.value], answer });
  if (after) {
    const opening = (strayed ? text.strayed : text.learnt)({ batch });
    return `${opening} ${learnt(said, after, truthOf(truth))}`;
  }
  const facts = { subject: text.subjects[board.value], answer, truth: truthOf(truth) };
  if (said.class === undefined) return text.saysNumbers(facts);
  return said.right ? text.saysRight(facts) : text.saysWrong(facts);
}

function atRest() {
  const text = simpleText.value;
  if (summary.value.counts[0] === 0) return text.noExamples;
  if (playing.value) return text.playing;
  // A lesson that hides a button says for itself what to press.
  if (isHidden("play") || isHidden("learn")) return text.soFar({ count: status.value.step });
  if (!isUntrained.value) return text.resting;
  // One example is there to be followed step by step.
  return summary.value.counts[0] === 1 ? text.untrainedAlone : text.untrained;
}

export function Story() {
  const telling = useCalmView("telling", [example.value]).value;
  return <Stressed text={telling ? told(telling) : atRest()} />;
}
