import { useEffect, useRef, useState } from "preact/hooks";
import { shareText } from "../../i18n/texts";
import { Icon } from "../../ui/Icon";

export function CopyField({ label, value }: { label: string; value: string }) {
  const text = shareText.value;
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "copyByHand">();
  useEffect(() => setOutcome(undefined), [value]);
  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome("copied");
    } catch {
      // There is no clipboard over plain http, nor in most frames.
      field.current?.select();
      setOutcome("copyByHand");
    }
  }
  return (
    <>
      <div class="row">
        <input
          ref={field}
          aria-label={label}
          readOnly
          value={value}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button type="button" class="primary" onClick={copy}>
          {outcome === "copied" && <Icon name="check" />}
          {text.copy}
        </button>
      </div>
      <small role="status" class={outcome === "copyByHand" ? "" : "visually-hidden"}>
        {outcome && text[outcome]}
      </small>
    </>
  );
}
