// `npm test` runs every check; `npm test -- biome types` runs only those named.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { buildModule, buildPage } from "./steps/compile.js";
import { importOrderFaults } from "./steps/import-order.js";
import { tooNewFeatures } from "./steps/old-browsers.js";
import { fail, root, run, runNode, runPackage, say } from "./steps/run.js";
import { setUpChromium, setUpPackages, setUpRust, setUpRustLinters } from "./steps/setup.js";

const refuse = (faults) => faults.length > 0 && fail(faults.join("\n"));

function needModuleTypes() {
  if (!existsSync(join(root, "pkg", "ardoise.d.ts"))) buildModule({ quick: true });
}

const checks = {
  rustfmt: () => run("cargo", ["fmt", "--all", "--check"]),
  biome: () => runPackage("@biomejs/biome", "biome", ["check", "--error-on-warnings"]),
  imports: () => refuse(importOrderFaults(root)),
  features: () => refuse(tooNewFeatures(join(root, "www"))),
  clippy: () => run("cargo", ["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"]),
  rust: () => run("cargo", ["test"]),
  // The checks below read what this one builds.
  async build() {
    buildModule();
    await buildPage();
  },
  // These two import late, as their parser is among the packages that `setUpPackages` installs.
  async locales() {
    needModuleTypes();
    const { localeFaults } = await import("./steps/locale-gaps.js");
    refuse(localeFaults(root));
  },
  async types() {
    needModuleTypes();
    const { writeMessageTypes } = await import("./steps/locales.js");
    writeMessageTypes(root);
    runPackage("typescript", "tsc", ["--project", root]);
  },
  package() {
    const folder = join("tests", "package");
    const files = readdirSync(join(root, folder)).filter((name) => name.endsWith(".test.mjs"));
    runNode(["--test", ...files.map((name) => join(folder, name))]);
  },
  browser() {
    setUpChromium();
    runPackage("@playwright/test", "playwright", ["test"]);
  },
};

const names = Object.keys(checks);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = chosen.find((name) => !names.includes(name));
if (unknown) fail(`There is no check named "${unknown}". The checks: ${names.join(", ")}.`);

setUpPackages();
setUpRust();
setUpRustLinters();
for (const name of chosen) {
  say(`Check: ${name}`);
  await checks[name]();
}
say(`Passed: ${chosen.join(", ")}`);
