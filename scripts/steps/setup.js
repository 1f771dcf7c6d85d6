// Installs what is missing. Each function returns at once when there is nothing to do.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import {
  ask,
  fail,
  findOnPath,
  readJson,
  root,
  run,
  runNpm,
  runPackage,
  say,
  tools,
} from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

/** Installs the packages of `folder`, unless those it names are there in their locked versions. */
export function setUpPackages(folder = root) {
  const { packages } = readJson(folder, "package-lock.json");
  const isInstalled = (name) => {
    const path = `node_modules/${name}`;
    return (
      existsSync(join(folder, path, "package.json")) &&
      readJson(folder, path, "package.json").version === packages[path].version
    );
  };
  const { dependencies, devDependencies } = packages[""];
  if (Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) return;
  say(`Installing the npm packages of ${folder}`);
  runNpm(["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd: folder });
}

function hasWasmTarget() {
  const library = ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return library !== undefined && existsSync(library);
}

/** Leaves on PATH a Rust that compiles to WebAssembly. */
export function setUpRust() {
  const own = join(tools, "rust");
  const folders = [join(own, "bin"), join(own, "Library", "bin")]; // The second is conda's on Windows.
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
  if (hasWasmTarget()) return;
  if (findOnPath("micromamba")) {
    say(`Installing Rust ${CONDA_RUST} for WebAssembly from conda-forge into ${own}`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    const channel = ["--override-channels", "--channel", "conda-forge"];
    run("micromamba", ["create", "--yes", "--quiet", "--prefix", own, ...channel, ...packages]);
  } else if (findOnPath("rustup")) {
    say("Adding the WebAssembly target to Rust");
    run("rustup", ["target", "add", WASM_TARGET]);
  } else {
    fail("Building Ardoise needs Rust. Install it from https://rustup.rs, then try again.");
  }
}

export function setUpRustLinters() {
  if (ask("cargo", ["fmt", "--version"]) && ask("cargo", ["clippy", "--version"])) return;
  if (!findOnPath("rustup")) fail("The checks need rustfmt and clippy: install them with Rust.");
  say("Adding rustfmt and clippy to Rust");
  run("rustup", ["component", "add", "rustfmt", "clippy"]);
}

/** The browser named by CHROMIUM_PATH, else one on PATH. Without one, Playwright uses its own. */
export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  return process.env.CHROMIUM_PATH || names.map(findOnPath).find(Boolean);
}

export function setUpChromium() {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && findOnPath("apt-get")) {
    say("Installing Chromium with apt-get");
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    run("apt-get", ["update", "-qq"], { env });
    run("apt-get", ["install", "-qq", "--yes", "--no-install-recommends", "chromium"], { env });
  } else {
    say("No Chromium on PATH or in CHROMIUM_PATH: using Playwright's own");
    runPackage("@playwright/test", "playwright", ["install", "chromium"]);
  }
}
