import { lessonsText } from "../../i18n/texts";
import { openWindow, show } from "../../state/windows";
import { GlossaryDialog, LessonsDialog, SheetDialog } from "../later";

export const LessonsMenu = () => (
  <>
    <button type="button" class="lessons-button" aria-haspopup="dialog" onClick={show("lessons")}>
      {lessonsText.value.lessons}
    </button>
    {openWindow.value === "lessons" && <LessonsDialog />}
    {openWindow.value === "glossary" && <GlossaryDialog />}
    {openWindow.value === "sheet" && <SheetDialog />}
  </>
);
