import { run, runPackage } from "./steps/run.js";
import { setUpPackages, setUpRust, setUpRustLinters } from "./steps/setup.js";

setUpPackages();
setUpRust();
setUpRustLinters();
run("cargo", ["fmt", "--all"]);
runPackage("@biomejs/biome", "biome", ["check", "--write"]);
