import { useLayoutEffect, useState } from "preact/hooks";
import type { LessonCard } from "../../../pkg/ardoise.js";
import { classText, editorText, lessonsText, teacherSheetText } from "../../i18n/texts";
import { unbroken } from "../../i18n/unbroken";
import { call } from "../../state/engine";
import { classColour, draftTitle } from "../../state/frame";
import { type ShelfEntry, shelfEntries } from "../../state/shelf";
import { close, show } from "../../state/windows";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Menu, MenuItem } from "../../ui/Menu";
import { current, openLesson } from "./course";
import { duplicateLesson, writeLesson } from "./editor/draft";
import { wordsOf } from "./words";
import "./menu.css";

/** What was done since the page was opened. Earlier work may be someone else's. */
function useProgress() {
  const [entries, setEntries] = useState<ShelfEntry[]>([]);
  useLayoutEffect(() => {
    shelfEntries().then(setEntries, () => {});
  }, []);
  const ofVisit = entries.filter(({ savedAt }) => savedAt > performance.timeOrigin);
  return (id: string) =>
    current.value?.lesson === id
      ? current.value.done
      : (ofVisit.find(({ origin }) => origin === `lesson:${id}`)?.done ?? []);
}

function Card({ lesson, number, done }: { lesson: LessonCard; number: number; done: boolean[] }) {
  const text = lessonsText.value;
  const { title, teaches } = wordsOf(lesson.id);
  const isOpen = current.value?.lesson === lesson.id;
  const reached = done.filter(Boolean).length;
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
        {number}. {unbroken(title)}
      </span>
      <span class="teaches">{teaches}</span>
      <small>
        {lesson.level && `${text.levels[lesson.level]} · `}
        {text.minutes({ count: lesson.minutes })}{" "}
        {reached > 0 && reached === done.length ? (
          <b class="good">
            <Icon name="check" /> {text.finished}
          </b>
        ) : (
          reached > 0 && <b>{text.reachedOf({ count: reached, all: done.length })}</b>
        )}
      </small>
    </button>
  );
}

/** A teacher's lesson can be copied too, unless that would show a pupil its answers. */
function Duplicate({ lessons }: { lessons: LessonCard[] }) {
  const text = editorText.value;
  const now = current.value;
  const title = draftTitle.value ?? (now?.hasQuestions ? undefined : now?.words?.title);
  const item = (name: string, id?: string) => (
    <MenuItem
      key={id}
      name={name}
      current={id === now?.lesson}
      onClick={() => duplicateLesson(id).then(close)}
    />
  );
  return (
    <Menu button={text.duplicate} dropdown>
      {() => [
        title !== undefined && item(title || text.thisLesson),
        lessons.map(({ id }, number) => item(`${number}. ${unbroken(wordsOf(id).title)}`, id)),
      ]}
    </Menu>
  );
}

export function LessonsDialog() {
  const text = lessonsText.value;
  const doneIn = useProgress();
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
              <Card
                key={lesson.id}
                lesson={lesson}
                number={lessons.indexOf(lesson)}
                done={doneIn(lesson.id)}
              />
            ))}
          </section>
        ))}
      </div>
      <div class="row wrap">
        <small>{text.kept}</small>
        <span class="push" />
        <button type="button" onClick={() => writeLesson().then(close)}>
          {editorText.value.write}
        </button>
        <Duplicate lessons={lessons} />
        <button type="button" onClick={show("sheet")}>
          {teacherSheetText.value.open}
        </button>
        <button type="button" onClick={show("class")}>
          {classText.value.results}
        </button>
        <button type="button" onClick={show("glossary")}>
          {text.glossary}
        </button>
      </div>
    </Dialog>
  );
}
