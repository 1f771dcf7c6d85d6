// The text of a step, which unfolds as the pupil predicts, does, answers and observes.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { lessonsText } from "../../i18n/texts";
import { unbroken } from "../../i18n/unbroken";
import { goalHolds, goalIsMet } from "../../state/lesson";
import { Icon } from "../../ui/Icon";
import { Answering, answerInWords, type StepProps, Verdict } from "./Answering";
import { ConnectFour } from "./ConnectFour";
import { goToStep, noteReached } from "./course";
import { Goal } from "./Goal";
import { Prose } from "./Prose";
import { pointAt } from "./pointers";
import "./phases.css";

type Phase = "predict" | "task" | "ask" | "observe";

function useProgress({ at, reached, goal, widget, question, asksAfter, answer, text }: StepProps) {
  const isPrediction = question !== undefined && !asksAfter;
  const hasGoal = goal.length > 0 || widget !== undefined;
  // Some tasks and answers end only when the pupil says so.
  const [isFinished, setFinished] = useState(hasGoal ? goalIsMet.peek() : reached[at]);
  const [isWritten, setWritten] = useState(answer !== undefined);
  const confirmsText = question === "text" && !isWritten && (isPrediction || text.observe !== "");
  const isAnswered = question === undefined || (answer !== undefined && !confirmsText);

  function isTaskOver() {
    if (!hasGoal) return !isPrediction || isFinished;
    // A tick says that the goal was reached once. An explanation is about the work on screen,
    // but a question stays while the pupil looks for its answer.
    if (reached[at] && (goal.length === 0 || (question && asksAfter))) return true;
    return goalHolds.value && (widget !== "drawing" || (isFinished && reached[at]));
  }
  let phase: Phase = isAnswered ? "observe" : "ask";
  if (isPrediction && !isAnswered) phase = "predict";
  else if (!isTaskOver()) phase = "task";

  const isPastGoal = hasGoal && (phase === "ask" || phase === "observe");
  useLayoutEffect(() => {
    if (isPastGoal && !reached[at]) noteReached(at);
  }, [isPastGoal, reached[at], goalIsMet.value]);
  function finish() {
    setFinished(true);
    noteReached(at);
  }
  const endText = confirmsText ? () => setWritten(true) : undefined;
  return { phase, isPrediction, hasGoal, finish, endText };
}

type Props = StepProps & ReturnType<typeof useProgress>;

/** What ends the task, besides the playground. */
function Ending({ at, widget, phase, hasGoal, finish }: Props) {
  const text = lessonsText.value;
  if (widget === "connect-four") return <ConnectFour onEnd={() => noteReached(at)} />;
  if (phase !== "task" || (hasGoal && !widget)) return null;
  return (
    <button type="button" class="drawn" disabled={hasGoal && !goalIsMet.value} onClick={finish}>
      {hasGoal ? text.drawn : text.taskDone}
    </button>
  );
}

function Question(props: Props) {
  const { question, answer, asksAfter, text, figures, endText, phase } = props;
  const isOpen = phase === "predict" || phase === "ask" || (question === "text" && asksAfter);
  const given = lessonsText.value[asksAfter ? "answered" : "guessed"];
  return (
    <>
      <div>
        <Prose text={text.predict} figures={figures} />
      </div>
      {isOpen || !answer ? (
        <Answering {...props} onEnd={endText} />
      ) : (
        <small>{unbroken(`${given} ${answerInWords(answer, text.choices)}`)}</small>
      )}
    </>
  );
}

const Outcome = (props: Props) => (
  <div>
    <Verdict {...props} />
    <Prose text={props.text.observe} figures={props.figures} />
  </div>
);

/** Predict, do, observe: one thing at a time. */
function Predicting(props: Props) {
  const { phase, widget, goal, figures } = props;
  const text = lessonsText.value;
  // It may invite a change that undoes the goal. Figures are about the work that reached it.
  const keepsConclusion = phase === "task" && props.reached[props.at] && figures.length === 0;
  const stage = (name: Phase) => `phase ${name} ${name === phase ? "now" : ""}`;
  return (
    <>
      <div class={stage("predict")}>
        <h3>{text.predict}</h3>
        <Question {...props} />
      </div>
      <div class="phases" aria-live="polite">
        {phase !== "predict" && (
          <div class={`${stage("task")} ${widget === "connect-four" ? "with-slider" : ""}`}>
            <h3>{text.task}</h3>
            <div>
              <Prose text={props.text.task} figures={figures} />
            </div>
            <div aria-live="off">
              {phase === "task" && goal.length > 0 && <Goal conditions={goal} />}
              <Ending {...props} />
            </div>
          </div>
        )}
        {(phase === "observe" || keepsConclusion) && (
          <div class={stage("observe")}>
            <h3>{text.observe}</h3>
            <Outcome {...props} />
          </div>
        )}
      </div>
    </>
  );
}

/** The task stays in view beside its goal and its question. */
function Working(props: Props) {
  const { phase, goal, question, figures } = props;
  const text = lessonsText.value;
  const isReached = phase !== "task";
  const hasOutcome = phase === "observe" && (props.rightAnswer || props.text.observe);
  return (
    <div class="step-body">
      <div class="instructions">
        <div>
          <Prose text={props.text.task} figures={figures} />
        </div>
        {goal.length > 0 && (
          <div class={isReached ? "step-goal reached" : "step-goal"}>
            <h3 aria-live="polite">
              {isReached && <Icon name="check" />}
              {isReached ? text.goalReached : text.goal}
            </h3>
            <Goal conditions={goal} />
            {question && !isReached && <small>{text.questionToCome}</small>}
          </div>
        )}
        <Ending {...props} />
      </div>
      <div class="phases" aria-live="polite">
        {question && isReached && (
          <div class="phase now">
            <h3>{text.question}</h3>
            <Question {...props} />
          </div>
        )}
        {hasOutcome && <Outcome {...props} />}
      </div>
    </div>
  );
}

/** A step that carries on from a skipped one may lack what it speaks of. */
function Skipped({ at, base, reached, done }: StepProps) {
  const text = lessonsText.value;
  const skipped = reached.indexOf(false, base);
  if (skipped < 0 || skipped >= at || done[at]) return null;
  return (
    <p class="skipped">
      {text.buildsOn({ number: skipped + 1 })}{" "}
      <button type="button" onClick={() => goToStep(skipped)}>
        {text.goBack}
      </button>
    </p>
  );
}

export function Phases(step: StepProps) {
  const progress = useProgress(step);
  const { phase, isPrediction, hasGoal } = progress;
  const body = useRef<HTMLDivElement>(null);
  const opening = useRef(phase);
  const isPointing = phase === "task" || (!hasGoal && phase === "ask");
  useLayoutEffect(() => (isPointing ? pointAt(step.points) : undefined), [isPointing]);
  useLayoutEffect(() => {
    const list = body.current as HTMLElement;
    // A task that comes with its question is read from the top.
    if (isPrediction || phase !== opening.current) {
      list.scrollTop = list.querySelector<HTMLElement>(".now")?.offsetTop ?? list.scrollTop;
    }
    // The button that led here is gone, and the focus with it.
    if (document.activeElement === document.body) list.focus({ preventScroll: true });
  }, [phase]);
  const Layout = isPrediction ? Predicting : Working;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div ref={body} class="guide-text" data-phase={phase} tabIndex={0}>
      <Skipped {...step} />
      <Layout {...step} {...progress} />
    </div>
  );
}
