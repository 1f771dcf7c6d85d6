import { useComputed, useSignal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Remedy, Stall } from "../../../../pkg/ardoise.js";
import { sentenceFor } from "../../../i18n/messages";
import { significant } from "../../../i18n/numbers";
import { shellText, stallText } from "../../../i18n/texts";
import { call, send, useView } from "../../../state/engine";
import { activity, shape, status } from "../../../state/frame";
import { simpleView } from "../../../state/view";
import { IconButton } from "../../../ui/Icon";
import { Advice } from "../../../ui/Panel";

function Explained({ stall, onClose }: { stall: Stall; onClose(): void }) {
  const text = stallText.value;
  const plain = simpleView.value ? text.plain : undefined;
  const causes = { ...text.causes, ...plain?.causes };
  const names = { ...text.remedies, ...plain?.remedies };
  const [remedies, setRemedies] = useState<Remedy[]>([]);
  // Decay may be what makes a rate too small, but one that is too large was typed so.
  const rate = useComputed(() => {
    const { rate: decayed, training } = status.value;
    return significant(stall === "large-rate" ? (training.rate ?? decayed) : decayed, 2);
  }).value;
  useEffect(() => {
    call("remedies").then((offered) => setRemedies(offered ?? []));
  }, [activity.value]);
  return (
    <Advice>
      <span>{sentenceFor({ code: stall, rate, layers: shape.value.length - 2 }, causes)}</span>
      {remedies.map((remedy, rank) => (
        <button
          key={remedy}
          type="button"
          class={rank === 0 ? "primary" : undefined}
          onClick={() => send({ remedy })}
        >
          {names[remedy]}
        </button>
      ))}
      <IconButton icon="close" class="quiet" label={shellText.value.close} onClick={onClose} />
    </Advice>
  );
}

function useIsPressed() {
  const [isPressed, setPressed] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const type of ["pointerdown", "pointerup", "pointercancel", "pointermove"] as const) {
      addEventListener(type, ({ buttons }) => setPressed(buttons > 0), options);
    }
    return () => listening.abort();
  }, []);
  return isPressed;
}

/** Why training has stalled, and what to try. Once closed, it stays so until the next edit. */
export function StallAdvice() {
  const view = useView("stall", []);
  const closedAt = useSignal<number | undefined>(undefined);
  const latest = useComputed(() =>
    status.value.editRevision === closedAt.value ? undefined : view.value,
  ).value;
  // The row moves the panels as it comes and goes, which must not happen under a stroke.
  const shown = useRef(latest);
  if (!useIsPressed()) shown.current = latest;
  const stall = shown.current;
  const close = () => {
    closedAt.value = status.value.editRevision;
  };
  return stall ? <Explained key={stall} stall={stall} onClose={close} /> : null;
}
