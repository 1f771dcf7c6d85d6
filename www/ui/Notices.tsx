import { shellText } from "../i18n/texts";
import { dismiss, type Notice, notices } from "../state/notices";
import { IconButton } from "./Icon";
import "./notices.css";

function act(notice: Notice) {
  dismiss(notice);
  notice.action?.run();
}

export const Notices = () => (
  <div class="notices" role="alert">
    {notices.value.map((notice) => (
      <p key={notice} class="notice">
        <span>{notice.text()}</span>
        {notice.action && (
          <button type="button" class="notice-action" onClick={() => act(notice)}>
            {notice.action.label()}
          </button>
        )}
        <IconButton
          icon="close"
          class="quiet"
          label={shellText.value.close}
          onClick={() => dismiss(notice)}
        />
      </p>
    ))}
  </div>
);
