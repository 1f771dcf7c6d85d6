import { openWindow } from "../../state/windows";
import { ClassDialog } from "./ClassDialog";
import { HandInDialog } from "./HandInDialog";

export function ClassWindows() {
  if (openWindow.value === "class") return <ClassDialog />;
  return openWindow.value === "hand-in" ? <HandInDialog /> : null;
}
