import startPlayground, { supplyBulk } from "../pkg/ardoise.js";
import startReader from "../pkg/ardoise_reader.js";

/** Makes `init`. `load` turns a file's address into its bytes. */
export function initWith(load) {
  const startBoth = async () => {
    const [digits, breastCancer, mnist, texts] = await Promise.all([
      load(new URL("../pkg/ardoise_digits.bin", import.meta.url)),
      load(new URL("../pkg/ardoise_breast_cancer.json", import.meta.url)),
      load(new URL("../pkg/ardoise_mnist.bin", import.meta.url)),
      load(new URL("../pkg/ardoise_texts.bin", import.meta.url)),
      startPlayground({ module_or_path: load(new URL("../pkg/ardoise_bg.wasm", import.meta.url)) }),
      startReader({
        module_or_path: load(new URL("../pkg/ardoise_reader_bg.wasm", import.meta.url)),
      }),
    ]);
    for (const [set, bytes] of Object.entries({ digits, breastCancer, mnist, texts })) {
      supplyBulk(set, bytes);
    }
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
