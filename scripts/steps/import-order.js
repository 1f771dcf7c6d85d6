// Holds the layering: a module imports only those listed before it.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";

const PAGE_ORDER = ["engine", "i18n", "state", "lessons", "views"];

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

function rustFaults(src) {
  const roots = ["engine.rs", "lib.rs"].map((name) => readFileSync(join(src, name), "utf8"));
  const declared = roots.join("\n").matchAll(/^(?:pub )?mod (\w+);/gm);
  const order = [...declared].map(([, name]) => name);
  return sources(src, /\.rs$/).flatMap(([path, text]) => {
    const rank = order.indexOf(path.match(/^\w+/)[0]);
    if (rank < 0) return [];
    const code = text.replace(/\/\/.*/g, "");
    return [...code.matchAll(/\bcrate::/g)]
      .flatMap((match) => firstNames(code.slice(match.index + match[0].length)))
      .filter((name) => order.indexOf(name) > rank)
      .map((name) => `src/${path} imports ${name}, which is listed after it`);
  });
}

function pageFaults(www) {
  const imports = /^(?:import|export) (type )?(?:[^;"]*? from )?"(\.[^"]*)"/gm;
  return sources(www, /\.tsx?$/).flatMap(([path, text]) => {
    const rank = PAGE_ORDER.indexOf(path.split("/")[0]);
    return [...text.matchAll(imports)].flatMap(([, typesOnly, specifier]) => {
      const target = posix.join(posix.dirname(path), specifier);
      if (target.startsWith("../pkg/") && rank !== 0 && !typesOnly) {
        return `www/${path} imports the WebAssembly module, which only www/engine may`;
      }
      const folder = target.split("/")[0];
      const isLater = rank >= 0 && PAGE_ORDER.indexOf(folder) > rank;
      return isLater ? `www/${path} imports ${folder}; the order is ${PAGE_ORDER.join(", ")}` : [];
    });
  });
}

export function importOrderFaults(root) {
  return [...rustFaults(join(root, "src")), ...pageFaults(join(root, "www"))];
}
