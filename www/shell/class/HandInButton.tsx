import { classText } from "../../i18n/texts";
import { reviewed } from "../../state/review";
import { show } from "../../state/windows";

export const HandInButton = ({ isDue }: { isDue: boolean }) =>
  reviewed.value ? null : (
    <button
      type="button"
      class={isDue ? "primary" : undefined}
      aria-haspopup="dialog"
      onClick={show("hand-in")}
    >
      {classText.value.handIn}
    </button>
  );
