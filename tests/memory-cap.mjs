// Importing this caps WebAssembly's memory at 384 MB, as a small tablet would.
import { setFlagsFromString } from "node:v8";

export const CAP_PAGES = (384 * 2 ** 20) / 65_536;
setFlagsFromString(`--wasm-max-mem-pages=${CAP_PAGES}`);
