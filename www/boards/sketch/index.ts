import { simpleText, sketchText } from "../../i18n/texts";
import type { BoardEntry } from "../entry";
import { SketchPanel } from "./SketchPanel";
import { ICONS } from "./ToolButton";

export const sketch: BoardEntry = {
  Panel: SketchPanel,
  useAim: () => simpleText.value.aims.sketch,
  pictures: { diagram: ".sketch-pad" },
  icons: () => [[sketchText.value.weights, ICONS.weights]],
};
