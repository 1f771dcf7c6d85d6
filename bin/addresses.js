import { networkInterfaces } from "node:os";

const url = (host, port) => `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;

/**
 * The URLs of a server, from what `server.address()` says: `here` for this computer, and for a
 * server that listens on every network, `others` with each of the machine's own addresses.
 */
export function addressesOf({ address, port }, interfaces = networkInterfaces) {
  if (address !== "0.0.0.0" && address !== "::") return { here: url(address, port), others: [] };
  // A link-local IPv6 address needs a zone, which browsers do not take.
  const isUsable = ({ family, internal, scopeid }) =>
    !internal && (family === "IPv4" || (address === "::" && !scopeid));
  const others = Object.entries(interfaces()).flatMap(([network, entries]) =>
    entries.filter(isUsable).map((entry) => ({ network, url: url(entry.address, port) })),
  );
  return { here: url("127.0.0.1", port), others, isOpen: true };
}

export function announcement({ here, others, isOpen }) {
  const lines = [`Ardoise is at ${here}${isOpen ? " on this computer." : ""}`];
  if (others.length > 0) {
    lines.push("For the class (open it here too, and Share will put it in links and QR codes):");
    lines.push(...others.map(({ network, url }) => `  ${url}  (${network})`));
  } else if (isOpen) lines.push("This computer is on no network, so no other can reach it yet.");
  return [...lines, "Press Ctrl+C to stop."].join("\n");
}
