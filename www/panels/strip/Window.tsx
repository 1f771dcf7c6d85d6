import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shellText } from "../../i18n/texts";
import { enlarged } from "../../state/preferences";
import { IconButton } from "../../ui/Icon";
import { markAncestors } from "../../ui/markAncestors";
import { Panel } from "../../ui/Panel";

interface Props {
  title: string;
  area: "model" | "results";
  class: string;
  tools?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** Takes the place of another panel. Unlike a dialog, it leaves training and the strip in reach. */
export function Window({ class: className, tools, onClose, ...panel }: Props) {
  const end = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => markAncestors(end.current as Element, `data-window-on-${panel.area}`), []);
  // Opened from an enlarged panel, it has the window until it closes.
  useLayoutEffect(() => {
    const before = enlarged.value;
    enlarged.value &&= panel.area;
    return () => {
      if (before) enlarged.value &&= before;
    };
  }, []);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const own = end.current?.closest("section");
    own?.scrollIntoView({ block: "nearest" });
    // A wide layer has thousands of cells, which Tab would take too long to leave.
    own?.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !event.defaultPrevented && !enlarged.value) onClose();
    });
    // The button that opened it may be under it now.
    if (!opener?.closest(".strip")) end.current?.querySelector("button")?.focus();
    return () =>
      queueMicrotask(
        () => document.activeElement === document.body && opener?.focus({ preventScroll: true }),
      );
  }, []);
  const head = (
    <>
      {tools}
      <div ref={end} class="push">
        <IconButton icon="close" class="quiet" label={shellText.value.close} onClick={onClose} />
      </div>
    </>
  );
  return <Panel {...panel} class={`window ${className}`} tools={head} />;
}
