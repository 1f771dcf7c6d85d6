import assert from "node:assert/strict";
import { test } from "node:test";
import { addressesOf, announcement } from "../../bin/addresses.js";

const lo = [{ address: "127.0.0.1", family: "IPv4", internal: true }];
const wifi = [
  { address: "192.0.2.7", family: "IPv4", internal: false },
  { address: "fe80::7", family: "IPv6", internal: false, scopeid: 3 },
  { address: "2001:db8::7", family: "IPv6", internal: false, scopeid: 0 },
];

const printed = (address, interfaces) =>
  announcement(addressesOf({ address, port: 80 }, () => interfaces));
const hosts = (address) => printed(address, { lo, wifi }).match(/(?<=http:\/\/)\S+(?=:80\/)/g);

test("the command prints the machine's own addresses, and only those that it listens on", () => {
  assert.deepEqual(hosts("0.0.0.0"), ["127.0.0.1", "192.0.2.7"]);
  assert.deepEqual(hosts("::"), ["127.0.0.1", "192.0.2.7", "[2001:db8::7]"]);
  assert.deepEqual(hosts("127.0.0.1"), ["127.0.0.1"]);
  assert.deepEqual(hosts("2001:db8::7"), ["[2001:db8::7]"]);
  assert.match(printed("0.0.0.0", { lo }), /on no network/);
});
