// Reads tables, texts and zips, apart from the playground: stopping this worker loses nothing.
import init, {
  plainText,
  previewTable,
  type ReadOptions,
  type TablePreview,
  type Unzipped,
  unzip,
} from "../../pkg/ardoise_reader.js";

export interface TableWanted {
  options: ReadOptions;
  /** Lines from which the preview shows more. */
  asked: number[];
}

export interface ReadRequest {
  wasm: WebAssembly.Module;
  bytes: Uint8Array;
  wanted: TableWanted | "text" | "unzip";
}

export type ReadReply<Answer = TablePreview | Unzipped[] | string> =
  { done: number } | { answer: Answer };

const reply = (message: ReadReply, transfer: Transferable[] = []) =>
  postMessage(message, { transfer });

async function read({ wasm, bytes, wanted }: ReadRequest) {
  await init({ module_or_path: wasm });
  if (wanted === "text") return reply({ answer: plainText(bytes) });
  if (wanted === "unzip") {
    const answer = unzip(bytes);
    const buffers = answer.map((file) => file.bytes.buffer);
    return reply({ answer }, buffers);
  }
  const tell = (done: number) => reply({ done });
  const answer = previewTable(bytes, wanted.options, new Uint32Array(wanted.asked), tell);
  reply({ answer }, answer.table ? [answer.table.cells.buffer] : []);
}

self.onmessage = ({ data }: MessageEvent<ReadRequest>) => void read(data).catch(reportError);
