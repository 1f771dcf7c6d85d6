import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { localeFaults } from "../../scripts/steps/locale-gaps.js";
import { writeMessageTypes } from "../../scripts/steps/locales.js";

const PAD = {
  title: "Pad",
  tools: { pen: "Pen", "dry-brush": "Dry brush" },
  size: "{name}: {count, plural, one {# dot} other {# dots}}",
};

/** A small project with no fault, but for the files in `changes`. */
function project(context, changes = {}) {
  const root = mkdtempSync(join(tmpdir(), "ardoise-"));
  context.after(() => rmSync(root, { recursive: true }));
  const files = {
    "locales/en/pad.json": PAD,
    "locales/fr/pad.json": PAD,
    "www/Pad.tsx": "const text = padText.value; [text.title, text.tools[tool], text.size(dots)];",
    "www/Other.tsx": "other.spare;",
    "pkg/ardoise.d.ts": 'type Tool = "pen" | "dry-brush";',
    ...changes,
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(
      join(root, name),
      typeof content === "string" ? content : JSON.stringify(content),
    );
  }
  return root;
}

const GLOSSARY = {
  "locales/en/glossary.json": { dot: { forms: "dots?" } },
  "locales/fr/glossary.json": { dot: { forms: "points?" } },
};
const german = (pad) => ({ "locales/de/pad.json": pad });
const inBoth = (pad) => ({ "locales/en/pad.json": pad, "locales/fr/pad.json": pad });

const FAULTS = [
  [german("{"), /^locales\/de: pad.json is not JSON/],
  [german({ size: "{count, plural, one {#}}" }), /^locales\/de: pad.size does not parse/],
  [german({ title: ["Block"] }), /pad.title does not parse/],
  [german({ tilte: "Block" }), /pad.tilte is not a key/],
  [german({ tools: "Stifte" }), /pad.tools is not a key/],
  [german({ size: "{count, plural, other {{anzahl}}}" }), /pad.size has no argument {anzahl}/],
  [german({ size: "{name, number}" }), /pad.size is given {name} as text/],
  [{ "locales/pt_BR/pad.json": {} }, /pt_BR: the name must be a language tag/],
  [{ ...GLOSSARY, "locales/de/glossary.json": { dot: { forms: "Punkt(e)?" } } }, /forms does not/],
  [{ ...GLOSSARY, "locales/de/glossary.json": { dot: { forms: "Punkt|" } } }, /forms does not/],
  [{ "locales/fr/pad.json": { ...PAD, title: "" } }, /^locales\/fr: pad.title is missing/],
  [inBoth({ ...PAD, spare: "Spare" }), /pad.spare is never used/],
  [inBoth({ ...PAD, tools: { ...PAD.tools, ink: "Ink" } }), /pad.tools.ink is never used/],
];

test("each fault in locales/ is named, and nothing else", (context) => {
  for (const [changes, expected] of FAULTS) {
    const faults = localeFaults(project(context, changes));
    assert.equal(faults.length, 1, `${expected}: ${faults}`);
    assert.match(faults[0], expected);
  }
});

test("a translation may have gaps, leave out an argument, and come from Notepad", (context) => {
  const pad = `\ufeff${JSON.stringify({ title: "", tools: {}, size: "{count, number} Punkte" })}`;
  assert.deepEqual(localeFaults(project(context, german(pad))), []);
});

test("the types come from the English, and a faulty translation stops the build", (context) => {
  const root = project(context);
  writeMessageTypes(root);
  const types = readFileSync(join(root, "pkg", "messages.d.ts"), "utf8");
  assert.ok(types.includes('"dry-brush": string;'));
  assert.ok(types.includes('"size": (values: { name: string | number; count: number }) => string'));
  assert.throws(() => writeMessageTypes(project(context, german({ title: "{x}" }))), /pad.title/);
});
