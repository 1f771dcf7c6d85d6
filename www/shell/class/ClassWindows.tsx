import { openWindow } from "../../state/windows";
import { ClassDialog, HandInDialog } from "../later";

export function ClassWindows() {
  if (openWindow.value === "class") return <ClassDialog />;
  return openWindow.value === "hand-in" ? <HandInDialog /> : null;
}
