// Moves large values in and out of WebAssembly's memory for src/wasm, where a call for each number
// would take ten times as long.

function isNumbers(row) {
  if (row instanceof Float64Array || row instanceof Float32Array) return true;
  if (!Array.isArray(row)) return false;
  for (let at = 0; at < row.length; at++) if (typeof row[at] !== "number") return false;
  return true;
}

/** The length of every row, or 0 unless they are all lists of as many numbers. */
export function commonWidth(rows) {
  for (const row of rows) if (!isNumbers(row) || row.length !== rows[0].length) return 0;
  return rows[0]?.length ?? 0;
}

export function copyRows(rows, into) {
  for (let row = 0; row < rows.length; row++) into.set(rows[row], row * rows[0].length);
}

/** Anything but a list is one batch, for the caller to refuse. */
export function batches(rows, width, count) {
  if (!Array.isArray(rows) && !isNumbers(rows)) return [rows];
  const size = Array.isArray(rows) ? count : count * width;
  const cut = Array.isArray(rows) ? rows.slice : rows.subarray;
  const batch = (_, at) => cut.call(rows, at * size, (at + 1) * size);
  return Array.from({ length: Math.ceil(rows.length / size) }, batch);
}

export function appendRows(rows, values, width, stride) {
  for (let start = 0; start < values.length; start += stride) {
    const row = new Array(width);
    for (let at = 0; at < width; at++) row[at] = values[start + at];
    rows.push(row);
  }
}

/** The number of bytes written, unless they do not all fit. */
export function copyText(text, into) {
  const { read, written } = new TextEncoder().encodeInto(text, into);
  return read === text.length ? written : undefined;
}
