import type { Command } from "../../pkg/ardoise.js";
import { errorUnder, weights } from "./build";
import type { Lesson } from "./types";

const ready = (load: "blank" | "step" | "bump" | "curve"): Command[] => [
  { show: "sketch" },
  { board: { sketch: { load } } },
];

export const sketch: Lesson = {
  id: "sketch",
  title: { en: "Sketch a neuron", fr: "Dessiner un neurone" },
  minutes: 15,
  shows: ["data", "weights"],
  steps: [
    {
      start: ready("blank"),
      shows: ["layers"],
      goal: [{ is: "plotted" }],
      points: ["paper"],
      answer: 1,
      en: {
        predict:
          "On this paper, what you draw computes. What does a sigmoid neuron’s output look like, plotted against its input?",
        choices: ["A straight line", "A soft step", "A bump"],
        task: "Draw two circles, and a line from the first to the second. Draw two axes like a large L, then a line from the second circle to them.",
        observe:
          "The first circle is the input, and the second a neuron. Its curve is a soft step from 0 to 1: the one brick from which we will build any curve.",
      },
      fr: {
        predict:
          "Sur cette feuille, ce que vous dessinez calcule. À quoi ressemble la sortie d’un neurone sigmoïde, tracée selon son entrée ?",
        choices: ["À une droite", "À une marche douce", "À une bosse"],
        task: "Dessinez deux cercles, et un trait du premier au second. Dessinez deux axes, comme un grand L, puis un trait du second cercle jusqu’à eux.",
        observe:
          "Le premier cercle est l’entrée, le second un neurone. Sa courbe est une marche douce de 0 à 1 : la seule brique dont nous aurons besoin pour bâtir n’importe quelle courbe.",
      },
    },
    {
      start: [...ready("step"), ...weights(0, [[1, 0]])],
      goal: [errorUnder("train", 0.008)],
      points: ["weights"],
      answer: 0,
      en: {
        predict:
          "The target is a steep step near x = 1. The neuron is halfway up where weight × x + bias = 0. With a weight of 4, which bias do you need?",
        choices: ["−4", "1", "4"],
        task: "Press *Weights* to show the numbers. Drag the weight and the bias until the curve fits the target.",
        observe:
          "The weight makes the step steep, and the bias puts it at x = −bias / weight. So you can place a step anywhere.",
      },
      fr: {
        predict:
          "La cible est une marche raide vers x = 1. Le neurone est à mi-hauteur quand poids × x + biais = 0. Avec un poids de 4, quel biais faut-il ?",
        choices: ["−4", "1", "4"],
        task: "Appuyez sur *Poids* pour voir les nombres. Faites glisser le poids et le biais jusqu’à ce que la courbe épouse la cible.",
        observe:
          "Le poids rend la marche raide, et le biais la place en x = −biais / poids. On peut donc mettre une marche où l’on veut.",
      },
    },
    {
      start: [...ready("bump"), ...weights(1, [[1, 1, 0]])],
      goal: [errorUnder("train", 0.01)],
      points: ["weights"],
      answer: 1,
      en: {
        predict: "Two steps added together make a staircase. How do you get a bump from them?",
        choices: ["Make them steeper", "Subtract the second", "Swap them"],
        task: "With the *Weights* shown, set the one from h₂ to y to −1. Then bring the two steps closer with their biases, to fit the target.",
        observe:
          "The first step goes up, and the second brings the curve back down. Two hidden neurons make a bump of any width and height, wherever you like.",
      },
      fr: {
        predict: "Deux marches additionnées font un escalier. Comment en tirer une bosse ?",
        choices: ["Les rendre plus raides", "Soustraire la seconde", "Les échanger"],
        task: "Avec les *Poids* affichés, mettez à −1 celui de h₂ vers y. Rapprochez ensuite les deux marches avec leurs biais, pour épouser la cible.",
        observe:
          "La première marche monte, et la seconde fait redescendre la courbe. Deux neurones cachés font une bosse de la largeur et de la hauteur qu’on veut, où l’on veut.",
      },
    },
    {
      start: [...ready("curve"), { setSpeed: 300 }],
      shows: ["learn", "play", "rewind", "restart"],
      goal: [errorUnder("train", 0.001)],
      points: ["play"],
      answer: 0,
      en: {
        predict: "This wave goes up or down five times. Can five steps follow it?",
        choices: ["Yes, closely", "No, a wave needs a sine"],
        task: "Press *Play* and let it find the heights.",
        observe:
          "Each neuron takes on one rise or one fall. With enough of them, one hidden layer can follow any continuous curve on this graph, as closely as you like. Draw one of your own on it!",
      },
      fr: {
        predict: "Cette vague monte ou descend cinq fois. Cinq marches peuvent-elles la suivre ?",
        choices: ["Oui, de près", "Non, il faut un sinus"],
        task: "Appuyez sur *Lancer* et laissez-le trouver les hauteurs.",
        observe:
          "Chaque neurone se charge d’une montée ou d’une descente. S’il y en a assez, une seule couche cachée peut suivre n’importe quelle courbe continue de ce graphique, d’aussi près qu’on veut. Dessinez-y la vôtre !",
      },
    },
  ],
};
