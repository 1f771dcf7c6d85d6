// A line's pieces, written as symbols or as numbers.
import { type ComponentChildren, Fragment } from "preact";
import type { CalculationLine, LinePiece, LineTitle } from "../../../../pkg/ardoise.js";
import { fixed, significant, whole } from "../../../i18n/numbers";
import { stripText } from "../../../i18n/texts";
import { placeOf } from "../../../state/calculation";
import { example, shape } from "../../../state/frame";
import { highlight, isSame, select, selection } from "../../../state/selection";
import { inputName, neuronName, placeName } from "../names";

const OPERATORS = new Set(["+", "−", "×", "/", "=", "<", ">", "≤", "≥"]);
const ASSIGNED: LineTitle[] = ["update", "frozen", "cut", "velocity", "adam-mean", "adam-square"];
const LONGEST_SYMBOL = 5;
/** A card has room for so many rows. One of fewer characters than this is never broken. */
const [MOST_ROWS, SHORTEST_ROW] = [3, 24];

function written({ value = 0, decimals }: LinePiece) {
  const size = Math.abs(value);
  const isPlain = size === 0 || (size >= 1e-5 && size < 1e7);
  return isPlain ? fixed(value, Math.max(decimals, 0)) : significant(value, 12);
}

/** An input or a hidden neuron goes by its name in the diagram, if that is short. */
function symbolOf(piece: LinePiece) {
  if (piece.text === "") return written(piece);
  if (!piece.site || (piece.text !== "x" && piece.text !== "y")) return piece.text;
  const { layer, neuron } = placeOf(piece.site);
  const name = neuronName(layer, neuron);
  const isOutput = layer === shape.value.length - 2;
  return !isOutput && name.length <= LONGEST_SYMBOL && /^\p{L}/u.test(name) ? name : piece.text;
}

/** Pointing at it lights its place in the diagram, and a click goes there. */
function Term({ piece, children }: { piece: LinePiece; children: ComponentChildren }) {
  const place = piece.site && placeOf(piece.site);
  const meanings: Record<string, string | undefined> = stripText.value.symbols;
  const meaning = meanings[piece.text];
  if (!place && piece.example === undefined) return <span title={meaning}>{children}</span>;
  const isCurrent = place
    ? ["w", "b"].includes(piece.text) && isSame(selection.value, place)
    : piece.example === example.value;
  return (
    <span
      class={isCurrent ? "quantity current" : "quantity"}
      title={[place && placeName(place), meaning].filter(Boolean).join(", ")}
      onPointerEnter={() => {
        highlight.value = place;
      }}
      onPointerLeave={() => {
        highlight.value = undefined;
      }}
      onPointerUp={({ button }) => {
        if (button !== 0) return;
        highlight.value = undefined;
        if (piece.example === undefined) select(place);
        else example.value = piece.example;
      }}
    >
      {children}
    </span>
  );
}

const opens = (piece: LinePiece | undefined) => !piece || piece.text === "(" || piece.text === ";";

/** `follows` says that a sign at the start joins the pieces to earlier ones. */
function write(pieces: LinePiece[], as: "symbols" | "numbers", follows = false) {
  let bars = 0;
  return pieces.map((piece, at) => {
    const { text, value, folded } = piece;
    const isFirst =
      (opens(pieces[at - 1]) && !(follows && at === 0)) ||
      (bars % 2 === 1 && pieces[at - 1].text === "|");
    if (text === "|") bars += 1;
    if (value === undefined) {
      if (OPERATORS.has(text) && !isFirst) return ` ${text} `;
      if (text === ";") return " ; ";
      if (text === "Σ") return "Σ ";
      return /^[a-zA-Z]$|^δ$/.test(text) ? <i key={at}>{text}</i> : text;
    }
    if (as === "symbols") {
      return (
        <Term key={at} piece={piece}>
          {text === "" ? written(piece) : <i>{symbolOf(piece)}</i>}
        </Term>
      );
    }
    const isEnclosed = value < 0 && (!isFirst || pieces[at + 1]?.text === "²");
    return (
      <Term key={at} piece={piece}>
        {isEnclosed ? `(${written(piece)})` : written(piece)}
        {folded !== undefined && <small>{stripText.value.others({ count: folded })}</small>}
      </Term>
    );
  });
}

export function Formula({ line }: { line: CalculationLine }) {
  const { title, result, formula, condition, among } = line;
  if (title === "moves") return <i>w ← w ± Δ</i>;
  return (
    <>
      {among === undefined && write([result], "symbols")}
      {among === undefined && formula.length > 0 && (ASSIGNED.includes(title) ? " ← " : " = ")}
      {write(formula, "symbols")}
      {condition.length > 0 && ` ${stripText.value.if} `}
      {write(condition, "symbols")}
    </>
  );
}

const lengthOf = (pieces: LinePiece[]) =>
  pieces.reduce(
    (length, piece) =>
      length +
      (piece.value === undefined ? piece.text.length + 1 : written(piece).length + 1) +
      (piece.folded ? 10 : 0),
    0,
  );

/** The terms in the narrowest rows that fit in a card, leaving room at the end for the result. */
function rowsOf({ terms, result }: CalculationLine) {
  for (let width = SHORTEST_ROW; ; width += 2) {
    const rows: LinePiece[][] = [[]];
    for (const term of [...terms, [result]]) {
      const row = rows[rows.length - 1];
      if (row.length > 0 && lengthOf([...row, ...term]) > width) rows.push([...term]);
      else row.push(...term);
    }
    if (rows.length <= MOST_ROWS) return rows.map((row) => row.filter((piece) => piece !== result));
  }
}

/** The neuron or bias that a term of a sum, or a row of a list, is about. */
export function labelOf(pieces: LinePiece[], owner: number | undefined) {
  const site = pieces.find((piece) => piece.site)?.site;
  const position = pieces.find((piece) => piece.example !== undefined)?.example;
  if (!site) return position === undefined ? "" : whole(position + 1);
  const { layer, neuron, input } = placeOf(site);
  if (input === "bias") return "b";
  return input === undefined || layer !== owner
    ? neuronName(layer, neuron)
    : inputName(layer, input);
}

interface Props {
  line: CalculationLine;
  /** Whether the result is the one that the whole calculation leads to. */
  final?: boolean;
  /** Gives each term a row of its own, with this label. */
  label?(term: LinePiece[]): string;
}

/** The formula in numbers, and its result. It wraps between rows, and only if it must. */
export function Working({ line, final, label }: Props) {
  const { terms, result, condition } = line;
  const isRead = terms.flat().length <= 1;
  const rows = isRead ? [[]] : label ? [...terms, []] : rowsOf(line);
  // Where a card has a row to spare, the result may drop to it.
  if (!isRead && !label && rows.length < MOST_ROWS && rows.at(-1)?.length) rows.push([]);
  const Result = final ? "mark" : "b";
  return (
    <span class="working" data-line={line.title}>
      {condition.length > 0 && condition[0].text !== "t" && (
        <>
          <span class="condition">{write(condition, "numbers")} ⇒</span>{" "}
        </>
      )}
      {rows.map((row, at) => (
        <Fragment key={at}>
          {at > 0 && " "}
          <span class="terms">
            {label && row.length > 0 && <small class="row-label">{label(row)}</small>}
            {write(row, "numbers", at > 0)}
            {at === rows.length - 1 && (
              <>
                {!isRead && " = "}
                <Result>{write([result], "numbers")}</Result>
              </>
            )}
          </span>
        </Fragment>
      ))}
    </span>
  );
}
