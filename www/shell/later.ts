import { later } from "../state/later";

const teaching = later(() => import("./teaching"));

export const ClassDialog = teaching.component((module) => module.ClassDialog);
export const HandInDialog = teaching.component((module) => module.HandInDialog);
export const ReviewBar = teaching.component((module) => module.ReviewBar);
export const LessonEditor = teaching.component((module) => module.LessonEditor);
export const GlossaryDialog = teaching.component((module) => module.GlossaryDialog);
export const LessonGuide = teaching.component((module) => module.LessonGuide);
export const LessonsDialog = teaching.component((module) => module.LessonsDialog);
export const ShareDialog = teaching.component((module) => module.ShareDialog);
export const SheetDialog = teaching.component((module) => module.SheetDialog);
export const WorksheetDialog = teaching.component((module) => module.WorksheetDialog);
