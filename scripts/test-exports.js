// Runs the exports in the real tools. PYTHON names an interpreter that has them already; without
// it they are installed in a virtual environment of their own.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildModule } from "./steps/compile.js";
import { executable, root, run, say, tools } from "./steps/run.js";

function setUpPython() {
  const isWindows = process.platform === "win32";
  const folder = join(tools, "python");
  const python = join(folder, isWindows ? "Scripts" : "bin", executable("python"));
  say(`Installing NumPy, IPython, Keras and ONNX Runtime into ${folder}, if they are missing`);
  run(isWindows ? "python" : "python3", ["-m", "venv", folder]);
  run(python, ["-m", "pip", "install", "--quiet", "-r", "tests/exports/requirements.txt"]);
  return python;
}

buildModule(parseArgs({ options: { quick: { type: "boolean" } } }).values);
const python = process.env.PYTHON || setUpPython();
const cases = join(root, "target", "exports");
rmSync(cases, { recursive: true, force: true });
mkdirSync(cases);
const { writeCases } = await import("../tests/exports/cases.mjs");
await writeCases(cases);
say(`Running the exports in ${cases}`);
run(python, ["tests/exports/check.py", cases]);
