import { draftTitle } from "../../state/frame";
import { openings } from "../../state/work";
import { LessonEditor, LessonGuide } from "../later";
import { current } from "./course";

/** Beside the playground: the lesson under way, or else the one that is being written. */
export function Guide() {
  if (current.value) return <LessonGuide key={openings.value} {...current.value} />;
  return draftTitle.value === undefined ? null : <LessonEditor key={openings.value} />;
}
