// What lessons, sharing and marking need. Import it through later.ts.
export { ClassDialog } from "./class/ClassDialog";
export { HandInDialog } from "./class/HandInDialog";
export { ReviewBar } from "./class/ReviewBar";
export { LessonEditor } from "./lessons/editor/LessonEditor";
export { GlossaryDialog } from "./lessons/GlossaryDialog";
export { LessonGuide } from "./lessons/LessonGuide";
export { LessonsDialog } from "./lessons/LessonsDialog";
export { ShareDialog } from "./share/ShareDialog";
export { SheetDialog } from "./sheet/SheetDialog";
export { WorksheetDialog } from "./worksheet/WorksheetDialog";
