// Raw and prepared values side by side. Only the cells in view exist, whatever the table's size.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { ColumnDetail, ColumnOutline, SheetCell, SheetRow } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { fitted, fixed, whole } from "../../i18n/numbers";
import { sheetText } from "../../i18n/texts";
import { useView } from "../../state/engine";
import { isCompared } from "../../state/frame";
import { coarsePointer, textScale } from "../../state/preferences";
import { useSize } from "../../ui/canvas";
import { Icon } from "../../ui/Icon";
import { Histogram } from "./Histogram";
import { cellText, type SceneProps } from "./parts";
import { preparing, propagateRow, readBy } from "./state";
import "./cells.css";
import "./sheet.css";

/** In rem. */
const WIDTH = { row: 8.6, raw: 6.4, alone: 8, prepared: 5.3 };
/** What fits in those widths. */
const CHARACTERS = { raw: 9, prepared: 7 };
const ROW_HEIGHT = 1.9;
const TOUCH_ROW_PIXELS = 44;
/** Browsers cap the height of an element, so a longer table scrolls faster instead. */
const TALLEST = 8e6;
/** Rows are fetched by pages, with one to spare on each side. */
const PAGE = 12;

const rawWidth = ({ shown }: ColumnOutline) => (shown > 0 ? WIDTH.raw : WIDTH.alone);
const widthOf = (column: ColumnOutline) => rawWidth(column) + column.shown * WIDTH.prepared;
const times = (count: number) => Array.from({ length: count }, (_, at) => at);

interface Shown {
  at: number;
  outline: ColumnOutline;
  detail?: ColumnDetail;
}

function Heading({ at, outline, detail, selected }: Shown & { selected: boolean }) {
  const text = sheetText.value;
  const name = nameOf(outline.name);
  const reason =
    outline.role === "ignored" && outline.useless && text.useless[outline.useless].name;
  return (
    <th scope="colgroup" colSpan={1 + outline.shown} class={`first is-${outline.role}`}>
      <button
        type="button"
        aria-pressed={selected}
        title={name}
        onClick={() => {
          preparing.value = at;
        }}
      >
        <b>{name}</b>
        <small>
          <span class={`role is-${outline.role}`}>{text.roles[outline.role]}</span> {reason}
        </small>
        {detail && <Histogram detail={detail} />}
      </button>
    </th>
  );
}

function Subheadings({ outline, detail }: Shown) {
  const text = sheetText.value;
  const name = (at: number) =>
    at === outline.shown - 1 && outline.features > outline.shown
      ? `${nameOf(detail?.categories[at])} … +${outline.features - outline.shown}`
      : nameOf(detail?.categories[at] ?? (isCompared.value ? text.forNetwork : text.prepared));
  return (
    <>
      <th scope="col" class={`first ${outline.kind}`}>
        {text.raw}
      </th>
      {times(outline.shown).map((at) => (
        <th key={at} scope="col" class="made" title={name(at)}>
          {name(at)}
        </th>
      ))}
    </>
  );
}

function Cells({ outline, detail, cell }: Shown & { cell?: SheetCell }) {
  const isCategory = detail?.categories.length || detail?.treatment.encoding === "ordered";
  const word = (value: number | undefined) => {
    if (value === undefined) return "";
    const hasRoom = Math.abs(value) < 100 && !(isCategory && Number.isInteger(value));
    return hasRoom ? fixed(value) : fitted(value, CHARACTERS.prepared);
  };
  const inFull = cellText(cell?.raw);
  const isLong = inFull.length > CHARACTERS.raw;
  return (
    <>
      <td
        class={`first ${outline.kind} is-${outline.role} ${cell?.gap ? "gap" : ""}`}
        title={isLong ? inFull : undefined}
      >
        {isLong && typeof cell?.raw === "number"
          ? `≈${fitted(cell.raw, CHARACTERS.raw - 1)}`
          : inFull}
      </td>
      {times(outline.shown).map((at) => (
        <td
          key={at}
          class={`made ${cell?.gap ? "filled" : ""} ${isCategory && cell?.prepared[at] === 0 ? "zero" : ""}`}
        >
          {word(cell?.prepared[at])}
        </td>
      ))}
    </>
  );
}

function RowHeading({ row: { row, part } }: { row: SheetRow }) {
  const text = sheetText.value;
  return (
    <th scope="row">
      <button
        type="button"
        aria-label={text.propagate({ row: row + 1 })}
        title={text.propagate({ row: row + 1 })}
        onClick={() => {
          preparing.value = undefined;
          propagateRow(row);
        }}
      >
        <Icon name="play" />
        {whole(row + 1)}
      </button>
      <span class={`part ${part ?? "dropped"}`}>{part ? text.parts[part] : text.dropped}</span>
    </th>
  );
}

export function Sheet({ scene: { columns, rows }, selected }: SceneProps & { selected: number }) {
  const text = sheetText.value;
  const [frame, size] = useSize<HTMLElement>();
  const [scroll, setScroll] = useState({ left: 0, top: 0 });
  const rem = useMemo(
    () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
    [textScale.value],
  );
  const rowHeight = Math.max(
    Math.round(ROW_HEIGHT * rem),
    coarsePointer.value ? TOUCH_ROW_PIXELS : 0,
  );
  const lefts = useMemo(() => {
    let left = 0;
    return [0, ...columns.map((column) => (left += widthOf(column) * rem))];
  }, [columns, rem]);

  const height = Math.min(rows * rowHeight, TALLEST);
  const skipped =
    (rows * rowHeight - height) * Math.min(scroll.top / Math.max(height - size.height, 1), 1);
  const page = Math.floor((scroll.top + skipped) / rowHeight / PAGE);
  const rowRange = [
    Math.max(page - 1, 0) * PAGE,
    (page + 2) * PAGE + Math.ceil(size.height / rowHeight),
  ] as const;
  const after = (pixels: number) => lefts.filter((left) => left <= pixels).length;
  const columnRange = [
    Math.max(after(scroll.left) - 2, 0),
    Math.min(after(scroll.left + size.width) + 1, columns.length),
  ] as const;

  const details = useView("tableColumns", [...columnRange, readBy.value], "data").value;
  const cells = useView("tableWindow", [...rowRange, ...columnRange, readBy.value], "data").value;
  const shown: Shown[] = columns.slice(...columnRange).map((outline, offset) => {
    const at = columnRange[0] + offset;
    return { at, outline, detail: details?.find(({ column }) => column === at) };
  });

  useLayoutEffect(() => {
    const room = size.width - WIDTH.row * rem;
    const left = Math.min(Math.max(scroll.left, lefts[selected + 1] - room), lefts[selected]);
    if (size.width > 0) frame.current?.scrollTo({ left });
  }, [selected, size.width > 0]);

  const above = (cells?.rows[0]?.row ?? 0) * rowHeight - skipped;
  const below = height - above - (cells?.rows.length ?? 0) * rowHeight;
  const pixels = (value: number) => `${Math.max(value, 0)}px`;
  return (
    <section
      ref={frame}
      class="table-cells table-sheet"
      aria-label={text.sheet}
      onScroll={({ currentTarget }) =>
        setScroll({ left: currentTarget.scrollLeft, top: currentTarget.scrollTop })
      }
    >
      <table
        aria-rowcount={rows + 2}
        style={{
          width: pixels(WIDTH.row * rem + lefts[columns.length]),
          "--row": pixels(rowHeight),
        }}
      >
        <colgroup>
          <col style={{ width: `${WIDTH.row}rem` }} />
          <col style={{ width: pixels(lefts[columnRange[0]]) }} />
          {shown.flatMap(({ at, outline }) =>
            times(1 + outline.shown).map((part) => (
              <col
                key={`${at}.${part}`}
                style={{ width: `${part ? WIDTH.prepared : rawWidth(outline)}rem` }}
              />
            )),
          )}
          <col />
        </colgroup>
        <thead>
          <tr>
            <th rowSpan={2} scope="col" class="corner">
              {text.row}
            </th>
            <td rowSpan={2} class="spacer" />
            {shown.map((column) => (
              <Heading key={column.at} {...column} selected={column.at === selected} />
            ))}
          </tr>
          <tr>
            {shown.map((column) => (
              <Subheadings key={column.at} {...column} />
            ))}
          </tr>
        </thead>
        <tbody>
          <tr style={{ height: pixels(above) }} />
          {cells?.rows.map((row) => (
            <tr key={row.row} aria-rowindex={row.row + 3} class={row.part ? undefined : "dropped"}>
              <RowHeading row={row} />
              <td class="spacer" />
              {shown.map((column) => (
                <Cells
                  key={column.at}
                  {...column}
                  cell={row.cells[column.at - cells.firstColumn]}
                />
              ))}
            </tr>
          ))}
          <tr style={{ height: pixels(below) }} />
        </tbody>
      </table>
    </section>
  );
}
