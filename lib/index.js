// The package's entry for browsers and bundlers.
import { initWith } from "./start.js";

export { Playground } from "../pkg/ardoise.js";
export { readTable } from "../pkg/ardoise_reader.js";

export const init = initWith((url) => url);
