import { inLanguage } from "../../i18n/language";
import { lessonsText } from "../../i18n/texts";
import { unbroken } from "../../i18n/unbroken";
import { LESSONS, THEMES } from "../../lessons";
import { current, openLesson } from "../../lessons/course";
import { PICTURES } from "../../lessons/pictures";
import type { Lesson } from "../../lessons/types";
import { classColour } from "../../state/frame";
import { close, show } from "../../state/windows";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import "./menu.css";

function LessonCard({ lesson }: { lesson: Lesson }) {
  const text = lessonsText.value;
  const now = current.value;
  const isOpen = now?.lesson === lesson;
  const reached = isOpen ? now.reached.filter(Boolean).length : 0;
  return (
    <button
      type="button"
      class="lesson-card"
      aria-current={isOpen}
      onClick={() => openLesson(lesson).then(close)}
    >
      <svg viewBox="0 0 64 32" aria-hidden="true">
        {Object.entries(PICTURES[lesson.id]).map(([pen, path]) => (
          <path key={pen} class={pen.replace(/\w+/g, "pen-$&")} d={path} />
        ))}
      </svg>
      <span>
        {LESSONS.indexOf(lesson) + 1}. {unbroken(inLanguage(lesson.title))}
      </span>
      <small>
        {text.minutes({ count: lesson.minutes })}{" "}
        {reached === lesson.steps.length ? (
          <b class="good">
            <Icon name="check" /> {text.finished}
          </b>
        ) : (
          reached > 0 && <b>{text.reachedOf({ count: reached, all: lesson.steps.length })}</b>
        )}
      </small>
    </button>
  );
}

export function LessonsDialog() {
  const text = lessonsText.value;
  const classColours = Object.fromEntries(
    [0, 1, 2].map((at) => [`--class-${at}`, classColour(at)]),
  );
  return (
    <Dialog title={text.lessons} class="lessons" onClose={close}>
      <div class="themes" style={classColours}>
        {(Object.keys(THEMES) as (keyof typeof THEMES)[]).map((theme) => (
          <section key={theme} class={THEMES[theme].length > 3 ? "wide" : undefined}>
            <h3>{text.themes[theme]}</h3>
            {THEMES[theme].map((lesson) => (
              <LessonCard key={lesson.id} lesson={lesson} />
            ))}
          </section>
        ))}
      </div>
      <div class="row wrap">
        <small>{text.kept}</small>
        <span class="push" />
        <button type="button" onClick={show("glossary")}>
          {text.glossary}
        </button>
      </div>
    </Dialog>
  );
}
