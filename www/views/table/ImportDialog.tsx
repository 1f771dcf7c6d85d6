// Shows how a file was read, and lets the user correct that before anything is replaced.
import { useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../../pkg/ardoise.js";
import type {
  ColumnKind,
  PackedTable,
  ReadError,
  ReadNote,
  ReadOptions,
  ReadReport,
  TablePreview,
} from "../../../pkg/ardoise_reader.js";
import { previewFile } from "../../engine/reader";
import { explain } from "../../i18n/refusals";
import { importText, readNotes } from "../../i18n/table/import";
import { attempt, newGesture, send } from "../../state/engine";
import { forgetChoices, importing, preparing, tableView } from "../../state/table";
import { Dialog } from "../widgets/Dialog";
import { Select, Switch } from "../widgets/inputs";
import { Advice } from "../widgets/Panel";
import { cellText, ListSelect } from "./parts";
import "./cells.css";
import "./import.css";

const MOST_COLUMNS_SHOWN = 200;

interface Overrides {
  options: ReadOptions;
  change(options: ReadOptions): void;
}

function withKind({ kinds = [] }: ReadOptions, column: number, kind: ColumnKind): ReadOptions {
  const length = Math.max(kinds.length, column + 1);
  return { kinds: Array.from({ length }, (_, at) => (at === column ? kind : (kinds[at] ?? null))) };
}

function Settings({ report, options, change }: Overrides & { report: ReadReport }) {
  const text = importText.value;
  const decimal = options.decimal ?? report.decimal;
  return (
    <div class="row wrap import-settings">
      {report.sheets.length > 1 && (
        <span class="row">
          {text.sheet}
          <ListSelect
            label={text.sheet}
            names={report.sheets}
            value={report.sheet}
            onChange={(sheet) => change({ sheet, kinds: [], header: undefined })}
          />
        </span>
      )}
      {report.separator && (
        <span class="row">
          {text.separator}
          <Select
            label={text.separator}
            value={report.separator}
            options={text.separators}
            onChange={(separator) => change({ separator, kinds: [] })}
          />
        </span>
      )}
      {decimal && (
        <span class="row">
          {text.decimal}
          <Select
            label={text.decimal}
            value={decimal}
            options={text.decimals}
            onChange={(decimal) => change({ decimal })}
          />
        </span>
      )}
      <span class="row">
        <Switch label={text.header} on={report.header} onChange={(header) => change({ header })} />
        {text.header}
      </span>
      <small class="push">{report.encoding}</small>
    </div>
  );
}

type Change = Pick<Overrides, "change">;

const Fix = ({ name, to, change }: Change & { name: string; to: ReadOptions }) => (
  <button type="button" onClick={() => change(to)}>
    {name}
  </button>
);

function Fixes({ error, change }: Change & { error?: ReadError }) {
  const text = importText.value;
  if (error?.code === "ambiguous-number") {
    return (
      <>
        <Fix name={text.decimals.point} to={{ decimal: "point" }} change={change} />
        <Fix name={text.decimals.comma} to={{ decimal: "comma" }} change={change} />
      </>
    );
  }
  if (error?.code !== "uneven-line") return null;
  return (
    <>
      {error.found < error.expected && (
        <Fix name={text.pad} to={{ uneven: "pad" }} change={change} />
      )}
      <Fix name={text.skip} to={{ uneven: "skip" }} change={change} />
    </>
  );
}

type TableProps = Overrides & { table: PackedTable };

function Note({ note, table, options, change }: TableProps & { note: ReadNote }) {
  const text = importText.value;
  const column = "column" in note ? table.columns[note.column] : undefined;
  const word = readNotes.value[note.code] as (note: ReadNote & { name?: string }) => string;
  return (
    <Advice>
      {word({ ...note, name: column?.name })}
      {note.code === "text-among-numbers" && column?.kind === "text" && (
        <Fix name={text.asNumbers} to={withKind(options, note.column, "number")} change={change} />
      )}
      {note.code === "other-spelling" && (
        <Fix name={text.merge} to={{ mergeSpellings: true }} change={change} />
      )}
    </Advice>
  );
}

function FirstRows({ table, options, change }: TableProps) {
  const text = importText.value;
  const columns = table.columns.slice(0, MOST_COLUMNS_SHOWN);
  const hidden = table.columns.length - columns.length;
  return (
    <div class="table-cells import-rows">
      <table>
        <thead>
          <tr>
            {columns.map(({ name, kind }, at) => (
              <th key={name} scope="col" class={kind}>
                <div title={name}>{name}</div>
                <Select
                  label={text.kind(name)}
                  value={kind}
                  options={text.kinds}
                  onChange={(kind) => change(withKind(options, at, kind))}
                />
              </th>
            ))}
            {hidden > 0 && <td>{text.moreColumns(hidden)}</td>}
          </tr>
        </thead>
        <tbody>
          {table.firstRows.map((cells, row) => (
            <tr key={row}>
              {columns.map(({ name, kind }, at) => (
                <td key={name} class={cells[at] === undefined ? "gap" : kind}>
                  {cellText(cells[at])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function close() {
  importing.value = undefined;
}

export function ImportDialog({ file }: { file: File }) {
  const text = importText.value;
  const [options, setOptions] = useState<ReadOptions>({});
  const [preview, setPreview] = useState<Partial<TablePreview>>();
  const [refusal, setRefusal] = useState<Refusal>();
  const [work, setWork] = useState<"reading" | "opening" | undefined>("reading");
  const done = useSignal(0);
  const { report, table, error } = preview ?? {};
  const overrides = { options, change: (more: ReadOptions) => setOptions({ ...options, ...more }) };

  useEffect(() => {
    const reading = new AbortController();
    const advance = (share: number) => {
      done.value = share;
    };
    const show = (preview: Partial<TablePreview>) => {
      if (reading.signal.aborted) return;
      setPreview(preview);
      setRefusal(preview.error);
      setWork(undefined);
    };
    advance(0);
    setWork("reading");
    previewFile(file, options, advance, reading.signal).then(show, () => show({}));
    return () => reading.abort();
  }, [options]);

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
    <Dialog title={text.title(file.name)} class="table-import" onClose={close}>
      {report && (report.separator || report.sheets.length > 0) && (
        <Settings report={report} {...overrides} />
      )}
      {preview && (refusal || !table) && (
        <div class="advice import-problem" role="alert">
          <p>
            <b>{refusal ? explain(refusal) : text.failed}</b> {text.kept}
          </p>
          <Fixes error={error} change={overrides.change} />
        </div>
      )}
      {table &&
        report?.notes.map((note, at) => <Note key={at} note={note} table={table} {...overrides} />)}
      {table && <FirstRows table={table} {...overrides} />}
      <div class="row wrap">
        {work === "reading" && <progress aria-label={text.reading} value={done} />}
        {work === "opening" && <progress aria-label={text.opening} />}
        <span class="muted" role="status">
          {work
            ? `${text[work]}…`
            : table && text.size(table.rows, table.columns.length, table.gaps)}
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
