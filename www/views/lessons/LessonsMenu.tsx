import { lessonsText } from "../../i18n/lessons";
import { later } from "../shell/later";
import { GlossaryDialog } from "./Glossary";
import { close, openWindow, show } from "./windows";

const LessonsDialog = later((rest) => rest.LessonsDialog);

export const LessonsMenu = () => (
  <>
    <button type="button" aria-haspopup="dialog" onClick={show("lessons")}>
      {lessonsText.value.lessons}
    </button>
    {openWindow.value === "lessons" && <LessonsDialog />}
    {openWindow.value === "glossary" && <GlossaryDialog onClose={close} />}
  </>
);
