import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Model, Refusal, SheetSeries } from "../../../pkg/ardoise.js";
import { explain } from "../../i18n/refusals";
import { worksheetText } from "../../i18n/texts";
import { MODELS, modelOptions } from "../../models/registry";
import type { SheetVariant } from "../../models/views";
import { send } from "../../state/engine";
import { models, offeredModels } from "../../state/frame";
import { useSize } from "../../ui/canvas";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { Segmented, Setting } from "../../ui/inputs";
import { NumberField } from "../../ui/NumberField";
import { Advice } from "../../ui/Panel";
import { usePrinted } from "../../ui/printing";
import "./worksheet.css";

const MOST_SHEETS = 40;
/** A4 in CSS pixels. */
const PAGE_WIDTH = 794;

async function makeVariants(model: Model, series: SheetSeries) {
  await send("pause");
  return (await MODELS[model].sheets?.(series)) ?? [];
}

function Preview({ page }: { page: VNode }) {
  const [frame, { width }] = useSize();
  return (
    <div ref={frame} class="sheet-preview" style={{ "--zoom": width / PAGE_WIDTH }}>
      {page}
    </div>
  );
}

export function WorksheetDialog({ onClose }: { onClose(): void }) {
  const text = worksheetText.value;
  const kinds = offeredModels.value.filter((model) => MODELS[model].sheets);
  const [kind, setKind] = useState(models.value[0]);
  const [series, setSeries] = useState({ count: 1, seed: 1 });
  const [printed, setPrinted] = useState<keyof typeof text.pageKinds>("both");
  const [chosen, setChosen] = useState(0);
  const [made, setMade] = useState<SheetVariant[] | Refusal>([]);
  const [isShort, setShort] = useState(false);
  useEffect(() => {
    makeVariants(kind, series).then((made) => {
      setMade(made);
      setShort(Array.isArray(made) && made.length < series.count);
    });
  }, [kind, series]);

  const variants = Array.isArray(made) ? made : [];
  const shown = Math.min(chosen, variants.length - 1);
  const keys = { exercises: [false], keys: [true], both: [false, true] }[printed];
  const page = (at: number, isKey: boolean) =>
    variants[at]({ variant: at + 1, seed: series.seed, isKey });
  const pages = keys.flatMap((isKey) => variants.map((_, at) => page(at, isKey)));
  usePrinted(pages);

  const field = (name: keyof SheetSeries, max: number) => (
    <Setting text={text[name]}>
      <NumberField
        label={text[name].name}
        value={series[name]}
        step={1}
        min={1}
        max={max}
        onChange={(value) => setSeries({ ...series, [name]: value })}
      />
    </Setting>
  );
  return (
    <Dialog title={text.worksheets} class="worksheet-dialog" onClose={onClose}>
      <div class="sheet-columns">
        <div class="sheet-options">
          <p class="muted">{text.about}</p>
          {kinds.length > 1 && (
            <Segmented
              label={text.model}
              value={kind}
              options={modelOptions(kinds)}
              onChange={(next: Model) => setKind(next)}
            />
          )}
          {field("count", MOST_SHEETS)}
          {isShort && <Advice>{text.fewer({ count: variants.length })}</Advice>}
          {field("seed", 9999)}
          <Segmented
            label={text.pages}
            value={printed}
            options={text.pageKinds}
            onChange={(next: typeof printed) => setPrinted(next)}
          />
          <button
            type="button"
            class="primary"
            disabled={pages.length === 0}
            onClick={() => print()}
          >
            {text.print({ pages: pages.length })}
          </button>
          {variants.length > 1 && (
            <div class="row sheet-pager">
              <IconButton
                icon="left"
                label={text.previous}
                disabled={shown === 0}
                onClick={() => setChosen(shown - 1)}
              />
              {text.variant({ number: shown + 1 })}
              <IconButton
                icon="right"
                label={text.next}
                disabled={shown === variants.length - 1}
                onClick={() => setChosen(shown + 1)}
              />
            </div>
          )}
        </div>
        <section class="sheet-previews" aria-label={text.preview}>
          {!Array.isArray(made) && <Advice>{explain(made)}</Advice>}
          {shown >= 0 && keys.map((isKey) => <Preview key={isKey} page={page(shown, isKey)} />)}
        </section>
      </div>
    </Dialog>
  );
}
