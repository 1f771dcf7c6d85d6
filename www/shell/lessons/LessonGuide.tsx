import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Standing } from "../../../pkg/ardoise.js";
import { lessonsText } from "../../i18n/texts";
import { unbroken } from "../../i18n/unbroken";
import { activity } from "../../state/frame";
import { goalHolds, goalIsMet } from "../../state/lesson";
import { Icon } from "../../ui/Icon";
import { Menu, MenuItem } from "../../ui/Menu";
import { ConnectFour } from "./ConnectFour";
import {
  goToStep,
  leaveLesson,
  noteGuess,
  noteReached,
  openLesson,
  redoStep,
  renewStep,
} from "./course";
import { Goal } from "./Goal";
import { Prose } from "./Prose";
import { pointAt } from "./pointers";
import { wordsOf } from "./words";

function Phases(standing: Standing) {
  const { at, reached, answer, goal, figures, widget } = standing;
  const text = lessonsText.value;
  const words = wordsOf(standing.lesson).steps[standing.step];
  const guess: string | undefined = words.choices[standing.guess ?? -1];
  const hasSlider = widget === "connect-four";
  const [isDrawn, setDrawn] = useState(goalIsMet.peek());
  // A tick says that the goal was reached once. The explanation is about the work on screen.
  const isDone = hasSlider
    ? reached[at]
    : goalHolds.value && (widget !== "drawing" || (isDrawn && reached[at]));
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
  useLayoutEffect(() => (phase === "task" ? pointAt(standing.points) : undefined), [phase]);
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
          <Prose text={words.predict} figures={figures} />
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
          <div class={`${stage("task")} ${hasSlider ? "with-slider" : ""}`}>
            <h3>{text.task}</h3>
            <div>
              <Prose text={words.task} figures={figures} />
            </div>
            <div aria-live="off">
              {hasSlider && <ConnectFour onEnd={() => noteReached(at)} />}
              {phase === "task" && goal.length > 0 && <Goal conditions={goal} />}
              {phase === "task" && widget === "drawing" && (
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
                {standing.guess === answer
                  ? text.wellGuessed
                  : unbroken(text.answerWas({ answer: words.choices[answer] }))}
              </b>{" "}
              <Prose text={words.observe} figures={figures} />
            </div>
          </div>
        )}
      </div>
    </div>
  );
}

/** Shows the progress, and leads to any part. One mark for each would be too small to touch. */
function Parts({ at, reached }: Standing) {
  const text = lessonsText.value;
  const marks = reached.map((_, index) => (
    <i key={index} data-reached={reached[index]} aria-current={index === at} />
  ));
  return (
    <Menu
      class="quiet parts"
      label={text.partOf({ number: at + 1, all: marks.length })}
      button={[marks, <Icon key="down" name="down" />]}
    >
      {(close) =>
        reached.map((_, index) => (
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

function Onwards({ following, at, reached }: Standing) {
  const text = lessonsText.value;
  const isDone = reached[at];
  const [label, go] =
    at + 1 < reached.length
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
  const { lesson, number, at, resetKeepsWork } = props;
  return (
    <section class="panel guide" aria-label={text.lesson} data-step={`${lesson} ${at}`}>
      <div class="guide-head">
        <h2>
          <small>
            {text.lesson} {number}
          </small>{" "}
          {unbroken(wordsOf(lesson).title)}
        </h2>
        <Parts {...props} />
      </div>
      <Phases key={`${lesson} ${at}`} {...props} />
      <div class="guide-actions">
        <button
          type="button"
          class="quiet"
          title={resetKeepsWork ? text.againOnOwnHint : text.againHint}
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
