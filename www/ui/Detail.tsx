import type { ComponentChildren } from "preact";
import { simpleView } from "../state/view";

/** What only the full view shows. */
export function Detail({ children }: { children: ComponentChildren }) {
  return <>{!simpleView.value && children}</>;
}
