/// <reference lib="esnext.disposable" />
import type { InitInput } from "../pkg/ardoise.js";

export type * from "../pkg/ardoise.js";
export { Playground, readTable } from "../pkg/ardoise.js";

/**
 * Loads the WebAssembly module. Await it before anything else; further calls change nothing.
 * It finds the package's own file, unless `wasm` gives another address or the bytes.
 */
export function init(wasm?: InitInput): Promise<void>;
