import type { Remedy, Stall } from "../../pkg/ardoise.js";
import { translated } from "./language";

interface StallWords {
  causes: Record<Stall, (facts: { rate: string; layers: number }) => string>;
  remedies: Record<Remedy, string>;
}

export const stallText = translated<StallWords>({
  en: {
    causes: {
      "small-rate": ({ rate }) => `Training is stuck: at rate ${rate}, the weights hardly move.`,
      "large-rate": ({ rate }) => `Training is stuck: at rate ${rate}, each step overshoots.`,
      twins: () =>
        "Training is stuck: hidden neurons with equal weights all learn the same thing, and act as one.",
      straight: () =>
        "Training is stuck: with no hidden layer to bend it, a network can only draw straight lines.",
      deep: ({ layers }) =>
        `Training is stuck: the signal and the error get lost on their way through ${layers} hidden layers.`,
      "no-biases": () =>
        "Training is stuck: without biases, every neuron’s line must pass through the origin.",
      sketch: () =>
        "The error has stopped falling. This target may need more neurons, or another start.",
      plateau: () =>
        "The error has stopped falling. The network may be too small or have started badly, or the examples may overlap.",
    },
    remedies: {
      suggested: "Use the suggested network",
      "new-weights": "Draw new weights",
      "hidden-layer": "Use a tanh hidden layer",
      "fewer-layers": "Restart with two",
      "more-neurons": "Add neurons",
      biases: "Turn biases on",
      "higher-rate": "Raise the rate",
      "lower-rate": "Restart with a lower rate",
    },
  },
  fr: {
    causes: {
      "small-rate": ({ rate }) =>
        `L’entraînement bloque : au taux ${rate}, les poids bougent à peine.`,
      "large-rate": ({ rate }) =>
        `L’entraînement bloque : au taux ${rate}, chaque pas dépasse le but.`,
      twins: () =>
        "L’entraînement bloque : des neurones cachés aux poids égaux apprennent tous la même chose.",
      straight: () =>
        "L’entraînement bloque : sans couche cachée pour courber, un réseau ne trace que des droites.",
      deep: ({ layers }) =>
        `L’entraînement bloque : le signal et l’erreur se perdent en traversant ${layers} couches cachées.`,
      "no-biases": () =>
        "L’entraînement bloque : sans biais, la droite de chaque neurone passe par l’origine.",
      sketch: () =>
        "L’erreur ne baisse plus. Cette cible demande peut-être plus de neurones, ou un autre départ.",
      plateau: () =>
        "L’erreur ne baisse plus. Le réseau est peut-être trop petit ou mal parti, ou les exemples se mélangent.",
    },
    remedies: {
      suggested: "Prendre le réseau conseillé",
      "new-weights": "Tirer d’autres poids",
      "hidden-layer": "Mettre une couche cachée tanh",
      "fewer-layers": "Recommencer avec deux",
      "more-neurons": "Ajouter des neurones",
      biases: "Activer les biais",
      "higher-rate": "Augmenter le taux",
      "lower-rate": "Recommencer à un taux plus bas",
    },
  },
});
