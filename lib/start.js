import startPlayground from "../pkg/ardoise.js";
import startReader from "../pkg/ardoise_reader.js";

/** Makes `init`. `load` turns a module's address into something that wasm-bindgen can start. */
export function initWith(load) {
  const startBoth = async () => {
    const playground = load(new URL("../pkg/ardoise_bg.wasm", import.meta.url));
    const reader = load(new URL("../pkg/ardoise_reader_bg.wasm", import.meta.url));
    await Promise.all([
      startPlayground({ module_or_path: playground }),
      startReader({ module_or_path: reader }),
    ]);
  };
  let started;
  return () => {
    // Calls share one start: a second instance would strand the objects of the first.
    started ??= startBoth().catch((error) => {
      started = undefined;
      throw error;
    });
    return started;
  };
}
