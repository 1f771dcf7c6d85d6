async function bytesAt(url: string) {
  const response = await fetch(url);
  // The offline file holds its modules compressed, as no server is there to do it.
  if (!url.startsWith("data:application/gzip")) return response.arrayBuffer();
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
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
