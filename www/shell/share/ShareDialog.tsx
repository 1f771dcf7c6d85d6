import { editorText, platformText, shareText, teacherSheetText } from "../../i18n/texts";
import { activity, draftTitle } from "../../state/frame";
import { show } from "../../state/windows";
import { Dialog } from "../../ui/Dialog";
import { MenuItem } from "../../ui/Menu";
import { isEmbedded } from "../files/arrival";
import { writeLesson } from "../lessons/editor/draft";
import { Gaps } from "../lessons/editor/Gaps";
import { savePackage } from "../platform/package";
import { Delivery } from "./Delivery";
import "./share.css";

export const ShareDialog = ({ onClose }: { onClose(): void }) => (
  <Dialog title={shareText.value.share} class="share" onClose={onClose}>
    <Gaps />
    <Delivery>
      {!activity.value && draftTitle.value === undefined && (
        <button type="button" onClick={() => writeLesson().then(onClose)}>
          {editorText.value.makeLesson}
        </button>
      )}
      {draftTitle.value !== undefined && !isEmbedded && (
        <div class="share-files">
          <MenuItem {...platformText.value.package} onClick={() => savePackage()} />
          <MenuItem {...teacherSheetText.value.sheet} onClick={show("sheet")} />
        </div>
      )}
    </Delivery>
  </Dialog>
);
