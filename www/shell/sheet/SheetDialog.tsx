// Where a teacher gets a lesson ready: its sheet, and its package for a learning platform.
import { useEffect, useState } from "preact/hooks";
import { lessonsText, platformText, teacherSheetText } from "../../i18n/texts";
import { unbroken } from "../../i18n/unbroken";
import { call } from "../../state/engine";
import { draftTitle } from "../../state/frame";
import { close } from "../../state/windows";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Select } from "../../ui/inputs";
import { usePrinted } from "../../ui/printing";
import { current } from "../lessons/course";
import { wordsOf } from "../lessons/words";
import { savePackage } from "../platform/package";
import { type SheetData, TeacherSheet } from "./TeacherSheet";
import "./teacher-sheet.css";

/** In place of an id: the lesson that is being written. */
const DRAFT = "";

function useSheet(chosen: string | undefined) {
  const [data, setData] = useState<SheetData & { chosen: string }>();
  useEffect(() => {
    if (chosen === undefined) return;
    Promise.all([
      call("lessonOutline", chosen || undefined),
      call("lessonKeys", chosen || undefined),
    ]).then(([lesson, keys]) => lesson && keys && setData({ chosen, lesson, keys }));
  }, [chosen]);
  return data && data.chosen === chosen && <TeacherSheet lesson={data.lesson} keys={data.keys} />;
}

/** A teacher's lesson is offered only as their draft: a pupil's copy would give its answers away. */
export function SheetDialog() {
  const [text, draft] = [teacherSheetText.value, draftTitle.value];
  const [builtIn, setBuiltIn] = useState<string[]>([]);
  const [picked, pick] = useState(draft === undefined ? undefined : DRAFT);
  useEffect(() => {
    call("lessons").then((all = []) => setBuiltIn(all.map(({ id }) => id)));
  }, []);
  const chosen = picked ?? builtIn.find((id) => id === current.value?.lesson) ?? builtIn.at(0);
  const sheet = useSheet(chosen);
  usePrinted(sheet ? [sheet] : []);

  const options = Object.fromEntries([
    ...(draft === undefined ? [] : [[DRAFT, draft || lessonsText.value.lesson]]),
    ...builtIn.map((id, number) => [id, `${number}. ${unbroken(wordsOf(id).title)}`]),
  ]);
  const { name, hint } = platformText.value.package;
  return (
    <Dialog title={text.sheet.name} class="teacher-dialog" onClose={close}>
      <div class="row wrap">
        <Select
          label={lessonsText.value.lesson}
          value={chosen ?? DRAFT}
          options={options}
          onChange={pick}
        />
        <button
          type="button"
          title={hint}
          disabled={!sheet}
          onClick={() => savePackage(chosen || undefined)}
        >
          <Icon name="download" />
          {name}
        </button>
        <button type="button" class="primary" disabled={!sheet} onClick={() => print()}>
          {text.print}
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section key={chosen} class="teacher-preview" aria-label={text.sheet.name} tabIndex={0}>
        {sheet}
      </section>
    </Dialog>
  );
}
