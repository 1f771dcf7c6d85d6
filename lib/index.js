// The package's entry for browsers and bundlers.
import { initWith } from "./start.js";

export { Playground } from "../pkg/ardoise.js";
export { readTable } from "../pkg/ardoise_reader.js";

export const init = initWith(async (url) => {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be fetched (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
});
