// The little formatting that a lesson's text can hold. Whatever else is there stays text.

export type Piece =
  | { kind: "text" | "bold" | "name" | "figure"; text: string }
  | { kind: "link"; text: string; address: string };

/** A star inside a word or between spaces multiplies. */
const starred = (stars: string, group: string) =>
  String.raw`(?<![\p{L}\p{N})*])${stars}(?<${group}>[^\s*](?:[^*\n]*[^\s*\\])?)${stars}(?![\p{L}\p{N}*])`;
const ADDRESS = String.raw`https?://(?:[^\s()<>\\]|\([^\s()]*\))+`;

const MARK = new RegExp(
  [
    String.raw`\\(?<text>[\\*{[])`,
    starred(String.raw`\*\*`, "bold"),
    starred(String.raw`\*`, "name"),
    String.raw`\{ *(?<figure>\w+) *\}`,
    String.raw`\[(?<label>[^[\]\n]+)\]\((?<address>${ADDRESS})\)`,
    `(?<bare>${ADDRESS}(?<![.,;:!?»”]))`,
  ].join("|"),
  "gu",
);

export function piecesOf(text: string) {
  const pieces: Piece[] = [];
  let end = 0;
  for (const { 0: whole, index, groups = {} } of text.matchAll(MARK)) {
    const { label, bare, address = bare } = groups;
    const kind = (["text", "bold", "name", "figure"] as const).find((name) => groups[name]);
    pieces.push(
      { kind: "text", text: text.slice(end, index) },
      kind ? { kind, text: groups[kind] } : { kind: "link", text: label ?? bare, address },
    );
    end = index + whole.length;
  }
  pieces.push({ kind: "text", text: text.slice(end) });
  return pieces.filter((piece) => piece.text);
}

/** Runs of plain lines, and lists of the lines that start with a dash. */
export const blocksOf = (text: string) =>
  text
    .split(/((?:^- .*\n?)+)/m)
    .map((block, at) => (at % 2 ? block.trimEnd().slice(2).split("\n- ") : block));

export const plainText = (text: string) =>
  piecesOf(text)
    .map((piece) => (piece.kind === "figure" ? "…" : piece.text))
    .join("");
