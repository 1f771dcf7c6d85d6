// The choices that apply to a whole file.
import type { ColumnKind, ReadOptions, ReadReport } from "../../../pkg/ardoise_reader.js";
import { importText } from "../../i18n/texts";
import { Select, Switch } from "../../ui/inputs";
import { ListSelect } from "./parts";

export interface Overrides {
  options: ReadOptions;
  change(options: ReadOptions): void;
}

export function withKind(
  { kinds = [] }: ReadOptions,
  column: number,
  kind: ColumnKind,
): ReadOptions {
  const length = Math.max(kinds.length, column + 1);
  return { kinds: Array.from({ length }, (_, at) => (at === column ? kind : (kinds[at] ?? null))) };
}

/** Choices about one sheet's lines and columns mean nothing on another. */
const NEW_SHEET: ReadOptions = {
  kinds: [],
  header: undefined,
  headerLines: undefined,
  keep: [],
  leaveOut: [],
  hidden: false,
};

export function ImportSettings({ report, options, change }: Overrides & { report: ReadReport }) {
  const text = importText.value;
  const { encoding, separator, sheets } = report;
  const decimal = options.decimal ?? report.decimal;
  if (!encoding && sheets.length === 0) return null;
  return (
    <div class="row wrap import-settings">
      {sheets.length > 1 && (
        <span class="row">
          {text.sheet}
          <ListSelect
            label={text.sheet}
            names={sheets}
            value={report.sheet}
            onChange={(sheet) => change({ ...NEW_SHEET, sheet })}
          />
        </span>
      )}
      {separator && (
        <span class="row">
          {text.separator}
          <Select
            label={text.separator}
            value={separator}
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
      {encoding && (
        <span class="row">
          {text.encoding}
          <Select
            label={text.encoding}
            value={encoding}
            options={{ [encoding]: encoding, ...text.encodings }}
            onChange={(encoding) => change({ encoding })}
          />
        </span>
      )}
      <span class="row switched">
        <Switch
          label={text.header}
          on={report.headerLines.length > 0}
          onChange={(header) => change({ header, headerLines: undefined })}
        />
        {text.header}
      </span>
      {(options.hidden || report.notes.some((note) => note.code === "hidden-left-out")) && (
        <span class="row switched">
          <Switch
            label={text.withHidden}
            on={options.hidden ?? false}
            onChange={(hidden) => change({ hidden, kinds: [] })}
          />
          {text.withHidden}
        </span>
      )}
    </div>
  );
}
