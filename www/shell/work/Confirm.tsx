import { useLayoutEffect, useRef } from "preact/hooks";
import { workText } from "../../i18n/texts";

interface Props {
  question: string;
  action: string;
  onAnswer(isSure: boolean): void;
}

/** Takes the place of the button that deletes. A second click or Enter falls on Cancel. */
export function Confirm({ question, action, onAnswer }: Props) {
  const cancel = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => cancel.current?.focus(), []);
  return (
    <div class="row work-confirm">
      <b>{question}</b>
      <button type="button" class="deletes" onClick={() => onAnswer(true)}>
        {action}
      </button>
      <button ref={cancel} type="button" onClick={() => onAnswer(false)}>
        {workText.value.cancel}
      </button>
    </div>
  );
}
