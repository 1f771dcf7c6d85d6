import { useLayoutEffect, useState } from "preact/hooks";
import type { LessonCard } from "../../../pkg/ardoise.js";
import { lessonsText } from "../../i18n/texts";
import { unbroken } from "../../i18n/unbroken";
import { call } from "../../state/engine";
import { classColour } from "../../state/frame";
import { close, show } from "../../state/windows";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { current, openLesson } from "./course";
import { wordsOf } from "./words";
import "./menu.css";

function Card({ lesson, number }: { lesson: LessonCard; number: number }) {
  const text = lessonsText.value;
  const now = current.value;
  const isOpen = now?.lesson === lesson.id;
  const steps = isOpen ? now.done : [];
  const reached = steps.filter(Boolean).length;
  return (
    <button
      type="button"
      class="lesson-card"
      data-lesson={lesson.id}
      aria-current={isOpen}
      onClick={() => openLesson(lesson.id).then(close)}
    >
      <svg viewBox="0 0 64 32" aria-hidden="true">
        {lesson.picture.map(({ pens, path }, at) => (
          <path key={at} class={pens.map((pen) => `pen-${pen}`).join(" ")} d={path} />
        ))}
      </svg>
      <span>
        {number}. {unbroken(wordsOf(lesson.id).title)}
      </span>
      <small>
        {text.minutes({ count: lesson.minutes })}{" "}
        {isOpen && reached === steps.length ? (
          <b class="good">
            <Icon name="check" /> {text.finished}
          </b>
        ) : (
          reached > 0 && <b>{text.reachedOf({ count: reached, all: steps.length })}</b>
        )}
      </small>
    </button>
  );
}

export function LessonsDialog() {
  const text = lessonsText.value;
  const [lessons, setLessons] = useState<LessonCard[]>();
  useLayoutEffect(() => {
    call("lessons").then((all) => (all ? setLessons(all) : close()));
  }, []);
  if (!lessons) return null;
  const themes = [...new Set(lessons.map(({ theme }) => theme))];
  const under = (theme: string) => lessons.filter((lesson) => lesson.theme === theme);
  const classColours = Object.fromEntries(
    [0, 1, 2].map((at) => [`--class-${at}`, classColour(at)]),
  );
  return (
    <Dialog title={text.lessons} class="lessons" onClose={close}>
      <div class="themes" style={classColours}>
        {themes.map((theme) => (
          <section
            key={theme}
            data-theme={theme}
            class={under(theme).length > 3 ? "wide" : undefined}
          >
            <h3>{text.themes[theme]}</h3>
            {under(theme).map((lesson) => (
              <Card key={lesson.id} lesson={lesson} number={lessons.indexOf(lesson)} />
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
