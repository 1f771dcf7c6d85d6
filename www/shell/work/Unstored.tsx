// The question that comes before losing work that the browser would not store.
import { workText } from "../../i18n/texts";
import { unstored } from "../../state/work";
import { Dialog } from "../../ui/Dialog";
import { downloadDocument } from "../files/files";
import "./work.css";

export function Unstored() {
  const text = workText.value;
  const work = unstored.value;
  if (!work) return null;
  const saveAndGo = () => {
    downloadDocument(work.text);
    work.answer(true);
  };
  return (
    <Dialog title={text.unstored} class="unstored" onClose={() => work.answer(false)}>
      <p>{text.unstoredWhy}</p>
      <div class="row wrap">
        <button type="button" class="primary" onClick={saveAndGo}>
          {text.saveAndGo}
        </button>
        <button type="button" onClick={() => work.answer(true)}>
          {text.loseIt}
        </button>
        <button type="button" class="quiet" onClick={() => work.answer(false)}>
          {text.cancel}
        </button>
      </div>
    </Dialog>
  );
}
