// The licence notices of all that is inside a built page, from the packages' own files.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ask, readJson, root } from "./run.js";
import { setUpRust, WASM_TARGET } from "./setup.js";

const NOTICE_FILE = /^(licen[cs]e|copying|copyright|notice)/i;

/** Toolchains do not all ship its notice as a text file. */
const RUST_LIBRARY = {
  name: "The Rust standard library",
  texts: [
    "Copyright (c) The Rust Project Contributors.\nUsed under the Apache License, Version 2.0, which is given in full in these notices.",
  ],
};

function work(name, folder) {
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && NOTICE_FILE.test(file.name),
  );
  if (files.length === 0) throw new Error(`${name} has no licence file to put in the page`);
  return { name, texts: files.map((file) => readFileSync(join(folder, file.name), "utf8")) };
}

/** What the WebAssembly modules link. Macros, build scripts and tests leave no code of their own. */
function crates() {
  setUpRust();
  const metadata = ask("cargo", [
    "metadata",
    "--format-version=1",
    "--filter-platform",
    WASM_TARGET,
  ]);
  if (!metadata) throw new Error("`cargo metadata` failed, so the crates' licences are unknown");
  const { packages, resolve } = JSON.parse(metadata);
  const byId = new Map(packages.map((crate) => [crate.id, crate]));
  const is = (kind) => (crate) => crate.targets.some((target) => target.kind.includes(kind));
  const linked = new Set(packages.filter((crate) => !crate.source).filter(is("cdylib")));
  for (const { id } of linked) {
    for (const { pkg, dep_kinds } of resolve.nodes.find((node) => node.id === id).deps) {
      const isNormal = dep_kinds.some(({ kind }) => kind === null);
      if (isNormal && !is("proc-macro")(byId.get(pkg))) linked.add(byId.get(pkg));
    }
  }
  return [...linked]
    .filter((crate) => crate.source)
    .map(({ name, version, manifest_path }) => work(`${name} ${version}`, dirname(manifest_path)));
}

/** The packages that these modules come from. The bundler's own helpers have no path. */
function libraries(moduleIds) {
  const folderOf = (id) => {
    const bundler = id.match(/^\0(vite|rolldown)\//)?.[1];
    if (bundler) return join(root, "node_modules", bundler);
    return id.match(/^.*\/node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [];
  };
  return [...new Set(moduleIds.flatMap(folderOf))].map((folder) => {
    const { name, version } = readJson(folder, "package.json");
    const { texts } = work(name, folder);
    // Vite goes on to list its own dependencies, none of which reaches the page.
    const own = (text) => text.split("# Licenses of bundled dependencies")[0];
    return { name: `${name} ${version}`, texts: texts.map(own) };
  });
}

/** Many works share a text, so each gives the places of its own in one list. */
function notices(moduleIds) {
  const byName = (a, b) => a.name.localeCompare(b.name, "en");
  const works = [
    work("Ardoise", root),
    work("Inter", join(root, "www", "fonts")),
    work("Faker’s first names", join(root, "data", "text")),
    ...libraries(moduleIds).sort(byName),
    RUST_LIBRARY,
    ...crates().sort(byName),
  ];
  const texts = new Map();
  const listed = works.map(({ name, texts: own }) => ({
    name,
    texts: own.map((text) => {
      const key = text.replace(/\s+/g, " ").trim();
      if (!texts.has(key)) texts.set(key, { at: texts.size, text: text.trim() });
      return texts.get(key).at;
    }),
  }));
  return { works: listed, texts: [...texts.values()].map(({ text }) => text) };
}

/** The offline file has the notices in its head, which every copy takes along. The site has a file. */
export const licences = (isOneFile) => ({
  name: "licences",
  apply: "build",
  transformIndexHtml: {
    order: "post",
    handler(_, { bundle }) {
      const moduleIds = Object.values(bundle).flatMap((chunk) => chunk.moduleIds ?? []);
      const children = JSON.stringify(notices(moduleIds)).replaceAll("<", "\\u003c");
      if (!isOneFile) {
        this.emitFile({ type: "asset", fileName: "licences.json", source: children });
        return [
          { tag: "link", attrs: { rel: "license", href: "licences.json" }, injectTo: "head" },
        ];
      }
      const attrs = { type: "application/json", id: "licences" };
      return [{ tag: "script", attrs, children, injectTo: "head" }];
    },
  },
});
