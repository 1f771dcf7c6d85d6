// How the class answered each question, with no name. Free text is not projected.
import { whole } from "../../i18n/numbers";
import { classText } from "../../i18n/texts";
import { ShareBar } from "../../ui/ShareBar";
import { plainText } from "../lessons/markup";
import { Verdict } from "./ClassTable";
import { answerValue, type Cell, inWords, markingOf, steps } from "./columns";
import { keys, pupils } from "./roll";

const MOST_BARS = 8;

interface Bar {
  value: Cell["value"];
  count: number;
  isRight: boolean;
}

/** Every choice in its order, or the commonest numbers from the lowest up. */
function barsOf(at: number) {
  const [{ words, question }, key] = [steps.value[at], keys.value[at]];
  const marks = pupils.value.flatMap((pupil) => markingOf(pupil)?.steps[at] ?? []);
  const bars = new Map<number, Bar>();
  const barFor = (place: number, value: Bar["value"], isRight: boolean) =>
    bars.get(place) ?? (bars.set(place, { value, count: 0, isRight }).get(place) as Bar);
  for (const choice of question === "choice" ? (words?.choices.keys() ?? []) : []) {
    barFor(
      choice,
      answerValue({ choice }, words),
      !!key && "choice" in key && key.choice === choice,
    );
  }
  for (const { answer, right } of marks) {
    if (!answer || "text" in answer) continue;
    const place = "choice" in answer ? answer.choice : answer.number;
    barFor(place, answerValue(answer, words), right === true).count++;
  }
  const commonest = [...bars].sort((a, b) => b[1].count - a[1].count).slice(0, MOST_BARS);
  const answered = [...bars.values()].reduce((sum, { count }) => sum + count, 0);
  const shown = commonest.sort((a, b) => a[0] - b[0]).map(([, bar]) => bar);
  const others = answered - shown.reduce((sum, { count }) => sum + count, 0);
  if (others > 0) shown.push({ value: classText.value.others, count: others, isRight: false });
  return { bars: shown, answered, all: marks.length };
}

function Spread({ at, showsKey }: { at: number; showsKey: boolean }) {
  const text = classText.value;
  const { bars, answered, all } = barsOf(at);
  const key = keys.value[at];
  return (
    <section>
      <h3>
        {whole(at + 1)}. {plainText(steps.value[at].words?.predict ?? "")}
      </h3>
      <ul>
        {bars.map(({ value, count, isRight }, place) => (
          <li key={place} class={showsKey && isRight ? "right" : undefined}>
            <span>
              {showsKey && isRight && <Verdict isRight label={text.right} />} {inWords(value)}
            </span>
            <b>{whole(count)}</b>
            <ShareBar share={count / answered} />
          </li>
        ))}
      </ul>
      <small>
        {text.answered({ count: answered, all })}{" "}
        {showsKey && key && "number" in key && text.keyIs({ key: inWords(key.number) })}
      </small>
    </section>
  );
}

export const spreadSteps = () =>
  [...steps.value.entries()].flatMap(([at, { question }]) =>
    question && question !== "text" ? at : [],
  );

export const Guesses = ({ showsKey }: { showsKey: boolean }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
  <div class="roll-guesses" tabIndex={0}>
    {spreadSteps().map((at) => (
      <Spread key={at} at={at} showsKey={showsKey} />
    ))}
  </div>
);
