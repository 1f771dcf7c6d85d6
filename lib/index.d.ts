/// <reference lib="esnext.disposable" />

import type { Refusal as PlaygroundRefusal } from "../pkg/ardoise.js";
import type { ReadError } from "../pkg/ardoise_reader.js";

export type * from "../pkg/ardoise.js";
export { Playground } from "../pkg/ardoise.js";
export {
  type CellSeparator,
  type ColumnHead,
  type DecimalMark,
  type LineRole,
  type ReadError,
  type ReadNote,
  type ReadOptions,
  readTable,
  type TableRows,
  type UnevenLines,
} from "../pkg/ardoise_reader.js";

export type Refusal = PlaygroundRefusal | ReadError;

/** Loads the package's WebAssembly. Await it before anything else; further calls change nothing. */
export function init(): Promise<void>;
