import { shareText } from "../../i18n/texts";
import { send } from "../../state/engine";
import { close, openWindow, show } from "../../state/windows";
import { ShareDialog } from "../later";

export const ShareButton = () => (
  <>
    {/* Paused, so that the link holds the step that is on screen. */}
    <button type="button" onClick={() => send("pause").then(show("share"))}>
      {shareText.value.share}
    </button>
    {openWindow.value === "share" && <ShareDialog onClose={close} />}
  </>
);
