// The package as its users get it: packed, then installed in an empty folder.
import assert from "node:assert/strict";
import { execFileSync, execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { root } from "../../scripts/steps/run.js";

const folder = mkdtempSync(join(tmpdir(), "ardoise-"));
const command = join(folder, "node_modules/ardoise/bin/ardoise.js");
const inFolder = { cwd: folder, encoding: "utf8", stdio: "pipe" };

const TRAIN_XOR = `
import { init, Playground } from "ardoise";
await Promise.all([init(), init()]);
const inputs = [[0, 0], [0, 1], [1, 0], [1, 1]];
const playground = new Playground({
  data: { inputs, targets: [[0], [1], [1], [0]] },
  network: { layers: [{ size: 8, activation: "tanh" }, { size: 1, activation: "sigmoid" }] },
  training: { loss: "cross-entropy", rate: 0.1, batch: 1, order: "shuffled" },
  seed: 1,
});
playground.step(4000);
console.log(playground.predict(inputs).map(([output]) => Math.round(output)).join(""));
`;

before(() => {
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "xor.js"), TRAIN_XOR);
  const tarball = execSync(`npm pack --silent --ignore-scripts "${root}"`, inFolder).trim();
  execSync(`npm install --prefer-offline --no-audit --no-fund ./${tarball}`, inFolder);
});

after(() => rmSync(folder, { recursive: true }));

test('import "ardoise" trains XOR in Node', () => {
  assert.equal(execFileSync(process.execPath, ["xor.js"], inFolder), "0110\n");
});

test("a bundler finds the modules' files by itself", async () => {
  const options = { write: false, rolldownOptions: { input: join(folder, "xor.js") } };
  const { output } = await build({ root: folder, logLevel: "error", build: options });
  const modules = output.filter(({ fileName }) => fileName.endsWith(".wasm"));
  assert.deepEqual(
    modules.map(({ fileName }) => output[0].code.includes(fileName)),
    [true, true],
  );
});

test("its types catch a wrong activation or a misread view, and nothing else", () => {
  const asking = (field) => `${TRAIN_XOR}\nnew Playground().view("diagram", 0).${field};`;
  writeFileSync(join(folder, "right.ts"), asking("layers"));
  writeFileSync(join(folder, "wrong.ts"), TRAIN_XOR.replace("tanh", "tan"));
  writeFileSync(join(folder, "misread.ts"), asking("counts"));
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const options = [
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "misread.ts",
    "right.ts",
    "wrong.ts",
  ];
  const { stdout } = spawnSync(process.execPath, [tsc, ...options], inFolder);
  assert.deepEqual(stdout.match(/^\S+\.ts/gm), ["misread.ts", "wrong.ts"], stdout);
});

test("the command serves the site on loopback, and nothing beside it", async (context) => {
  const server = spawn(process.execPath, [command, "--port", "0"], inFolder);
  context.after(() => server.kill());
  const [url] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);

  const page = await (await fetch(url)).text();
  assert.equal(page, readFileSync(new URL("dist/index.html", pathToFileURL(root)), "utf8"));
  for (const path of ["/package.json", "/../package.json", "/%2e%2e/package.json", "/%00", "/%"]) {
    // Unlike fetch, this sends the path as written.
    const [response] = await once(get(url, { path }), "response");
    assert.equal(response.resume().statusCode, 404, path);
  }

  const taken = spawnSync(process.execPath, [command, "--port", new URL(url).port], inFolder);
  assert.match(taken.stderr, /already in use/);
});

test("npx runs the command, which explains a wrong port", () => {
  assert.throws(() => execSync("npx --no ardoise -- --port http", inFolder), /whole number/);
});
