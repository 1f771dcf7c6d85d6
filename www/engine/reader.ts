import type { TablePreview } from "../../pkg/ardoise_reader.js";
import wasmUrl from "../../pkg/ardoise_reader_bg.wasm?url";
import type { ReadReply, ReadRequest } from "./reader.worker";
import ReaderWorker from "./reader.worker?worker&inline";
import { lazyWasm } from "./wasm";

const compiledWasm = lazyWasm(wasmUrl);

/** One byte past the reader's limit is enough for it to refuse, whatever the size of the file. */
const MOST_BYTES_SENT = (64 << 20) + 1;

/** Reads a file in a worker of its own, which `signal` stops at once. */
export async function previewFile(
  file: Blob,
  wanted: Pick<ReadRequest, "options" | "asked">,
  onProgress: (done: number) => void,
  signal: AbortSignal,
) {
  const [wasm, buffer] = await Promise.all([
    compiledWasm(),
    file.slice(0, MOST_BYTES_SENT).arrayBuffer(),
  ]);
  signal.throwIfAborted();
  const worker = new ReaderWorker();
  return new Promise<TablePreview>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }: MessageEvent<ReadReply>) =>
      "done" in data ? onProgress(data.done) : resolve(data.preview);
    worker.postMessage({ wasm, bytes: new Uint8Array(buffer), ...wanted } satisfies ReadRequest, [
      buffer,
    ]);
  }).finally(() => worker.terminate());
}
