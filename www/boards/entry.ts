import type { ComponentType } from "preact";
import type { Subject } from "../../pkg/ardoise.js";
import type { BoardParts } from "../models/views";

/** All that the rest of the page knows of a board. */
export interface BoardEntry extends BoardParts {
  Panel: ComponentType;
  /** A hook for the sentence on what is being learnt: `<b>` marks its heart, `<i>` an invitation. */
  useAim(): string | undefined;
  /** Selectors for the pictures that File saves, where a whole panel would not do. */
  pictures?: { map?: string; diagram?: string };
  /** The name that My work gives to a subject of this board. */
  nameOf?(subject: Subject): string | undefined;
  /** Takes what is pasted outside any field. */
  onPaste?(pasted: DataTransfer): void;
  /** Takes what is dropped on the page, and says whether it did. */
  onDrop?(dropped: DataTransfer, target: Element): boolean;
  /** Shown above the scores. */
  Results?: ComponentType;
  /** For each control that a small screen shows as an icon: its name, and the icon's path. */
  icons?(): [string, string][];
}
