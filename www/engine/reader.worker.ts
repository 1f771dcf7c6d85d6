// Reads table files, apart from the playground: stopping this worker loses nothing.
import init, {
  previewTable,
  type ReadOptions,
  type TablePreview,
} from "../../pkg/ardoise_reader.js";

export interface ReadRequest {
  wasm: WebAssembly.Module;
  bytes: Uint8Array;
  options: ReadOptions;
  /** Lines from which the preview shows more. */
  asked: number[];
}

export type ReadReply = { done: number } | { preview: TablePreview };

async function read({ wasm, bytes, options, asked }: ReadRequest) {
  await init({ module_or_path: wasm });
  const tell = (done: number) => postMessage({ done } satisfies ReadReply);
  const preview = previewTable(bytes, options, new Uint32Array(asked), tell);
  const transfer = preview.table ? [preview.table.cells.buffer] : [];
  postMessage({ preview } satisfies ReadReply, { transfer });
}

self.onmessage = ({ data }: MessageEvent<ReadRequest>) => void read(data).catch(reportError);
