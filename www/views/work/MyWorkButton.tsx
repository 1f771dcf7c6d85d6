import { workText } from "../../i18n/work";
import { myWorkIsOpen } from "../../state/work";
import { later } from "../shell/later";
import { Icon } from "../widgets/Icon";

const MyWork = later((rest) => rest.MyWork);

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
