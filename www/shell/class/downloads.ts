// What a teacher can keep of a class: its marks, and its files.
import { zipSync } from "fflate";
import { hasDecimalComma, moment } from "../../i18n/numbers";
import { classText } from "../../i18n/texts";
import { call } from "../../state/engine";
import { download } from "../../ui/download";
import { fileName, fileWords } from "../files/files";
import { wordsFor } from "../lessons/words";
import { type Cell, type Column, columns, markingOf, nameOf, sorted } from "./columns";
import { copy, type Pupil } from "./roll";

type Field = [heading: string, value: (pupil: Pupil) => Cell["value"]];

const classFile = (ending: string) =>
  fileName(
    ending,
    `${classText.value.classFile} ${copy.value ? wordsFor(copy.value.lesson).title : ""}`,
  );

function fieldsOf({ kind, heading, detail, hasKey, cell }: Column): Field[] {
  const text = classText.value;
  const own: Field = [
    detail ? text.withDetail({ heading, detail }) : heading,
    (pupil) => cell(pupil).value,
  ];
  // In one cell, a spreadsheet would read "3/5" as a date.
  if (kind === "mark") return [own, [text.outOf, (pupil) => markingOf(pupil)?.possible ?? ""]];
  const isRight = (pupil: Pupil) => {
    const { isRight } = cell(pupil);
    return isRight === undefined ? "" : Number(isRight);
  };
  return hasKey ? [own, [text.isRight({ heading }), isRight]] : [own];
}

export async function exportCsv() {
  const text = classText.value;
  const fields: Field[] = [
    ...columns.value.flatMap(fieldsOf),
    [text.handedIn, ({ handIn }) => (handIn.signature ? moment(handIn.signature.at) : "")],
    [text.file, ({ path }) => path],
  ];
  const rows = sorted.value.map((pupil) => fields.map(([, value]) => value(pupil)));
  const headings = fields.map(([heading]) => heading);
  const csv = await call("cellsCsv", [headings, ...rows], hasDecimalComma());
  if (csv) download(classFile(".csv"), csv, "text/csv");
}

export async function saveClass() {
  const files: Record<string, Uint8Array> = {};
  for (const pupil of sorted.value) {
    const name = fileWords(nameOf(pupil), 50) || `${pupil.id}`;
    const isTaken = Object.keys(files).some(
      (path) => path.toLowerCase() === `${name}.ardoise.json`.toLowerCase(),
    );
    const path = `${isTaken ? `${name}_${pupil.id}` : name}.ardoise.json`;
    files[path] = new Uint8Array(await pupil.content.arrayBuffer());
  }
  download(classFile(".zip"), zipSync(files, { level: 1 }), "application/zip");
}
