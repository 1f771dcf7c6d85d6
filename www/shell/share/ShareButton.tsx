import { useState } from "preact/hooks";
import { shareText } from "../../i18n/texts";
import { send } from "../../state/engine";
import { ShareDialog } from "./ShareDialog";

export function ShareButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {/* Paused, so that the link holds the step that is on screen. */}
      <button type="button" onClick={() => send("pause").then(() => setOpen(true))}>
        {shareText.value.share}
      </button>
      {isOpen && <ShareDialog onClose={() => setOpen(false)} />}
    </>
  );
}
