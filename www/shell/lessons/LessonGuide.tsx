import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { inLanguage, language } from "../../i18n/language";
import { lessonsText } from "../../i18n/texts";
import { unbroken } from "../../i18n/unbroken";
import { LESSONS } from "../../lessons";
import {
  goToStep,
  leaveLesson,
  noteGuess,
  noteReached,
  openLesson,
  redoStep,
  renewStep,
  type Standing,
} from "../../lessons/course";
import { activity } from "../../state/frame";
import { goalHolds, goalIsMet } from "../../state/lesson";
import { Icon } from "../../ui/Icon";
import { Menu, MenuItem } from "../../ui/Menu";
import { ConnectFour } from "./ConnectFour";
import { Goal } from "./Goal";
import { Prose } from "./Prose";
import { pointAt } from "./pointers";

function Phases({ at, step, guesses, reached }: Standing) {
  const text = lessonsText.value;
  const words = inLanguage({ en: step.en, fr: step.fr });
  const guess: string | undefined = words.choices[guesses[at] ?? -1];
  const [isDrawn, setDrawn] = useState(goalIsMet.peek());
  // A tick says that the goal was reached once. The explanation is about the work on screen.
  const isDone = step.connectFour
    ? reached[at]
    : goalHolds.value && (!step.drawing || (isDrawn && reached[at]));
  const phase = guess === undefined ? "predict" : isDone ? "observe" : "task";
  const body = useRef<HTMLDivElement>(null);

  function finishDrawing() {
    setDrawn(true);
    noteReached(at);
  }

  useLayoutEffect(() => {
    renewStep();
  }, [activity.value]);
  useLayoutEffect(() => {
    if (phase === "observe" && !reached[at]) noteReached(at);
  }, [phase, reached[at]]);
  useLayoutEffect(
    () => (phase === "task" ? pointAt(step.points) : undefined),
    [phase, language.value],
  );
  useLayoutEffect(() => {
    const list = body.current as HTMLElement;
    list.scrollTop = (list.querySelector(".now") as HTMLElement).offsetTop;
    // The button that led here is gone, and the focus with it.
    if (document.activeElement === document.body) list.focus({ preventScroll: true });
  }, [phase]);

  const stage = (name: typeof phase) => `phase ${name} ${name === phase ? "now" : ""}`;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div ref={body} class="guide-text" data-phase={phase} tabIndex={0}>
      <div class={stage("predict")}>
        <h3>{text.predict}</h3>
        <div>
          <Prose text={words.predict} />
        </div>
        {guess === undefined ? (
          <div class="choices">
            {words.choices.map((choice, index) => (
              <button key={index} type="button" onClick={() => noteGuess(at, index)}>
                {unbroken(choice)}
              </button>
            ))}
          </div>
        ) : (
          <small>{unbroken(`${text.guessed} ${guess}`)}</small>
        )}
      </div>
      <div class="phases" aria-live="polite">
        {phase !== "predict" && (
          <div class={`${stage("task")} ${step.connectFour ? "with-slider" : ""}`}>
            <h3>{text.task}</h3>
            <div>
              <Prose text={words.task} />
            </div>
            <div aria-live="off">
              {step.connectFour && <ConnectFour onEnd={() => noteReached(at)} />}
              {phase === "task" && step.goal.length > 0 && <Goal conditions={step.goal} />}
              {phase === "task" && step.drawing && (
                <button
                  type="button"
                  class="drawn"
                  disabled={!goalIsMet.value}
                  onClick={finishDrawing}
                >
                  {text.drawn}
                </button>
              )}
            </div>
          </div>
        )}
        {phase === "observe" && (
          <div class={stage("observe")}>
            <h3>{text.observe}</h3>
            <div>
              <b>
                {guesses[at] === step.answer
                  ? text.wellGuessed
                  : unbroken(text.answerWas({ answer: words.choices[step.answer] }))}
              </b>{" "}
              <Prose text={words.observe} />
            </div>
          </div>
        )}
      </div>
    </div>
  );
}

/** Shows the progress, and leads to any part. One mark for each would be too small to touch. */
function Parts({ lesson, at, reached }: Standing) {
  const text = lessonsText.value;
  const marks = lesson.steps.map((_, index) => (
    <i key={index} data-reached={reached[index]} aria-current={index === at} />
  ));
  return (
    <Menu
      class="quiet parts"
      label={text.partOf({ number: at + 1, all: marks.length })}
      button={[marks, <Icon key="down" name="down" />]}
    >
      {(close) =>
        lesson.steps.map((_, index) => (
          <MenuItem
            key={index}
            name={text[reached[index] ? "partDone" : "part"]({ number: index + 1 })}
            current={index === at}
            onClick={() => goToStep(index).then(close)}
          />
        ))
      }
    </Menu>
  );
}

function Onwards({ lesson, at, reached }: Standing) {
  const text = lessonsText.value;
  const isDone = reached[at];
  const following = LESSONS[LESSONS.indexOf(lesson) + 1];
  const [label, go] =
    at + 1 < lesson.steps.length
      ? [isDone ? text.next : text.skip, () => goToStep(at + 1)]
      : isDone && following
        ? [text.nextLesson, () => openLesson(following)]
        : [text.keepPlaying, leaveLesson];
  return (
    <button type="button" class={isDone ? "onwards primary" : "onwards quiet"} onClick={go}>
      {label}
      <Icon name="right" />
    </button>
  );
}

export function LessonGuide(props: Standing) {
  const text = lessonsText.value;
  const { lesson, at, step } = props;
  return (
    <section class="panel guide" aria-label={text.lesson} data-step={`${lesson.id} ${at}`}>
      <div class="guide-head">
        <h2>
          <small>
            {text.lesson} {LESSONS.indexOf(lesson) + 1}
          </small>{" "}
          {unbroken(inLanguage(lesson.title))}
        </h2>
        <Parts {...props} />
      </div>
      <Phases key={`${lesson.id} ${at}`} {...props} />
      <div class="guide-actions">
        <button
          type="button"
          class="quiet"
          title={step.reset ? text.againOnOwnHint : text.againHint}
          onClick={redoStep}
        >
          {text.again}
        </button>
        <button type="button" class="quiet" title={text.leaveHint} onClick={leaveLesson}>
          {text.leave}
        </button>
        <Onwards {...props} />
      </div>
    </section>
  );
}
