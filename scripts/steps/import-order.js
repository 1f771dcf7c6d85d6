// Holds the layering of the Rust code: a module imports only those listed before it.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

/** Files that list their modules from the lowest to the highest. */
const LISTS = ["crates/engine/src/lib.rs", "crates/engine/src/models/mod.rs", "src/lib.rs"];

/** These files lie with their board, and stand as high as the module `view`. */
const BOARD_VIEWS = /^src\/boards\/(registry\.rs|\w+\/views\b)/;

export function sources(folder, pattern) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path), "utf8")]);
}

/** The names of the module that a file holds, from its crate's root. */
function moduleOf(path) {
  const names = path.replace(/^(.*?\/)?src\/|\.rs$/g, "").split("/");
  return names.filter((name) => name !== "mod" && name !== "lib");
}

/** The paths that `tokens` start with: several, if they hold a `{group}`. */
function takePaths(tokens) {
  const name = tokens.shift();
  if (name === "{") {
    const paths = [];
    while (tokens.length > 0 && tokens[0] !== "}") {
      if ([",", "as"].includes(tokens[0])) tokens.shift();
      else paths.push(...takePaths(tokens));
    }
    tokens.shift();
    return paths;
  }
  if (tokens[0] !== "::") return [[name]];
  tokens.shift();
  return takePaths(tokens).map((rest) => [name, ...rest]);
}

/** Every path in a file that starts with `crate` or `super`, spelt from the crate's root. */
function imports(path, text) {
  const code = text.replace(/r(#+)".*?"\1|"(\\.|[^"\\])*"|'(\\.|[^'\\])'|\/\/[^\n]*/gs, "");
  const tokens = code.match(/\w+|::|[{}*,;]/g) ?? [];
  const found = [];
  /** For each open brace, the name of the inline module that it starts, if any. */
  const braces = [];
  let opening;
  while (tokens.length > 0) {
    if (["crate", "super"].includes(tokens[0]) && tokens[1] === "::") {
      const here = [...moduleOf(path), ...braces.filter(Boolean)];
      const follow = (place, name) =>
        name === "crate" ? [] : name === "super" ? place.slice(0, -1) : [...place, name];
      found.push(...takePaths(tokens).map((names) => names.reduce(follow, here)));
      continue;
    }
    const token = tokens.shift();
    if (token === "mod" && tokens[1] === "{") opening = tokens[0];
    if (token === "}") braces.pop();
    if (token === "{") {
      braces.push(opening);
      opening = undefined;
    }
  }
  return found;
}

function faultsUnder(root, list) {
  const declared = readFileSync(join(root, list), "utf8").matchAll(/^(?:pub\S* )?mod (\w+);/gm);
  const order = [...declared].map(([, name]) => name);
  const folder = list.replace(/\/\w+\.rs$/, "");
  const parent = moduleOf(list);
  const childIn = (names) => parent.every((name, at) => names[at] === name) && names[parent.length];
  return sources(join(root, folder), /\.rs$/).flatMap(([file, text]) => {
    const path = `${folder}/${file}`;
    const rank = order.indexOf(BOARD_VIEWS.test(path) ? "view" : childIn(moduleOf(path)));
    if (rank < 0) return [];
    const later = order.slice(rank + 1);
    const named = imports(path, text).map(childIn);
    return later
      .filter((name) => named.includes(name) || named.includes("*"))
      .map((name) => `${path} imports ${name}, which is listed after it`);
  });
}

export const importOrderFaults = (root) => LISTS.flatMap((list) => faultsUnder(root, list));
