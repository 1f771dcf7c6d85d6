import { translated } from "./language";

export const startsText = translated({
  en: {
    title: "Try 20 starts",
    hint: "The same network from 20 random starts",
    epochs: "Epochs",
    again: "Train again",
    longer: "Train longer",
    cancel: "Cancel",
    judged: {
      train:
        "Ranked by training error, as there are no validation examples. Test examples play no part.",
      validation: "Ranked by validation error. Test examples play no part.",
    },
    choose: "Click a start to carry on from it.",
    curves: "The error curves of the 20 starts",
    best: "best",
    diverged: "diverged",
    adopt: (seed: number, result: string) => `Adopt the start with seed ${seed}: ${result}`,
    perfect: (count: number, of: number) =>
      `${count} of ${of} ${count === 1 ? "gets" : "get"} every example right.`,
    improving: (count: number) => `${count} ${count === 1 ? "is" : "are"} still improving.`,
    level: (count: number) => `${count} ${count === 1 ? "has" : "have"} levelled off, for now.`,
    stillImproving: "improving",
  },
  fr: {
    title: "Essayer 20 départs",
    hint: "Le même réseau, avec 20 départs au hasard",
    epochs: "Époques",
    again: "Relancer",
    longer: "Entraîner plus longtemps",
    cancel: "Arrêter",
    judged: {
      train:
        "Classés par l’erreur d’entraînement, faute d’exemples de validation. Les exemples de test ne comptent pas.",
      validation: "Classés par l’erreur de validation. Les exemples de test ne comptent pas.",
    },
    choose: "Cliquez sur un départ pour continuer avec lui.",
    curves: "Les courbes d’erreur des 20 départs",
    best: "meilleur",
    diverged: "a divergé",
    adopt: (seed, result) => `Adopter le départ de graine ${seed} : ${result}`,
    perfect: (count, of) => `${count} sur ${of} ${count < 2 ? "a" : "ont"} tout juste.`,
    improving: (count) => `${count} ${count < 2 ? "progresse" : "progressent"} encore.`,
    level: (count) => `${count} ${count < 2 ? "stagne" : "stagnent"}, pour l’instant.`,
    stillImproving: "progresse",
  },
});
