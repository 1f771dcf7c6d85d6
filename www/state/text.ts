// What the Text board shares with its two models.
import type { WritingEdit } from "../../pkg/ardoise.js";
import { send } from "./engine";
import { example, steady } from "./frame";
import { calmlyWhileShown, whileShown } from "./whileShown";

export const textScene = whileShown("textScene", () => [], "data");
export const unit = steady(() => textScene.value?.unit ?? "letter");

/** The window on display: the example of a Propagate or a Learn, or else the line being written. */
export const textDiagram = calmlyWhileShown("textDiagram", () => [example.value]);

export const write = (edit: WritingEdit) => send({ write: edit });
