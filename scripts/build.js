import { parseArgs } from "node:util";
import { buildModule, buildPage } from "./steps/compile.js";

const { values } = parseArgs({ options: { quick: { type: "boolean" } } });
buildModule(values);
await buildPage();
