/** The offline file holds its modules compressed, as no server is there to do it. */
const PACKED = "data:application/gzip;base64,";

async function bytesAt(url: string) {
  if (!url.startsWith(PACKED)) return (await fetch(url)).arrayBuffer();
  // Fetching so long an address would take several times as long.
  const text = atob(url.slice(PACKED.length));
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const bytes = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes).arrayBuffer();
}

/** A module that is fetched and compiled when first asked for, and again if that failed. */
export function lazyWasm(url: string) {
  let compiled: Promise<WebAssembly.Module> | undefined;
  return () => {
    compiled ??= bytesAt(url).then(WebAssembly.compile);
    compiled.catch(() => {
      compiled = undefined;
    });
    return compiled;
  };
}
