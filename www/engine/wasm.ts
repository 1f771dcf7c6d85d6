/** Fetching so long an address as the offline file's would take several times as long. */
function decoded(url: string) {
  const text = atob(url.slice(url.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(bytes);
}

/** The build has compressed the modules. */
async function bytesAt(url: string) {
  const packed = url.startsWith("data:") ? decoded(url) : await fetch(url);
  return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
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
