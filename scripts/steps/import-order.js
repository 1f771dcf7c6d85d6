// Holds the layering: a module imports only those listed before it.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

export function sources(folder, pattern) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path), "utf8")]);
}

/** The first name of each path in `text`, which follows a `crate::` and may be a `{group}`. */
function firstNames(text) {
  if (!text.startsWith("{")) return text.match(/^\w+/) ?? [];
  let group = text.slice(1, text.indexOf(";"));
  while (/\{[^{}]*\}/.test(group)) group = group.replace(/\{[^{}]*\}/g, "");
  return group.split(",").flatMap((path) => path.trim().match(/^\w+/) ?? []);
}

function rustFaults(root, folder) {
  const src = join(root, folder);
  const declared = readFileSync(join(src, "lib.rs"), "utf8").matchAll(/^(?:pub )?mod (\w+);/gm);
  const order = [...declared].map(([, name]) => name);
  return sources(src, /\.rs$/).flatMap(([path, text]) => {
    const rank = order.indexOf(path.match(/^\w+/)[0]);
    if (rank < 0) return [];
    const code = text.replace(/\/\/.*/g, "");
    return [...code.matchAll(/\bcrate::/g)]
      .flatMap((match) => firstNames(code.slice(match.index + match[0].length)))
      .filter((name) => order.indexOf(name) > rank)
      .map((name) => `${folder}/${path} imports ${name}, which is listed after it`);
  });
}

export function importOrderFaults(root) {
  return ["crates/engine/src", "src"].flatMap((folder) => rustFaults(root, folder));
}
