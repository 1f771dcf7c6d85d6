import type { TablePreview, Unzipped } from "../../pkg/ardoise_reader.js";
import wasmUrl from "../../pkg/packed_ardoise_reader.bin?url";
import type { ReadReply, ReadRequest, TableWanted } from "./reader.worker";
import ReaderWorker from "./reader.worker?worker&inline";
import { lazyWasm } from "./wasm";

const compiledWasm = lazyWasm(wasmUrl);

/** One byte past the reader's limit is enough for it to refuse, whatever the size of the file. */
const MOST_BYTES_SENT = (64 << 20) + 1;

/** Reads a file in a worker of its own, which `signal` stops at once. */
async function read<Answer>(
  file: Blob,
  wanted: ReadRequest["wanted"],
  onProgress?: (done: number) => void,
  signal?: AbortSignal,
) {
  const [wasm, buffer] = await Promise.all([compiledWasm(), file.arrayBuffer()]);
  signal?.throwIfAborted();
  const worker = new ReaderWorker();
  return new Promise<Answer>((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }: MessageEvent<ReadReply<Answer>>) =>
      "done" in data ? onProgress?.(data.done) : resolve(data.answer);
    const request: ReadRequest = { wasm, bytes: new Uint8Array(buffer), wanted };
    worker.postMessage(request, [buffer]);
  }).finally(() => worker.terminate());
}

export const previewFile = (
  file: Blob,
  wanted: TableWanted,
  onProgress: (done: number) => void,
  signal: AbortSignal,
) => read<TablePreview>(file.slice(0, MOST_BYTES_SENT), wanted, onProgress, signal);

export const textOfFile = (file: Blob) => read<string>(file, "text");

export const unzipFile = (file: Blob) => read<Unzipped[]>(file, "unzip");
