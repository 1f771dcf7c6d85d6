// `npm run test:browsers -- firefox` runs only the browsers named.
import { join } from "node:path";
import { buildModule, buildPage } from "./steps/compile.js";
import { root, runNode } from "./steps/run.js";
import { setUpChromium, setUpPackages } from "./steps/setup.js";

const folder = join(root, "tests", "cross-browser");
buildModule();
await buildPage();
setUpPackages(folder);
setUpChromium();
runNode([join(folder, "run.js"), ...process.argv.slice(2)]);
