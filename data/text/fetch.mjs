// Writes texts.zlib. In an empty folder:
//   npm install @etalab/decoupage-administratif@6.0.0 @faker-js/faker@10.6.0
//   node path/to/data/text/fetch.mjs
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { agreement, trades } from "./grammar.mjs";

const require = createRequire(join(process.cwd(), "/"));
const listed = (names) => [...new Set(names.map((name) => name.toLowerCase().normalize()))].sort();

const communes = require("@etalab/decoupage-administratif/data/communes.json")
  .filter(({ type }) => type === "commune-actuelle")
  .map(({ nom }) => nom);
const firstNames = (language) => {
  const { first_name } = require(`@faker-js/faker/locale/${language}`).faker.rawDefinitions.person;
  return listed(Object.values(first_name).flat());
};

const texts = { communes: listed(communes) };
for (const language of ["en", "fr"]) {
  texts[`first-names-${language}`] = firstNames(language);
  texts[`sentences-${language}`] = agreement(language);
  texts[`trades-${language}`] = trades(language, [9, 9, 5, 5, 1, 1]);
  texts[`fair-trades-${language}`] = trades(language, [5, 5, 5, 5, 5, 5]);
}
// A blank line between two texts, each of which starts with its name.
const joined = Object.entries(texts).map(([name, lines]) => [name, ...lines].join("\n"));
writeFileSync(
  new URL("texts.zlib", import.meta.url),
  deflateSync(joined.join("\n\n"), { level: 9 }),
);
