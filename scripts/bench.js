import { join } from "node:path";
import { buildModule } from "./steps/compile.js";
import { root, runNpm } from "./steps/run.js";
import { setUpChromium, setUpPackages } from "./steps/setup.js";

const bench = join(root, "bench");
buildModule();
setUpPackages(bench);
setUpChromium();
runNpm(["start", "--silent", "--", ...process.argv.slice(2)], { cwd: bench });
