import { lessonsText } from "../../i18n/lessons";
import { later } from "../shell/later";
import { openWindow, show } from "./windows";

const LessonsDialog = later((rest) => rest.LessonsDialog);
const GlossaryDialog = later((rest) => rest.GlossaryDialog);

export const LessonsMenu = () => (
  <>
    <button type="button" aria-haspopup="dialog" onClick={show("lessons")}>
      {lessonsText.value.lessons}
    </button>
    {openWindow.value === "lessons" && <LessonsDialog />}
    {openWindow.value === "glossary" && <GlossaryDialog />}
  </>
);
