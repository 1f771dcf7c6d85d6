import type { PrepareError, ReadError, ReadNote } from "../../../pkg/ardoise.js";
import { translated, type Wording } from "../language";
import { whole } from "../numbers";

export const tableErrors = translated<Wording<PrepareError | ReadError>>({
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
    "unsuitable-plan": () => "This setting does not suit this column.",
    "no-input-or-target": () => "A table needs at least one input column and one target column.",
    "mixed-targets": () => "A target made of classes must be the only target.",
    "no-rows-left": () => "Every row would be dropped for a missing cell.",
    "too-many-prepared-inputs": (e) =>
      `That would make ${whole(e.count)} inputs, and the limit is ${whole(e.most)}.`,
    "single-target-class": () => "That would leave a single class, so nothing to predict.",
    "too-many-target-classes": (e) =>
      `That would make ${whole(e.count)} classes or outputs, and the limit is ${e.most}.`,
    "prepared-too-large": (e) =>
      `The prepared table would pass the limit of ${whole(e.most)} values.`,
    "huge-numbers": (e) => `The numbers in “${e.column}” are too large for a network.`,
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
    "no-input-or-target": () => "Il faut au moins une colonne d’entrée et une colonne cible.",
    "mixed-targets": () => "Une cible faite de classes doit être la seule cible.",
    "no-rows-left": () => "Toutes les lignes seraient écartées, faute d’une cellule.",
    "too-many-prepared-inputs": (e) =>
      `Cela ferait ${whole(e.count)} entrées, et la limite est de ${whole(e.most)}.`,
    "single-target-class": () => "Il ne resterait qu’une classe, donc rien à prédire.",
    "too-many-target-classes": (e) =>
      `Cela ferait ${whole(e.count)} classes ou sorties, et la limite est de ${e.most}.`,
    "prepared-too-large": (e) =>
      `Le tableau préparé dépasserait la limite de ${whole(e.most)} valeurs.`,
    "huge-numbers": (e) => `Les nombres de « ${e.column} » sont trop grands pour un réseau.`,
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
