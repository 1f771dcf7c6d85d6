/** Long enough for a browser that first asks where to save. */
const KEPT_FOR = 120_000;

export function download(name: string, data: BlobPart, type = "application/octet-stream") {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}
