import type { StartCommand } from "../../pkg/ardoise.js";
import {
  atLeast,
  crossEntropy,
  exactly,
  held,
  neighbours,
  network,
  planeSet,
  playFor,
  right,
} from "./build";
import type { Lesson } from "./types";

const flowers = (k: number): StartCommand[] => [
  ...planeSet("iris", { shares: held(0.2, 0.3), seed: 2 }),
  ...network([5], "tanh", crossEntropy()),
  ...neighbours(k),
];

export const iris: Lesson = {
  id: "iris",
  title: { en: "Iris: choosing k", fr: "Les iris : choisir k" },
  minutes: 15,
  shows: [],
  steps: [
    {
      start: flowers(25),
      goal: [exactly("k", 1)],
      points: ["k"],
      answer: 2,
      en: {
        predict:
          "Here are 150 real irises of three species, placed by the length and width of their petals. With k = 1, how many of the training examples will be right?",
        choices: ["About 90%", "About 95%", "All of them"],
        task: "Bring *k* down to 1, and watch the borders and the scores.",
        observe:
          "Each training flower is its own nearest neighbour, so this perfect score proves nothing. Only the hollow flowers, which are held out, can tell which k is good.",
      },
      fr: {
        predict:
          "Voici 150 vrais iris de trois espèces, placés selon la longueur et la largeur de leurs pétales. Avec k = 1, combien d’exemples d’entraînement seront justes ?",
        choices: ["Environ 90 %", "Environ 95 %", "Tous"],
        task: "Descendez *k* jusqu’à 1, en regardant les frontières et les scores.",
        observe:
          "Chaque fleur d’entraînement est son propre plus proche voisin : ce score parfait ne prouve rien. Seules les fleurs mises de côté, dessinées en creux, peuvent dire quel k est bon.",
      },
    },
    {
      start: flowers(1),
      goal: [right("validation", 0.97)],
      points: ["k"],
      answer: 1,
      en: {
        predict: "Which k will do best on the validation flowers?",
        choices: ["1", "From 5 to 10", "As large as possible"],
        task: "Try several values of *k*, or read the curve, and keep one of the best in validation.",
        observe:
          "A small k follows every odd flower, and a large one blurs the species. The test score is a little lower than the validation score that you picked: it is the honest one, since it chose nothing.",
      },
      fr: {
        predict: "Quel k réussira le mieux sur les fleurs de validation ?",
        choices: ["1", "Entre 5 et 10", "Le plus grand possible"],
        task: "Essayez plusieurs valeurs de *k*, ou lisez la courbe, et gardez l’une des meilleures en validation.",
        observe:
          "Un petit k suit chaque fleur atypique, un grand k brouille les espèces. Le score de test est un peu sous celui de validation que vous avez retenu : c’est lui le plus honnête, car il n’a rien choisi.",
      },
    },
    {
      start: [...flowers(7), ...playFor(300, 5000)],
      shows: ["model", "play", "rewind", "restart"],
      goal: [atLeast("epochs", 300)],
      points: ["model"],
      answer: 1,
      en: {
        predict: "How will a neural network do on the same flowers?",
        choices: ["Much better", "About the same", "Much worse"],
        task: "Choose *Both* at the top of the page, then press *Play*.",
        observe:
          "Of the 30 test flowers, the network gets {testCorrect} and the neighbours {neighboursCorrect}. The neighbours need no training, but keep every example and measure them all for each query. The network trains first, then needs only its weights.",
      },
      fr: {
        predict: "Que fera un réseau de neurones sur les mêmes fleurs ?",
        choices: ["Bien mieux", "À peu près pareil", "Bien moins bien"],
        task: "Choisissez *Les deux* en haut de la page, puis appuyez sur *Lancer*.",
        observe:
          "Sur les 30 fleurs de test, le réseau en réussit {testCorrect} et les voisins {neighboursCorrect}. Les voisins se passent d’entraînement, mais gardent tous les exemples et les mesurent à chaque requête. Le réseau s’entraîne d’abord, puis ses poids lui suffisent.",
      },
    },
  ],
};
