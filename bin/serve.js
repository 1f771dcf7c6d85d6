import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { addressesOf } from "./addresses.js";

export const siteFolder = fileURLToPath(new URL("../dist/", import.meta.url));

/** Serves the built site and nothing else. Port 0 is any free port. */
export async function serve({ port = 0, host = "127.0.0.1" } = {}) {
  // `dev` reads the folder at each request, so a rebuild shows without a restart.
  const files = sirv(siteFolder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    response.setHeader("X-Content-Type-Options", "nosniff");
    files(request, response);
  });
  await once(server.listen(port, host), "listening");
  return { server, url: addressesOf(server.address()).here };
}
