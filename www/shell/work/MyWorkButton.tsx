import { workText } from "../../i18n/texts";
import { myWorkIsOpen } from "../../state/work";
import { Icon } from "../../ui/Icon";
import { MyWork } from "./MyWork";

const setOpen = (isOpen: boolean) => () => {
  myWorkIsOpen.value = isOpen;
};

export const MyWorkButton = () => (
  <>
    <button
      type="button"
      class="my-work-button"
      aria-label={workText.value.myWork}
      onClick={setOpen(true)}
    >
      <Icon name="folder" />
      <span>{workText.value.myWork}</span>
    </button>
    {myWorkIsOpen.value && <MyWork onClose={setOpen(false)} />}
  </>
);
