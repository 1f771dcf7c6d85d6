import type { PrepareError } from "../../../pkg/ardoise.js";
import { translated, type Wording } from "../language";
import { percent, whole } from "../numbers";

export const tableErrors = translated<Wording<PrepareError>>({
  en: {
    "unsuitable-plan": () => "This setting does not suit this column.",
    "table-shares": (e) =>
      `Validation and test can each take from 0% of the rows, and ${percent(e.most)} at most together.`,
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
    "unsuitable-plan": () => "Ce réglage ne convient pas à cette colonne.",
    "table-shares": (e) =>
      `La validation et le test prennent chacun au moins 0 % des lignes, et au plus ${percent(e.most)} à eux deux.`,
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
