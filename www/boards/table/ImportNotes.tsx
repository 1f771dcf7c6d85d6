// What the reader has to say of a file, each time with the button that answers it.
import type {
  PackedTable,
  ReadError,
  ReadNote,
  ReadOptions,
  ReadReport,
} from "../../../pkg/ardoise_reader.js";
import { language } from "../../i18n/language";
import { sentenceFor } from "../../i18n/messages";
import { importText, notesText } from "../../i18n/texts";
import { reason } from "./ImportLines";
import { type Overrides, withKind } from "./ImportSettings";

type CellsNote = Exclude<ReadNote, { code: "lines-left-out" }>;
type Change = Pick<Overrides, "change">;
type Props = Overrides & { table?: PackedTable };

const Fix = ({ name, to, change }: Change & { name: string; to: ReadOptions }) => (
  <button type="button" onClick={() => change(to)}>
    {name}
  </button>
);

export function Fixes({ error, change }: Change & { error?: ReadError }) {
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
  const pad = error.found < error.expected ? text.pad : text.keepLong;
  return (
    <>
      <Fix name={pad} to={{ uneven: "pad" }} change={change} />
      <Fix name={text.skip} to={{ uneven: "skip" }} change={change} />
    </>
  );
}

/** A message cannot join a list. */
function withLists(note: CellsNote) {
  const { rowCount, columnCount, anotherText } = importText.value;
  if (note.code === "text-among-numbers") {
    return { ...note, others: note.others.map((text) => anotherText({ text })).join("") };
  }
  if (note.code !== "hidden-left-out") return note;
  const parts = [
    ...(note.rows > 0 ? [rowCount({ count: note.rows })] : []),
    ...(note.columns > 0 ? [columnCount({ count: note.columns })] : []),
  ];
  return { ...note, hidden: new Intl.ListFormat(language.value).format(parts) };
}

function Note({ note, table, options, change }: Props & { note: CellsNote }) {
  const text = importText.value;
  const column = "column" in note ? table?.columns[note.column] : undefined;
  if ("column" in note && !column) return null;
  const isText = column?.kind === "text";
  return (
    <p>
      <span>{sentenceFor({ ...withLists(note), name: column?.name ?? "" }, notesText.value)}</span>
      {note.code === "text-among-numbers" && (
        <Fix
          name={isText ? text.asNumbers : text.asText}
          to={withKind(options, note.column, isText ? "number" : "text")}
          change={change}
        />
      )}
      {note.code === "other-spelling" && (
        <Fix name={text.merge} to={{ mergeSpellings: true }} change={change} />
      )}
    </p>
  );
}

export function ImportNotes({ report: { notes }, ...props }: Props & { report: ReadReport }) {
  const text = importText.value;
  if (notes.length === 0) return null;
  const reasons = notes.flatMap((note) =>
    note.code === "lines-left-out"
      ? `${reason(note.role)} (${text.linesFrom({ line: note.line, others: note.count - 1 })})`
      : [],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div class="advice import-notes" role="status" tabIndex={0}>
      {reasons.length > 0 && <p>{text.leftOut({ reasons: reasons.join(", ") })}</p>}
      {notes.map(
        (note, at) => note.code !== "lines-left-out" && <Note key={at} note={note} {...props} />,
      )}
    </div>
  );
}
