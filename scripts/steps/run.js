// Runs other programs for the scripts, which must work before any package is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const tools = resolve(root, process.env.ARDOISE_TOOLS || ".tools");
export const executable = (name) => (process.platform === "win32" ? `${name}.exe` : name);
export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

// Progress goes to stderr, because `npm pack` prints its answer on stdout.
export function say(message) {
  console.error(`» ${message}`);
}

export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

export function findOnPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(folder, executable(name))).find(existsSync);
}

/** What the program prints, or nothing if it is missing or fails. */
export function ask(program, args) {
  const { status, stdout } = spawnSync(program, args, {
    cwd: root,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return status === 0 ? stdout.trim() : undefined;
}

/** Runs the program in full view, and ends the script if it fails. */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (status !== 0) fail(`Failed: ${program} ${args.join(" ")}\n${error?.message ?? ""}`);
}

export function runNode(args, options) {
  run(process.execPath, args, options);
}

export function runNpm(args, options) {
  const npm = process.env.npm_execpath;
  if (npm?.endsWith("npm-cli.js")) runNode([npm, ...args], options);
  else run("npm", args, options);
}

/** Runs a command of an installed package, the same way on every system. */
export function runPackage(name, command, args) {
  const folder = join(root, "node_modules", name);
  runNode([join(folder, readJson(folder, "package.json").bin[command]), ...args]);
}
