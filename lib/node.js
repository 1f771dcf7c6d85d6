// The package's entry for Node, whose fetch does not read files.
import { readFileSync } from "node:fs";
import { initWith } from "./start.js";

export * from "./index.js";

export const init = initWith(readFileSync);
