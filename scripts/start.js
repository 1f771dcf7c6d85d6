import { buildModule, buildPage } from "./steps/compile.js";

buildModule();
await buildPage();
await import("../bin/ardoise.js");
