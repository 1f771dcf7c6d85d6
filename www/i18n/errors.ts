import type {
  BoardKindError,
  BulkError,
  DocumentError,
  NeighboursError,
  NetworkError,
  PlaygroundError,
  RowsError,
} from "../../pkg/ardoise.js";
import { translated, type Wording } from "./language";
import { whole } from "./numbers";

type CoreError =
  | BoardKindError
  | BulkError
  | DocumentError
  | NeighboursError
  | NetworkError
  | PlaygroundError
  | RowsError;

export const coreErrors = translated<Wording<CoreError>>({
  en: {
    "bad-argument": (e) => `This value cannot be used (${e.cause}).`,
    locked: () => "This control is locked in this activity.",
    "would-replace": () => "Nothing was replaced.",
    "not-for-training": () => "This example is held out, so the network may not learn from it.",
    "not-hidden": () => "Only a hidden layer can be changed this way.",
    "too-large-for-starts": (e) =>
      `Twenty starts need a network of at most ${whole(e.most)} weights.`,
    "not-fetched": () =>
      "This data set could not be fetched. Check the connection, then try again.",
    "other-board": () => "That belongs to another board.",
    "not-a-document": () => "This is not an Ardoise document.",
    "cut-document": () => "This document is cut short. Ask for a new copy.",
    "newer-document": (e) =>
      `This document comes from a newer Ardoise (format ${e.version}). It was left untouched.`,
    "document-too-large": (e) => `This document is larger than ${e.megabytes} MB.`,
    "document-too-heavy": (e) => `This document would take over ${e.megabytes} MB of memory.`,
    "damaged-document": (e) => `This document is damaged (${e.cause}).`,
    "outputs-mismatch": (e) => `The examples need ${e.expected} outputs, not ${e.found}.`,
    "inputs-mismatch": (e) => `The examples need ${e.expected} inputs, not ${e.found}.`,
    "choice-range": (e) => `This value must be from ${whole(e.least)} to ${whole(e.most)}.`,
    "activity-too-long": (e) =>
      `An activity holds at most ${whole(e.characters)} characters and ${e.conditions} goals.`,
    "input-count": (e) => `A network needs from 1 to ${whole(e.most)} inputs.`,
    "layer-count": (e) => `A network needs from 1 to ${e.most} layers.`,
    "layer-size": (e) => `A layer needs from 1 to ${whole(e.most)} neurons.`,
    "too-many-weights": (e) => `A network can have at most ${whole(e.most)} weights.`,
    "weight-shape": (e) => `This layer needs ${e.neurons} rows of ${e.inputs} weights.`,
    "bias-shape": (e) => `This layer needs ${e.neurons} biases.`,
    "weight-not-finite": () => "This number is too large for a weight.",
    "initial-range": () => "The lowest initial weight must not be above the highest.",
    "softmax-place": () => "Softmax can only be used by the whole output layer.",
    "not-in-network": () => "This neuron or weight is no longer in the network.",
    "output-layer": () => "The output layer must stay last.",
    "no-bias": () => "Biases are off. Turn them on in Settings.",
    "link-cut": () => "This link is cut, so its weight stays at 0.",
    "loss-needs-probabilities": () => "Cross-entropy needs a sigmoid or softmax output layer.",
    "rate-range": () => "The learning rate must be 0 or more.",
    "batch-range": () => "A batch needs at least one example.",
    "batch-too-large": (e) => `With this network, a batch holds at most ${whole(e.most)} examples.`,
    "momentum-range": () => "Momentum must be at least 0 and less than 1.",
    "decay-range": () => "The decay must be 0 or more.",
    "penalty-range": () => "L1 and L2 must be 0 or more.",
    "trainer-state": () => "The saved state of training is damaged.",
    "examples-mismatch": () => "The examples do not fit this network.",
    "no-examples": () =>
      "There is nothing to learn from yet. Add some examples, or hold fewer out.",
    "not-propagated": () => "Propagate first.",
    diverged: () => "Training diverged. Try a lower learning rate.",
    "no-rows": () => "The table needs a row, an input and a target.",
    "uneven-rows": (e) => `There are ${e.inputs} rows of inputs but ${e.targets} of targets.`,
    "row-length": (e) => `Row ${e.row + 1} has ${e.found} values instead of ${e.expected}.`,
    "row-value": (e) => `Row ${e.row + 1} has a number that is too large.`,
    "no-such-table-row": () => "This row is no longer in the table.",
    "not-truth-table": () => "These rows are not a truth table.",
    "bit-count": (e) => `A truth table has from 1 to ${e.most} bits on each side.`,
    "k-out-of-range": (e) => `k must be from 1 to ${whole(e.most)}.`,
    "no-neighbours": () => "There are no examples to compare with. Add some first.",
    "k-above-count": (e) => `k is ${e.k}, but the number of training examples is only ${e.count}.`,
    "query-length": (e) => `The query needs ${e.expected} values, not ${e.found}.`,
    "query-value": (e) => `Value ${e.index + 1} of the query is not a usable number.`,
  },
  fr: {
    "bad-argument": (e) => `Cette valeur est inutilisable (${e.cause}).`,
    locked: () => "Cette commande est verrouillée dans cette activité.",
    "would-replace": () => "Rien n’a été remplacé.",
    "not-for-training": () => "Cet exemple est mis de côté : le réseau ne doit pas l’apprendre.",
    "not-hidden": () => "Seule une couche cachée peut être modifiée ainsi.",
    "too-large-for-starts": (e) =>
      `Vingt départs demandent un réseau d’au plus ${whole(e.most)} poids.`,
    "not-fetched": () =>
      "Ces données n’ont pas pu être chargées. Vérifiez la connexion, puis réessayez.",
    "other-board": () => "Cela concerne un autre tableau.",
    "not-a-document": () => "Ce n’est pas un document Ardoise.",
    "cut-document": () => "Ce document est tronqué. Demandez-en une nouvelle copie.",
    "newer-document": (e) =>
      `Ce document vient d’une version plus récente d’Ardoise (format ${e.version}). Il n’a pas été modifié.`,
    "document-too-large": (e) => `Ce document dépasse ${e.megabytes} Mo.`,
    "document-too-heavy": (e) => `Ce document prendrait plus de ${e.megabytes} Mo de mémoire.`,
    "damaged-document": (e) => `Ce document est abîmé (${e.cause}).`,
    "outputs-mismatch": (e) => `Les exemples demandent ${e.expected} sorties, et non ${e.found}.`,
    "inputs-mismatch": (e) => `Les exemples demandent ${e.expected} entrées, et non ${e.found}.`,
    "choice-range": (e) => `Cette valeur doit aller de ${whole(e.least)} à ${whole(e.most)}.`,
    "activity-too-long": (e) =>
      `Une activité contient au plus ${whole(e.characters)} caractères et ${e.conditions} objectifs.`,
    "input-count": (e) => `Un réseau a de 1 à ${whole(e.most)} entrées.`,
    "layer-count": (e) => `Un réseau a de 1 à ${e.most} couches.`,
    "layer-size": (e) => `Une couche a de 1 à ${whole(e.most)} neurones.`,
    "too-many-weights": (e) => `Un réseau a au plus ${whole(e.most)} poids.`,
    "weight-shape": (e) => `Cette couche demande ${e.neurons} lignes de ${e.inputs} poids.`,
    "bias-shape": (e) => `Cette couche demande ${e.neurons} biais.`,
    "weight-not-finite": () => "Ce nombre est trop grand pour un poids.",
    "initial-range": () => "Le plus petit poids initial ne doit pas dépasser le plus grand.",
    "softmax-place": () => "Softmax ne s’applique qu’à toute la couche de sortie.",
    "not-in-network": () => "Ce neurone ou ce poids n’est plus dans le réseau.",
    "output-layer": () => "La couche de sortie doit rester la dernière.",
    "no-bias": () => "Les biais sont désactivés. Activez-les dans les réglages.",
    "link-cut": () => "Ce lien est coupé : son poids reste à 0.",
    "loss-needs-probabilities": () => "L’entropie croisée demande une sortie sigmoïde ou softmax.",
    "rate-range": () => "Le taux d’apprentissage doit être positif ou nul.",
    "batch-range": () => "Un lot contient au moins un exemple.",
    "batch-too-large": (e) => `Avec ce réseau, un lot contient au plus ${whole(e.most)} exemples.`,
    "momentum-range": () => "L’inertie doit être au moins 0 et inférieure à 1.",
    "decay-range": () => "La décroissance doit être positive ou nulle.",
    "penalty-range": () => "L1 et L2 doivent être positifs ou nuls.",
    "trainer-state": () => "L’état enregistré de l’entraînement est abîmé.",
    "examples-mismatch": () => "Les exemples ne correspondent pas à ce réseau.",
    "no-examples": () =>
      "Il n’y a encore rien à apprendre. Ajoutez des exemples, ou mettez-en moins de côté.",
    "not-propagated": () => "Propagez d’abord.",
    diverged: () => "L’entraînement a divergé. Essayez un taux plus faible.",
    "no-rows": () => "La table demande une ligne, une entrée et une cible.",
    "uneven-rows": (e) => `Il y a ${e.inputs} lignes d’entrées mais ${e.targets} de cibles.`,
    "row-length": (e) => `La ligne ${e.row + 1} a ${e.found} valeurs au lieu de ${e.expected}.`,
    "row-value": (e) => `La ligne ${e.row + 1} contient un nombre trop grand.`,
    "no-such-table-row": () => "Cette ligne n’est plus dans la table.",
    "not-truth-table": () => "Ces lignes ne forment pas une table de vérité.",
    "bit-count": (e) => `Une table de vérité a de 1 à ${e.most} bits de chaque côté.`,
    "k-out-of-range": (e) => `k doit aller de 1 à ${whole(e.most)}.`,
    "no-neighbours": () => "Il n’y a aucun exemple à comparer. Ajoutez-en d’abord.",
    "k-above-count": (e) =>
      `k vaut ${e.k}, mais le nombre d’exemples d’entraînement n’est que de ${e.count}.`,
    "query-length": (e) => `La requête demande ${e.expected} valeurs, et non ${e.found}.`,
    "query-value": (e) => `La valeur ${e.index + 1} de la requête n’est pas un nombre utilisable.`,
  },
});
