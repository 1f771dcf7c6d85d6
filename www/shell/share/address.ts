// Where another computer can find this Ardoise.

/** As `URL` writes them: loopback, "any address", and those two inside IPv6. */
const THIS_COMPUTER =
  /^((.+\.)?localhost\.?|(127|0)(\.\d+){3}|\[::1?\]|\[::ffff:(7f[\da-f]{2}|0):[\da-f]+\])$/;
/** A number, a port or a name of the local network: `npx ardoise` answers there, without TLS. */
const PLAIN_HTTP = /^([\d.]+|\[.*\]|[^./]+|[^/]+\.local|[^/]+:\d+)(\/|$)/;

export const withoutSuffixes = (address: string) => address.split(/[?#]/)[0];

/** `address`, if it means the same on another computer. A file never does, even on a server. */
export function reachable(address: string) {
  try {
    const { protocol, hostname, origin, pathname } = new URL(address);
    const isWeb = protocol === "http:" || protocol === "https:";
    return isWeb && !THIS_COMPUTER.test(hostname) ? origin + pathname : undefined;
  } catch {
    return undefined;
  }
}

/** The same for what a user typed, often without its scheme. */
export function typedAddress(typed: string) {
  const text = typed.trim();
  const isPath = /^([/\\]|[a-z]:[/\\])/i.test(text);
  if (isPath || /^[a-z][a-z\d+.-]*:\//i.test(text)) return reachable(text);
  return reachable(`${PLAIN_HTTP.test(text) ? "http" : "https"}://${text}`);
}
