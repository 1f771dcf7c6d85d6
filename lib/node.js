// The package's entry for Node, whose fetch does not read files.
import { readFileSync } from "node:fs";
import { init as start } from "./index.js";

export { Playground, readTable } from "./index.js";

export async function init(wasm) {
  await start(wasm ?? readFileSync(new URL("../pkg/ardoise_bg.wasm", import.meta.url)));
}
