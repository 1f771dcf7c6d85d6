/// <reference lib="esnext.disposable" />

export type * from "../pkg/ardoise.js";
export { Playground } from "../pkg/ardoise.js";
export { type ColumnHead, readTable, type TableRows } from "../pkg/ardoise_reader.js";

/** Loads the package's WebAssembly. Await it before anything else; further calls change nothing. */
export function init(): Promise<void>;
