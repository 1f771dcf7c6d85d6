#!/usr/bin/env node
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { addressesOf, announcement } from "./addresses.js";
import { serve, siteFolder } from "./serve.js";

const USUAL_PORT = 8642;
const USAGE = `Usage: ardoise [--port N] [--host H]

Serves the Ardoise playground.
  --port N  the port (default: ${USUAL_PORT}, or a free one if that is taken)
  --host H  the address to listen on (default: 127.0.0.1, this computer only;
            0.0.0.0 opens it to the local network)`;

async function main() {
  const text = { type: "string" };
  const options = { port: text, host: text, help: { type: "boolean", short: "h" } };
  const { port, host, help } = parseArgs({ options }).values;
  if (help) return console.log(USAGE);
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
    throw new Error(`--port takes a whole number from 0 to 65535, not "${port}"`);
  }
  // Node would take an empty host to mean every network.
  if (host === "") throw new Error("--host takes a name or an address");
  if (!existsSync(join(siteFolder, "index.html"))) {
    throw new Error("the site is not built: run `npm run build`");
  }
  // Browsers keep saved work by port, so the usual one comes first.
  const { server } = await serve({ port: Number(port ?? USUAL_PORT), host }).catch((error) => {
    if (port === undefined && error.code === "EADDRINUSE") return serve({ host });
    throw error;
  });
  console.log(announcement(addressesOf(server.address())));
}

main().catch((error) => {
  console.error(`ardoise: ${error.message}\nSee ardoise --help.`);
  process.exitCode = 1;
});
