// Shows how a file was read, and lets the user correct that before anything is replaced.
import { useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../../pkg/ardoise.js";
import type {
  PackedTable,
  ReadError,
  ReadOptions,
  TablePreview,
} from "../../../pkg/ardoise_reader.js";
import { previewFile } from "../../engine/reader";
import { explain } from "../../i18n/refusals";
import { importText } from "../../i18n/texts";
import { attempt, engine, newGesture, send } from "../../state/engine";
import { importing } from "../../state/importing";
import { Dialog } from "../../ui/Dialog";
import { GoToLine, ImportLines } from "./ImportLines";
import { Fixes, ImportNotes } from "./ImportNotes";
import { ImportSettings } from "./ImportSettings";
import { forgetChoices, preparing, tableView } from "./state";
import "./cells.css";
import "./import.css";

function close() {
  importing.value = undefined;
}

export function ImportDialog({ file }: { file: File }) {
  const text = importText.value;
  const [options, setOptions] = useState<ReadOptions>({});
  const [asked, setAsked] = useState<number[]>([]);
  const [preview, setPreview] = useState<Partial<TablePreview> & { asked: number[] }>();
  const [refusal, setRefusal] = useState<Refusal | ReadError>();
  const [work, setWork] = useState<"reading" | "opening" | undefined>("reading");
  const done = useSignal(0);
  const { report, table, error, names = [], lines = [] } = preview ?? {};
  const overrides = { options, change: (more: ReadOptions) => setOptions({ ...options, ...more }) };
  const ask = (line: number) => setAsked([...asked, line]);

  useEffect(() => {
    const reading = new AbortController();
    const advance = (share: number) => {
      done.value = share;
    };
    const show = (preview: Partial<TablePreview>) => {
      if (reading.signal.aborted) return;
      setPreview({ ...preview, asked });
      setRefusal(preview.error);
      setWork(undefined);
    };
    advance(0);
    setWork("reading");
    previewFile(file, { options, asked }, advance, reading.signal).then(show, () => show({}));
    return () => reading.abort();
  }, [options, asked]);

  useEffect(() => (work === "opening" ? () => engine.giveUp() : undefined), [work]);

  async function use({ heads, cells }: PackedTable) {
    setWork("opening");
    const outcome = await attempt("openTable", file.name, heads, cells, newGesture());
    setWork(undefined);
    if (!outcome || "refusal" in outcome) return setRefusal(outcome?.refusal);
    const wasCancelled = importing.value !== file;
    if (wasCancelled) return void send("undo");
    forgetChoices();
    tableView.value = "plot";
    preparing.value = undefined;
    close();
  }

  return (
    <Dialog title={text.title({ name: file.name })} class="table-import" onClose={close}>
      {report && <ImportSettings report={report} {...overrides} />}
      {preview && (refusal || !table) && (
        <div class="advice import-problem" role="alert">
          <p>
            <b>{refusal ? explain(refusal) : text.failed}</b> {text.kept}
          </p>
          <Fixes error={error} change={overrides.change} />
        </div>
      )}
      {report && <ImportNotes report={report} table={table} {...overrides} />}
      {preview && report && lines.length > 0 && (
        <ImportLines
          {...{ report, table, names, lines }}
          {...overrides}
          asked={preview.asked}
          onAsk={ask}
        />
      )}
      <div class="row wrap import-foot">
        {lines.some((line) => line.skipped > 0) && <GoToLine onAsk={ask} />}
        {work === "reading" && <progress aria-label={text.reading} value={done} />}
        {work === "opening" && <progress aria-label={text.opening} />}
        <span class="muted" role="status">
          {work
            ? `${text[work]}…`
            : table &&
              text.size({ rows: table.rows, columns: table.columns.length, gaps: table.gaps })}
        </span>
        <span class="row push">
          <button type="button" onClick={close}>
            {text.cancel}
          </button>
          <button
            type="button"
            class="primary"
            disabled={!table || work !== undefined}
            onClick={() => table && use(table)}
          >
            {text.use}
          </button>
        </span>
      </div>
    </Dialog>
  );
}
