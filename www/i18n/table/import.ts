// The words of reading a file: its preview, its notes and its refusals.
import type { ReadError, ReadNote } from "../../../pkg/ardoise_reader.js";
import { translated, type Wording } from "../language";
import { whole } from "../numbers";
import { compte, counted } from "./panel";

export const importText = translated({
  en: {
    title: (name: string) => `Open ${name}`,
    pasted: "pasted cells",
    pasteTitle: "Paste cells",
    pasteHere: "Copy cells in a spreadsheet, then paste them here",
    next: "Preview",
    reading: "Reading the file",
    failed: "This file could not be read.",
    kept: "Your current work is untouched.",
    sheet: "Sheet",
    separator: "Separator",
    separators: {
      comma: "comma",
      semicolon: "semicolon",
      tab: "tab",
      space: "spaces",
      aligned: "aligned columns",
      bar: "vertical bar",
      none: "none",
    },
    decimal: "Decimal mark",
    decimals: { point: "point (1.5)", comma: "comma (1,5)" },
    encoding: "Encoding",
    encodings: {
      "UTF-8": "UTF-8",
      "windows-1252": "Western (Windows)",
      macintosh: "Western (Mac)",
      "ISO-8859-15": "Western (Latin-9)",
      "windows-1250": "Central European",
      "windows-1251": "Cyrillic",
      "windows-1253": "Greek",
      "windows-1254": "Turkish",
      "windows-1256": "Arabic",
      Shift_JIS: "Japanese",
      GBK: "Chinese",
      "UTF-16LE": "UTF-16 LE",
      "UTF-16BE": "UTF-16 BE",
    },
    header: "First row has the names",
    lines: "Lines of the file",
    line: "Line",
    useOf: (line: number) => `Use of line ${line}`,
    uses: { names: "Names", data: "Data", unwanted: "Left out" },
    reasons: {
      comment: "comment",
      rule: "ruled line",
      title: "title",
      description: "units or types",
      "repeated-names": "names again",
      total: "total",
      footnote: "footnote",
      uneven: "uneven",
      unwanted: "your choice",
    },
    leftOut: (reasons: string[]) => `Left out: ${reasons.join(", ")}.`,
    linesFrom: (count: number, line: number) =>
      count > 1 ? `line ${line} and ${whole(count - 1)} more` : `line ${line}`,
    moreLines: (count: number) => counted(count, "more line"),
    goTo: "Go to line",
    keepLong: "Keep such lines",
    asText: "Keep as text",
    withHidden: "Include hidden cells",
    kind: (name: string) => `Kind of ${name}`,
    kinds: { number: "numbers", text: "text" },
    size: (rows: number, columns: number, gaps: number) =>
      `${counted(rows, "row")} · ${counted(columns, "column")} · ${counted(gaps, "missing cell")}`,
    moreColumns: (count: number) => `and ${counted(count, "more column")}`,
    pad: "Complete short lines",
    skip: "Leave such lines out",
    asNumbers: "Count as missing",
    merge: "Merge spellings",
    cancel: "Cancel",
    use: "Use this table",
    opening: "Preparing the table",
  },
  fr: {
    title: (name: string) => `Ouvrir ${name}`,
    pasted: "cellules collées",
    pasteTitle: "Coller des cellules",
    pasteHere: "Copiez des cellules dans un tableur, puis collez-les ici",
    next: "Aperçu",
    reading: "Lecture du fichier",
    failed: "Ce fichier n’a pas pu être lu.",
    kept: "Votre travail en cours est intact.",
    sheet: "Feuille",
    separator: "Séparateur",
    separators: {
      comma: "virgule",
      semicolon: "point-virgule",
      tab: "tabulation",
      space: "espaces",
      aligned: "colonnes alignées",
      bar: "barre verticale",
      none: "aucun",
    },
    decimal: "Décimales",
    decimals: { point: "point (1.5)", comma: "virgule (1,5)" },
    encoding: "Encodage",
    encodings: {
      "UTF-8": "UTF-8",
      "windows-1252": "occidental (Windows)",
      macintosh: "occidental (Mac)",
      "ISO-8859-15": "occidental (Latin-9)",
      "windows-1250": "Europe centrale",
      "windows-1251": "cyrillique",
      "windows-1253": "grec",
      "windows-1254": "turc",
      "windows-1256": "arabe",
      Shift_JIS: "japonais",
      GBK: "chinois",
      "UTF-16LE": "UTF-16 LE",
      "UTF-16BE": "UTF-16 BE",
    },
    header: "Noms en première ligne",
    lines: "Lignes du fichier",
    line: "Ligne",
    useOf: (line: number) => `Usage de la ligne ${line}`,
    uses: { names: "Noms", data: "Données", unwanted: "Écartée" },
    reasons: {
      comment: "commentaire",
      rule: "filet",
      title: "titre",
      description: "unités ou types",
      "repeated-names": "noms répétés",
      total: "total",
      footnote: "note",
      uneven: "irrégulière",
      unwanted: "votre choix",
    },
    leftOut: (reasons: string[]) => `Lignes écartées : ${reasons.join(", ")}.`,
    linesFrom: (count: number, line: number) =>
      count > 1 ? `ligne ${line} et ${whole(count - 1)} de plus` : `ligne ${line}`,
    moreLines: (count: number) => `${compte(count, "ligne")} de plus`,
    goTo: "Aller à la ligne",
    keepLong: "Garder ces lignes",
    asText: "Garder en texte",
    withHidden: "Inclure les cellules masquées",
    kind: (name: string) => `Type de ${name}`,
    kinds: { number: "nombres", text: "texte" },
    size: (rows: number, columns: number, gaps: number) =>
      `${compte(rows, "ligne")} · ${compte(columns, "colonne")} · ${compte(gaps, "cellule")} sans valeur`,
    moreColumns: (count: number) => `et ${compte(count, "colonne")} de plus`,
    pad: "Compléter les lignes courtes",
    skip: "Écarter ces lignes",
    asNumbers: "Compter comme manquantes",
    merge: "Fusionner les graphies",
    cancel: "Annuler",
    use: "Utiliser ce tableau",
    opening: "Préparation du tableau",
  },
});

export const readErrors = translated<Wording<ReadError>>({
  en: {
    "file-too-large": (e) => `This file is larger than the limit of ${e.megabytes} MB.`,
    "unzipped-too-large": (e) =>
      `Once unzipped, this workbook is larger than the limit of ${e.megabytes} MB.`,
    "too-many-cells": (e) => `This table has more than the limit of ${whole(e.most)} cells.`,
    "too-many-columns": (e) => `This table has more than the limit of ${whole(e.most)} columns.`,
    "empty-table": () => "There are no rows of data here.",
    "not-a-table": (e) => `Line ${e.line} is not text. Choose a CSV, TSV, Excel or ods file.`,
    "locked-workbook": () => "This workbook has a password. Save it again without one.",
    "damaged-workbook": (e) => `This is not a readable Excel or ods file (${e.cause}).`,
    "no-such-sheet": () => "This workbook has no such sheet.",
    "broken-encoding": (e) => `Line ${e.line} is not valid ${e.encoding}. Choose another encoding.`,
    "unknown-encoding": (e) => `There is no encoding called “${e.encoding}”.`,
    "unclosed-quote": (e) => `A quotation mark opens on line ${e.line} and is never closed.`,
    "uneven-line": (e) =>
      `Line ${e.line} has ${e.found} ${e.found === 1 ? "cell" : "cells"} instead of ${e.expected}.`,
    "ambiguous-number": (e) =>
      `On line ${e.line}, “${e.value}” may have decimals or thousands. Which is the decimal mark?`,
  },
  fr: {
    "file-too-large": (e) => `Ce fichier dépasse la limite de ${e.megabytes} Mo.`,
    "unzipped-too-large": (e) =>
      `Une fois décompressé, ce classeur dépasse la limite de ${e.megabytes} Mo.`,
    "too-many-cells": (e) => `Ce tableau dépasse la limite de ${whole(e.most)} cellules.`,
    "too-many-columns": (e) => `Ce tableau dépasse la limite de ${whole(e.most)} colonnes.`,
    "empty-table": () => "Il n’y a ici aucune ligne de données.",
    "not-a-table": (e) =>
      `La ligne ${e.line} n’est pas du texte. Choisissez un fichier CSV, TSV, Excel ou ods.`,
    "locked-workbook": () => "Ce classeur a un mot de passe. Réenregistrez-le sans mot de passe.",
    "damaged-workbook": (e) => `Ce n’est pas un fichier Excel ou ods lisible (${e.cause}).`,
    "no-such-sheet": () => "Cette feuille n’existe pas dans ce classeur.",
    "broken-encoding": (e) =>
      `La ligne ${e.line} n’est pas en ${e.encoding} valide. Choisissez un autre encodage.`,
    "unknown-encoding": (e) => `Aucun encodage ne s’appelle « ${e.encoding} ».`,
    "unclosed-quote": (e) => `Un guillemet s’ouvre à la ligne ${e.line} et n’est jamais refermé.`,
    "uneven-line": (e) =>
      `La ligne ${e.line} a ${e.found} ${e.found === 1 ? "cellule" : "cellules"} au lieu de ${e.expected}.`,
    "ambiguous-number": (e) =>
      `À la ligne ${e.line}, « ${e.value} » peut avoir des décimales ou des milliers. Quel est le séparateur décimal ?`,
  },
});

export type CellsNote = Exclude<ReadNote, { code: "lines-left-out" }>;

const both = (parts: (string | false)[], and: string) => parts.filter(Boolean).join(and);

/** `name` is that of the note's column. */
export const readNotes = translated<Wording<CellsNote & { name: string }>>({
  en: {
    "hidden-left-out": ({ rows, columns }) =>
      `Hidden in the workbook, so left out: ${both([rows > 0 && counted(rows, "row"), columns > 0 && counted(columns, "column")], " and ")}.`,
    "formulas-not-computed": (n) =>
      `The file has no result for ${counted(n.count, "formula")}, from line ${n.line} on: the workbook was never computed. Open it in a spreadsheet, then save it again.`,
    "text-among-numbers": (n) =>
      `In “${n.name}”, ${n.count > 1 ? `${whole(n.count)} cells are not numbers` : "one cell is not a number"}: “${n.text}” (line ${n.line})${n.others.map((text) => `, “${text}”`).join("")}.`,
    "flags-dropped": (n) =>
      `${n.count > 1 ? `${whole(n.count)} numbers are read without their flags, such as` : "One number is read without its flag:"} “${n.text}” (line ${n.line}).`,
    "unit-dropped": (n) => `“${n.name}” is read as numbers, without “${n.unit}”.`,
    "times-in-seconds": (n) => `The times in “${n.name}” are read as seconds.`,
    "other-spelling": (n) =>
      `In “${n.name}”, “${n.text}” (line ${n.line}) looks like “${n.usual}”.`,
  },
  fr: {
    "hidden-left-out": ({ rows, columns }) =>
      `Ce que le classeur masque est écarté : ${both([rows > 0 && compte(rows, "ligne"), columns > 0 && compte(columns, "colonne")], " et ")}.`,
    "formulas-not-computed": (n) =>
      `Le fichier n’a pas le résultat de ${compte(n.count, "formule")}, à partir de la ligne ${n.line} : le classeur n’a jamais été calculé. Ouvrez-le dans un tableur, puis réenregistrez-le.`,
    "text-among-numbers": (n) =>
      `Dans « ${n.name} », ${n.count > 1 ? `${whole(n.count)} cellules ne sont pas des nombres` : "une cellule n’est pas un nombre"} : « ${n.text} » (ligne ${n.line})${n.others.map((text) => `, « ${text} »`).join("")}.`,
    "flags-dropped": (n) =>
      `${n.count > 1 ? `${whole(n.count)} nombres sont lus sans leur annotation, comme` : "Un nombre est lu sans son annotation :"} « ${n.text} » (ligne ${n.line}).`,
    "unit-dropped": (n) => `La colonne « ${n.name} » est lue en nombres, sans « ${n.unit} ».`,
    "times-in-seconds": (n) => `Les durées de « ${n.name} » sont lues en secondes.`,
    "other-spelling": (n) =>
      `Dans « ${n.name} », « ${n.text} » (ligne ${n.line}) ressemble à « ${n.usual} ».`,
  },
});
