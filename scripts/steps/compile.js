// From the sources to pkg/ (the WebAssembly modules) and dist/ (the page).
import { copyFileSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { executable, root, run, runPackage, say, tools } from "./run.js";
import { setUpPackages, setUpRust, WASM_TARGET } from "./setup.js";

const MODULES = ["ardoise", "ardoise_reader"];
/** The data sets of crates/engine/src/data/bulk.rs. Hosts compress a file named .json. */
const BULK = {
  "ardoise_digits.bin": "data/digits/digits.zlib",
  "ardoise_mnist.bin": "data/mnist/mnist.zlib",
  "ardoise_texts.bin": "data/text/texts.zlib",
  "ardoise_breast_cancer.json": "data/tables/breast-cancer.table",
};

/** Builds scripts/bindgen once for each version of wasm-bindgen, and returns its path. */
function bindgen() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const [, version] = lock.match(/name = "wasm-bindgen"\s+version = "(.+)"/);
  const folder = join(tools, `bindgen-${version}`);
  const program = join(folder, "quick", executable("ardoise-bindgen"));
  if (!existsSync(program)) {
    say(`Building wasm-bindgen ${version} (once, a minute or two)`);
    run("cargo", ["build", "--profile=quick", "--package=ardoise-bindgen", "--target-dir", folder]);
  }
  return program;
}

export function buildModule({ quick = false } = {}) {
  setUpPackages();
  setUpRust();
  const bindgenProgram = bindgen();
  const profile = quick ? "quick" : "release";
  const target = join(root, "target");
  say(`Compiling Rust to WebAssembly (${profile}; a few minutes the first time)`);
  // RUSTFLAGS would replace the flags of .cargo/config.toml, and so turn SIMD off.
  const env = { ...process.env, RUSTFLAGS: undefined, CARGO_ENCODED_RUSTFLAGS: undefined };
  const what = [`--profile=${profile}`, `--target=${WASM_TARGET}`, "--target-dir", target];
  run("cargo", ["build", ...what], { env });

  const pkg = join(root, "pkg");
  for (const name of MODULES) {
    const compiled = join(target, WASM_TARGET, profile, `${name}.wasm`);
    const stampFile = join(pkg, `built-${name}`);
    const stamp = `${profile} ${statSync(compiled).mtimeMs}`;
    if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) continue;
    rmSync(stampFile, { force: true });
    run(bindgenProgram, [compiled, pkg]);
    if (!quick) {
      say(`Optimising the module ${name}`);
      const module = join(pkg, `${name}_bg.wasm`);
      // Unbounded, it joins every view into one function, which browsers are slow to optimise.
      const inlining = "--one-caller-inline-max-function-size=200";
      // In the order of their names, like functions lie together, and compress better.
      const packing = ["--reorder-functions-by-name", "--strip-debug", "--strip-producers"];
      // Only the far end of Rust's stack lies there. Told so, it folds constants into addresses.
      const passes = ["--low-memory-unused", inlining, "-O2", ...packing];
      runPackage("binaryen", "wasm-opt", [module, ...passes, "--output", module]);
    }
    writeFileSync(stampFile, stamp);
  }
  for (const [name, path] of Object.entries(BULK)) copyFileSync(join(root, path), join(pkg, name));
}

/**
 * The page gets its modules compressed, since not every host would do it, and the offline file has
 * no host. Zopfli is slow, and a twentieth tighter than gzip.
 */
async function packModules() {
  const { default: zopfli } = await import("@gfx/zopfli");
  for (const name of MODULES) {
    const [module, packed] = [`${name}_bg.wasm`, `packed_${name}.bin`].map((file) =>
      join(root, "pkg", file),
    );
    if (existsSync(packed) && statSync(packed).mtimeMs > statSync(module).mtimeMs) continue;
    const isQuick = readFileSync(join(root, "pkg", `built-${name}`), "utf8").startsWith("quick");
    const bytes = readFileSync(module);
    const tightly = { numiterations: 1, blocksplittingmax: 0 };
    writeFileSync(packed, isQuick ? gzipSync(bytes) : await zopfli.gzipAsync(bytes, tightly));
  }
}

export async function buildPage() {
  say("Building the page");
  await packModules();
  const { build } = await import("vite");
  await build({ root, logLevel: "warn" });
  await build({ root, logLevel: "warn", mode: "one-file" });
  say("Built dist/index.html (the site) and dist/ardoise.html (everything in one file)");
}
