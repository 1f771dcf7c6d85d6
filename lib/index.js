// The package's entry for browsers and bundlers.
import start from "../pkg/ardoise.js";

export { Playground, readTable } from "../pkg/ardoise.js";

let started;

export function init(wasm = new URL("../pkg/ardoise_bg.wasm", import.meta.url)) {
  // Calls share one start: a second instance would strand the objects of the first.
  started ??= start({ module_or_path: wasm }).then(
    () => {},
    (error) => {
      started = undefined;
      throw error;
    },
  );
  return started;
}
