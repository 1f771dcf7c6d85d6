// The text beside the playground, for a lesson of ours or of a teacher's.
import type { Standing } from "../../../pkg/ardoise.js";
import { editorText, lessonsText } from "../../i18n/texts";
import { unbroken } from "../../i18n/unbroken";
import { draftTitle } from "../../state/frame";
import { Icon } from "../../ui/Icon";
import { Menu, MenuItem } from "../../ui/Menu";
import { HandInButton } from "../class/HandInButton";
import { isPackage } from "../files/copy";
import { goToStep, leaveLesson, openLesson, redoStep, unconfirmed } from "./course";
import { endTrial } from "./editor/draft";
import { Phases } from "./Phases";
import { wordsFor } from "./words";
import "./guide.css";

/** Shows the progress, and leads to any part. One mark for each would be too small to touch. */
function Parts({ at, done }: Standing) {
  const text = lessonsText.value;
  const marks = done.map((isDone, index) => (
    <i key={index} data-reached={isDone} aria-current={index === at} />
  ));
  return (
    <Menu
      class="quiet parts"
      label={text.partOf({ number: at + 1, all: marks.length })}
      button={[marks, <Icon key="down" name="down" />]}
    >
      {(close) =>
        done.map((isDone, index) => (
          <MenuItem
            key={index}
            name={text[isDone ? "partDone" : "part"]({ number: index + 1 })}
            current={index === at}
            onClick={() => goToStep(index).then(close)}
          />
        ))
      }
    </Menu>
  );
}

function Onwards({ following, at, done, words }: Standing) {
  const text = lessonsText.value;
  const isDone = done[at];
  // A teacher's lesson ends with handing it in, and a package holds no other.
  if ((words || isPackage) && at + 1 === done.length) return null;
  const [label, go] =
    at + 1 < done.length
      ? [isDone || unconfirmed.value ? text.next : text.skip, () => goToStep(at + 1)]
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
  const { lesson, number, at, step, done, resetKeepsWork } = props;
  const words = wordsFor({ id: lesson, words: props.words });
  return (
    <section class="panel guide" aria-label={text.lesson} data-step={`${lesson} ${at}`}>
      <div class="guide-head">
        <h2>
          <small>
            {text.lesson} {number}
          </small>{" "}
          {unbroken(words.title)}
        </h2>
        {done.length > 1 && <Parts {...props} />}
      </div>
      <Phases key={at} {...props} text={words.steps[step]} />
      <div class="guide-actions">
        <button
          type="button"
          class="quiet"
          title={resetKeepsWork ? text.againOnOwnHint : text.againHint}
          onClick={redoStep}
        >
          {text.again}
        </button>
        {draftTitle.value === undefined ? (
          !isPackage && (
            <button type="button" class="quiet" title={text.leaveHint} onClick={leaveLesson}>
              {text.leave}
            </button>
          )
        ) : (
          <button type="button" onClick={() => endTrial(step)}>
            <Icon name="pencil" />
            {editorText.value.edit}
          </button>
        )}
        <HandInButton isDue={props.words !== undefined && at + 1 === done.length && done[at]} />
        <Onwards {...props} />
      </div>
    </section>
  );
}
