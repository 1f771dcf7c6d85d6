// The lines of a file as they were read. Any of them can be made names, data, or left out.
import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type {
  LineRole,
  PackedTable,
  ReadOptions,
  ShownLine,
  TablePreview,
} from "../../../pkg/ardoise_reader.js";
import { importText } from "../../i18n/texts";
import { Select } from "../../ui/inputs";
import { type Overrides, withKind } from "./ImportSettings";
import { cellText } from "./parts";

type Use = "names" | "data" | "unwanted";
type Props = Overrides & Omit<TablePreview, "error">;

interface Asking {
  /** Shows more of the file from this line on. */
  onAsk(line: number): void;
}

const isKept = (role: LineRole) => role === "names" || role === "data";

/** Why a line is left out. */
export const reason = (role: LineRole) => (isKept(role) ? "" : importText.value.reasons[role]);

function withUse({ options, report, lines }: Props, at: number, use: Use): ReadOptions {
  const { line } = lines[at];
  const listed = (others: number[] = [], listedUse: Use) => [
    ...others.filter((other) => other !== line),
    ...(use === listedUse ? [line] : []),
  ];
  const header = options.headerLines ?? report.headerLines;
  const chosen = {
    keep: listed(options.keep, "data"),
    leaveOut: listed(options.leaveOut, "unwanted"),
  };
  if (use !== "names" && !header.includes(line)) return chosen;
  // Names next to the header add to it. Elsewhere, they replace it.
  const adds = [lines[at - 1], lines[at + 1]].some((next) => header.includes(next?.line));
  return { ...chosen, headerLines: listed(adds || use !== "names" ? header : [], "names") };
}

interface CellsProps {
  line: ShownLine;
  table?: PackedTable;
  span: number;
}

function Cells({ line: { role, texts, values }, table, span }: CellsProps) {
  if (!isKept(role)) {
    return (
      <td colSpan={span}>
        <span class="reason">{reason(role)}</span> {texts[0]}
      </td>
    );
  }
  const cell = (raw: string, at: number) => {
    const value = values[at];
    const isGap = at < values.length && value === undefined;
    return (
      <td key={at} class={`${table?.columns[at].kind ?? ""} ${isGap ? "gap" : ""}`} title={raw}>
        {value === undefined ? raw : cellText(value)}
      </td>
    );
  };
  return <>{texts.map(cell)}</>;
}

function Heads({ names, table, options, change }: Props) {
  const text = importText.value;
  const unshown = (table?.columns.length ?? 0) - names.length;
  return (
    <tr>
      <th scope="col" class="line-use">
        {text.line}
      </th>
      {names.map((name, at) => (
        <th key={name} scope="col" class={table?.columns[at].kind}>
          <div title={name}>{name}</div>
          {table && (
            <Select
              label={text.kind({ name })}
              value={table.columns[at].kind}
              options={text.kinds}
              onChange={(kind) => change(withKind(options, at, kind))}
            />
          )}
        </th>
      ))}
      {unshown > 0 && <th scope="col">{text.moreColumns({ count: unshown })}</th>}
    </tr>
  );
}

/** `asked` has the lines that were asked for, and are now among `lines`. */
export function ImportLines(props: Props & Asking & { asked: number[] }) {
  const { lines, names, asked, change, onAsk } = props;
  const text = importText.value;
  const body = useRef<HTMLTableSectionElement>(null);
  const span = Math.max(names.length, 1);

  useEffect(() => {
    const sought = asked.at(-1);
    if (sought === undefined) return;
    const found = lines.find(({ line }) => line >= sought) ?? lines.at(-1);
    const choice = body.current?.querySelector<HTMLElement>(`[data-line="${found?.line}"] select`);
    choice?.focus();
    choice?.scrollIntoView({ block: "center" });
  }, [asked]);

  return (
    <div class="table-cells import-rows">
      <table aria-label={text.lines}>
        <thead>
          <Heads {...props} />
        </thead>
        <tbody ref={body}>
          {lines.map((shown, at) => {
            const { line, role, skipped } = shown;
            const use = isKept(role) ? role : "unwanted";
            return (
              <Fragment key={line}>
                <tr class={`line-${use}`} data-line={line}>
                  <th scope="row" class="line-use">
                    <span>{line}</span>
                    <Select
                      label={text.useOf({ line })}
                      value={use}
                      options={text.uses}
                      onChange={(use) => change(withUse(props, at, use))}
                    />
                  </th>
                  <Cells line={shown} table={props.table} span={span} />
                </tr>
                {skipped > 0 && (
                  <tr class="line-more">
                    <td colSpan={span + 1}>
                      <button type="button" class="quiet" onClick={() => onAsk(line + 1)}>
                        ⋯ {text.moreLines({ count: skipped })}
                      </button>
                    </td>
                  </tr>
                )}
              </Fragment>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

export function GoToLine({ onAsk }: Asking) {
  const text = importText.value;
  return (
    <input
      class="import-go"
      inputMode="numeric"
      enterKeyHint="go"
      aria-label={text.goTo}
      placeholder={text.goTo}
      onChange={({ currentTarget }) => {
        const line = Number(currentTarget.value.replace(/\D/g, "").slice(0, 9));
        currentTarget.value = "";
        if (line > 0) onAsk(line);
      }}
    />
  );
}
