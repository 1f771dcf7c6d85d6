// The words of reading a file: its preview, its notes and its refusals.
import type { ReadError, ReadNote } from "../../../pkg/ardoise.js";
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
      bar: "vertical bar",
      none: "none",
    },
    decimal: "Decimal mark",
    decimals: { point: "point (1.5)", comma: "comma (1,5)" },
    header: "First row has the names",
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
      bar: "barre verticale",
      none: "aucun",
    },
    decimal: "Décimales",
    decimals: { point: "point (1.5)", comma: "virgule (1,5)" },
    header: "Noms en première ligne",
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
    "not-a-table": (e) => `Line ${e.line} is not text. Choose a CSV, TSV, xlsx or ods file.`,
    "locked-workbook": () =>
      "This workbook is an old .xls, or has a password. Save it again as xlsx or CSV, with no password.",
    "damaged-workbook": (e) => `This is not a readable xlsx or ods file (${e.cause}).`,
    "no-such-sheet": () => "This workbook has no such sheet.",
    "broken-encoding": (e) =>
      `Line ${e.line} is not valid ${e.encoding}. Save the file again as “CSV UTF-8”.`,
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
      `La ligne ${e.line} n’est pas du texte. Choisissez un fichier CSV, TSV, xlsx ou ods.`,
    "locked-workbook": () =>
      "Ce classeur est un ancien .xls, ou a un mot de passe. Réenregistrez-le en xlsx ou en CSV, sans mot de passe.",
    "damaged-workbook": (e) => `Ce n’est pas un fichier xlsx ou ods lisible (${e.cause}).`,
    "no-such-sheet": () => "Cette feuille n’existe pas dans ce classeur.",
    "broken-encoding": (e) =>
      `La ligne ${e.line} n’est pas en ${e.encoding} valide. Réenregistrez le fichier en « CSV UTF-8 ».`,
    "unclosed-quote": (e) => `Un guillemet s’ouvre à la ligne ${e.line} et n’est jamais refermé.`,
    "uneven-line": (e) =>
      `La ligne ${e.line} a ${e.found} ${e.found === 1 ? "cellule" : "cellules"} au lieu de ${e.expected}.`,
    "ambiguous-number": (e) =>
      `À la ligne ${e.line}, « ${e.value} » peut avoir des décimales ou des milliers. Quel est le séparateur décimal ?`,
    "unsuitable-plan": () => "Ce réglage ne convient pas à cette colonne.",
  },
});

/** `name` is that of the note's column. */
export const readNotes = translated<Wording<ReadNote & { name: string }>>({
  en: {
    "lines-left-out": (n) =>
      `Line ${n.line} (“${n.text}”) is left out${n.count > 1 ? `, with ${whole(n.count - 1)} more` : ""}.`,
    "text-among-numbers": (n) =>
      `In “${n.name}”, ${n.count > 1 ? `${whole(n.count)} cells are not numbers` : "one cell is not a number"}: “${n.text}”, line ${n.line}.`,
    "other-spelling": (n) =>
      `In “${n.name}”, “${n.text}” (line ${n.line}) looks like “${n.usual}”.`,
  },
  fr: {
    "lines-left-out": (n) =>
      `La ligne ${n.line} (« ${n.text} ») est laissée de côté${n.count > 1 ? `, avec ${whole(n.count - 1)} de plus` : ""}.`,
    "text-among-numbers": (n) =>
      `Dans « ${n.name} », ${n.count > 1 ? `${whole(n.count)} cellules ne sont pas des nombres` : "une cellule n’est pas un nombre"} : « ${n.text} », ligne ${n.line}.`,
    "other-spelling": (n) =>
      `Dans « ${n.name} », « ${n.text} » (ligne ${n.line}) ressemble à « ${n.usual} ».`,
  },
});
