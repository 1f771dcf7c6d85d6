import type { StartCommand } from "../../pkg/ardoise.js";
import { atLeast, crossEntropy, network, planeSet, playFor, right, STARTED } from "./build";
import type { Lesson } from "./types";

const DEEP: StartCommand[] = [
  ...planeSet("circle"),
  ...network([5, 5, 5, 5], "sigmoid", crossEntropy()),
  ...playFor(50, 3000),
];
const FIRST_WEIGHT = { layer: 0, neuron: 0, input: 0 };

export const activations: Lesson = {
  id: "activations",
  title: { en: "The vanishing gradient", fr: "Le gradient qui disparaît" },
  minutes: 10,
  shows: ["learn", "rewind", "calculation"],
  steps: [
    {
      start: DEEP,
      selects: FIRST_WEIGHT,
      goal: [STARTED],
      points: ["landscape", "learn"],
      answer: 0,
      en: {
        predict:
          "Here are four hidden layers of sigmoids. On its way back, the error is multiplied by a slope at each one, and a sigmoid’s slope is at most 0.25. Where will the gradient be smallest?",
        choices: ["Near the inputs", "Near the output", "The same everywhere"],
        task: "Open *Landscape*, in the calculation, to see the size of the gradient in each layer. Then press *Learn*.",
        observe:
          "It shrinks several times over at each layer, and is thousands of times smaller at the first than at the last. This is the vanishing gradient.",
      },
      fr: {
        predict:
          "Voici quatre couches cachées de sigmoïdes. En remontant, l’erreur est multipliée dans chacune par une pente, et celle d’une sigmoïde vaut au plus 0,25. Où le gradient sera-t-il le plus petit ?",
        choices: ["Près des entrées", "Près de la sortie", "Partout pareil"],
        task: "Ouvrez *Paysage*, dans le calcul, pour voir la taille du gradient dans chaque couche. Appuyez ensuite sur *Apprendre*.",
        observe:
          "Il est divisé plusieurs fois à chaque couche, et se retrouve des milliers de fois plus petit dans la première que dans la dernière. C’est la disparition du gradient.",
      },
    },
    {
      start: DEEP,
      shows: ["play"],
      selects: FIRST_WEIGHT,
      goal: [atLeast("epochs", 50)],
      points: ["play"],
      answer: 1,
      en: {
        predict:
          "Three hidden neurons can learn this circle. How will these twenty do in 50 epochs?",
        choices: ["Perfectly", "No better than a coin"],
        task: "Press *Play*, and watch the error.",
        observe:
          "At epoch {epoch} the error is {trainError}, and a coin toss gives 0.69. In 50 epochs the first layer hardly moves, so the later ones have nothing useful to work with.",
      },
      fr: {
        predict:
          "Trois neurones cachés suffisent pour ce cercle. Que feront ces vingt-là en 50 époques ?",
        choices: ["Un sans-faute", "Pas mieux qu’à pile ou face"],
        task: "Appuyez sur *Lancer*, et regardez l’erreur.",
        observe:
          "À l’époque {epoch}, l’erreur vaut {trainError}, et un tirage à pile ou face donne 0,69. En 50 époques, la première couche bouge à peine, et les suivantes n’ont donc rien d’utile à exploiter.",
      },
    },
    {
      start: DEEP,
      shows: ["play", "layers", "restart"],
      selects: FIRST_WEIGHT,
      goal: [{ is: { activation: "relu" } }, STARTED, right("test", 0.95)],
      points: ["activations", "play"],
      answer: 2,
      en: {
        predict:
          "ReLU has a slope of 1 wherever its sum is positive. With the same weights and ReLU in each hidden layer, what happens?",
        choices: ["Still nothing", "It diverges", "It learns quickly"],
        task: "Set the activation of the four hidden layers to *ReLU*. Compare the gradients again in *Landscape*, then press *Play*.",
        observe:
          "The gradient no longer fades on its way to the first layer, and a few epochs are enough. This small change is one of those that made deep networks trainable.",
      },
      fr: {
        predict:
          "ReLU a une pente de 1 dès que sa somme est positive. Avec les mêmes poids et ReLU dans chaque couche cachée, que se passe-t-il ?",
        choices: ["Toujours rien", "Il diverge", "Il apprend vite"],
        task: "Mettez l’activation des quatre couches cachées sur *ReLU*. Comparez de nouveau les gradients dans *Paysage*, puis appuyez sur *Lancer*.",
        observe:
          "Le gradient ne s’éteint plus en remontant vers la première couche, et quelques époques suffisent. Ce petit changement est de ceux qui ont permis d’entraîner des réseaux profonds.",
      },
    },
  ],
};
