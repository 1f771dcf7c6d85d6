import type { StartCommand } from "../../pkg/ardoise.js";
import {
  atLeast,
  atMost,
  crossEntropy,
  held,
  network,
  planeSet,
  playFor,
  right,
  STARTED,
} from "./build";
import type { Lesson } from "./types";

const TWO_NEURONS: StartCommand[] = [
  ...planeSet("rings"),
  ...network([2], "tanh", crossEntropy()),
  ...playFor(300, 15_000),
];

export const rings: Lesson = {
  id: "rings",
  title: { en: "Three rings", fr: "Trois anneaux" },
  minutes: 10,
  shows: ["play", "rewind", "restart"],
  steps: [
    {
      start: TWO_NEURONS,
      goal: [atLeast("epochs", 300)],
      points: ["play"],
      answer: 1,
      en: {
        predict:
          "The class depends on the distance from the origin: under 1, under 2, or more. Each hidden neuron draws one line. Can two of them fence in the centre?",
        choices: ["Yes", "No"],
        task: "Press *Play*, and look at the small map inside each hidden neuron.",
        observe:
          "Two lines make a band or a wedge, which always stays open on one side. More training will not close it.",
      },
      fr: {
        predict:
          "La classe dépend de la distance à l’origine : moins de 1, moins de 2, ou plus. Chaque neurone caché trace une droite. Deux d’entre eux peuvent-ils enfermer le centre ?",
        choices: ["Oui", "Non"],
        task: "Appuyez sur *Lancer*, et regardez la petite carte de chaque neurone caché.",
        observe:
          "Deux droites font une bande ou un angle, toujours ouverts d’un côté. S’entraîner davantage ne les fermera pas.",
      },
    },
    {
      start: TWO_NEURONS,
      shows: ["layers"],
      goal: [right("test", 0.95), atMost("hiddenNeurons", 3)],
      points: ["neurons", "play"],
      answer: 0,
      en: {
        predict: "What is the smallest number of hidden neurons that can do it?",
        choices: ["3", "4", "8"],
        task: "Add as few neurons as you can, and press *Play*.",
        observe:
          "Three lines close a triangle, and the smooth activation rounds its corners. With more neurons, the borders come closer to true circles.",
      },
      fr: {
        predict: "Quel est le plus petit nombre de neurones cachés qui y arrive ?",
        choices: ["3", "4", "8"],
        task: "Ajoutez le moins de neurones possible, et appuyez sur *Lancer*.",
        observe:
          "Trois droites ferment un triangle, dont l’activation arrondit les coins. Avec plus de neurones, les frontières se rapprochent de vrais cercles.",
      },
    },
    {
      start: [
        ...planeSet("rings", { count: 60, shares: held(0.7) }),
        ...network([8], "tanh", crossEntropy()),
        { step: 18_000 },
      ],
      shows: ["data"],
      goal: [{ is: "endless" }, STARTED, right("test", 0.95)],
      points: ["endless", "play"],
      answer: 1,
      en: {
        predict:
          "This network is right on its 18 training points, but wrong on many hollow test points. What if it got 18 new points at each epoch?",
        choices: ["It would get lost", "It would find the rings"],
        task: "In *Options*, switch on *Endless examples*, then press *Play*.",
        observe:
          "It never sees the same point twice, so learning by heart is useless: only the rule pays. Here we know the rule and can make examples for free. In real life, they are the costly part.",
      },
      fr: {
        predict:
          "Ce réseau réussit ses 18 points d’entraînement, mais rate beaucoup de points de test, dessinés en creux. Et s’il recevait 18 nouveaux points à chaque époque ?",
        choices: ["Il s’y perdrait", "Il trouverait les anneaux"],
        task: "Dans *Options*, activez *Exemples sans fin*, puis appuyez sur *Lancer*.",
        observe:
          "Il ne voit jamais deux fois le même point : apprendre par cœur ne sert à rien, seule la règle paie. Ici, nous la connaissons et les exemples sont gratuits. Dans la vraie vie, c’est ce qui coûte le plus.",
      },
    },
  ],
};
