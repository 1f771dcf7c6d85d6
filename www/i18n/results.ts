import { translated } from "./language";

export const resultsText = translated({
  en: {
    results: "Results",
    error: "Error",
    logScale: "Logarithmic scale",
    bySteps: "by step",
    byEpochs: "by epoch",
    at: (step: string) => `at step ${step}`,
    curve: (first: string, last: string, steps: string) =>
      `Error curve: the training error went from ${first} to ${last} in ${steps} steps`,
    pin: "Pin this curve, to compare it with the next run",
    pinned: (shape: string, rate: string) => `${shape}, rate ${rate}`,
    unpin: (run: string) => `Unpin ${run}`,
    correct: "Correct answers",
    outOf: (right: string, count: string) => `${right} of ${count}`,
    always: (name: string) => `Always “${name}”:`,
    alwaysMean: "Always the mean:",
    baselineHint: "The score of always giving the same answer. A model must beat it to be of use.",
    threshold: (value: string) => `threshold ${value}`,
    withoutPenalty: "penalty not counted",
    noExamples: "No examples yet. Add a few, or pick ready data, and the network can start.",
    oneClass: (name: string) =>
      `Every training example is “${name}”, so there is nothing to tell apart. Add examples of another class.`,
  },
  fr: {
    results: "Résultats",
    error: "Erreur",
    logScale: "Échelle logarithmique",
    bySteps: "par pas",
    byEpochs: "par époque",
    at: (step) => `au pas ${step}`,
    curve: (first, last, steps) =>
      `Courbe d’erreur : l’erreur d’entraînement est passée de ${first} à ${last} en ${steps} pas`,
    pin: "Épingler cette courbe, pour la comparer à la suivante",
    pinned: (shape, rate) => `${shape}, taux ${rate}`,
    unpin: (run) => `Retirer ${run}`,
    correct: "Bonnes réponses",
    outOf: (right, count) => `${right} sur ${count}`,
    always: (name) => `Toujours « ${name} » :`,
    alwaysMean: "Toujours la moyenne :",
    baselineHint:
      "Le score obtenu en donnant toujours la même réponse. Un modèle utile doit faire mieux.",
    threshold: (value) => `seuil ${value}`,
    withoutPenalty: "hors pénalité",
    noExamples:
      "Aucun exemple. Ajoutez-en, ou choisissez des données prêtes, et le réseau pourra commencer.",
    oneClass: (name) =>
      `Tous les exemples d’entraînement sont « ${name} » : il n’y a rien à distinguer. Ajoutez-en d’une autre classe.`,
  },
});
