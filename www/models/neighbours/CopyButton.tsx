import { useState } from "preact/hooks";
import type { QueryReport } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { hasDecimalComma } from "../../i18n/numbers";
import { neighboursText } from "../../i18n/texts";
import { call } from "../../state/engine";
import { summary } from "../../state/frame";
import { notify } from "../../state/notices";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { answerHeadings } from "./DistanceTable";

const COPY_ICON = "M5.5 5.5h8v8h-8zM10.5 5.5v-3h-8v8h3";

/** Copies every distance, for a spreadsheet. */
export function CopyButton({ report }: { report: QueryReport }) {
  const text = neighboursText.value;
  const [uncopied, setUncopied] = useState<string>();
  async function copy() {
    const inputs = report.names.map(nameOf);
    const table = await call("distanceTable", {
      columns: [text.rank, text.example, ...inputs, ...answerHeadings(), text.distance],
      classes: summary.value.classNames.map(nameOf),
      decimalComma: hasDecimalComma(),
    });
    if (table === undefined) return;
    // There is no clipboard on a page served over plain HTTP, and Safari may refuse it.
    try {
      await navigator.clipboard.writeText(table);
      notify(() => neighboursText.value.copied({ count: report.count }));
    } catch {
      setUncopied(table);
    }
  }
  return (
    <>
      <button type="button" title={text.copyHint} onClick={copy}>
        <Icon path={COPY_ICON} />
        {text.copy}
      </button>
      {uncopied !== undefined && (
        <Dialog title={text.table} onClose={() => setUncopied(undefined)}>
          <p>{text.copyByHand}</p>
          <textarea
            class="uncopied"
            aria-label={text.table}
            readOnly
            value={uncopied}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
