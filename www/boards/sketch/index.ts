import { sketchText } from "../../i18n/texts";
import type { BoardEntry } from "../entry";
import { SketchPanel } from "./SketchPanel";
import { ICONS } from "./ToolButton";

export const sketch: BoardEntry = {
  Panel: SketchPanel,
  pictures: { diagram: ".sketch-pad" },
  icons: () => [[sketchText.value.weights, ICONS.weights]],
};
