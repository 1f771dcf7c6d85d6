import { editorText, shareText } from "../../i18n/texts";
import { activity, draftTitle } from "../../state/frame";
import { Dialog } from "../../ui/Dialog";
import { writeLesson } from "../lessons/editor/draft";
import { Delivery } from "./Delivery";
import "./share.css";

export const ShareDialog = ({ onClose }: { onClose(): void }) => (
  <Dialog title={shareText.value.share} class="share" onClose={onClose}>
    <Delivery>
      {!activity.value && draftTitle.value === undefined && (
        <button type="button" onClick={() => writeLesson().then(onClose)}>
          {editorText.value.makeLesson}
        </button>
      )}
    </Delivery>
  </Dialog>
);
