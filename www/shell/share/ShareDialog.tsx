import { shareText } from "../../i18n/texts";
import { Dialog } from "../../ui/Dialog";
import { Delivery } from "./Delivery";
import "./share.css";

export const ShareDialog = ({ onClose }: { onClose(): void }) => (
  <Dialog title={shareText.value.share} class="share" onClose={onClose}>
    <Delivery />
  </Dialog>
);
