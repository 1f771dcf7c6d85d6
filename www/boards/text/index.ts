import { simpleText, textText } from "../../i18n/texts";
import { textScene } from "../../state/text";
import { learner } from "../Aim";
import type { BoardEntry } from "../entry";
import { offered, offerFile } from "./ownText";
import { readyName } from "./ready";
import { TextPanel } from "./TextPanel";
import { TextResults } from "./TextResults";

function useAim() {
  const scene = textScene.value;
  return scene && simpleText.value.aims.text({ learner: learner.value, unit: scene.unit });
}

export const text: BoardEntry = {
  Panel: TextPanel,
  useAim,
  Results: TextResults,
  nameOf(subject) {
    if (subject.kind === "text") return readyName(subject.name);
    return subject.kind === "own-text" ? textText.value.own.name : undefined;
  },
  onPaste(pasted) {
    const text = pasted.getData("text/plain");
    if (text.trim()) offered.value = { text };
    else if (pasted.files[0]) offerFile(pasted.files[0]);
  },
  onDrop(dropped) {
    offerFile(dropped.files[0]);
    return true;
  },
};
