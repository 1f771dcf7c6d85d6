import { atLeast, crossEntropy, errorUnder, network, planeSet, right } from "./build";
import type { Lesson } from "./types";

export const zones: Lesson = {
  id: "zones",
  title: { en: "Paint your own zones", fr: "Peignez vos zones" },
  minutes: 10,
  shows: ["data", "play", "rewind", "restart"],
  steps: [
    {
      start: [...planeSet("blank"), ...network([2], "tanh", crossEntropy())],
      goal: [{ is: "painted" }, atLeast("smallestClass", 10)],
      points: ["tools"],
      answer: 1,
      en: {
        predict: "You are going to paint the problem yourself. What will the network be given?",
        choices: ["The whole painting", "Points picked in the paint"],
        task: "Choose *Paint* and paint a zone of class A. Then pick class *B* under the map, and paint another.",
        observe:
          "The network sees only the points: two coordinates and a class for each. It has to guess everything in between.",
      },
      fr: {
        predict: "Vous allez peindre le problème vous-même. Que recevra le réseau ?",
        choices: ["Toute la peinture", "Des points tirés dans la peinture"],
        task: "Choisissez *Peindre* et peignez une zone de la classe A. Prenez ensuite la classe *B* sous la carte, et peignez-en une autre.",
        observe:
          "Le réseau ne voit que les points : deux coordonnées et une classe pour chacun. Tout le reste, il doit le deviner.",
      },
    },
    {
      reset: { restart: "same" },
      shows: ["layers"],
      goal: [{ is: "painted" }, atLeast("epochs", 20), right("test", 0.9)],
      points: ["play", "neurons"],
      answer: 1,
      en: {
        predict: "What will it answer where you painted nothing?",
        choices: ["Nothing", "A or B all the same"],
        task: "Press *Play*. If your zones are too intricate for it, add hidden neurons.",
        observe:
          "It colours the whole plane, even far from any example. Its answers there are only its borders carried on, and deserve no trust.",
      },
      fr: {
        predict: "Que répondra-t-il là où vous n’avez rien peint ?",
        choices: ["Rien", "A ou B quand même"],
        task: "Appuyez sur *Lancer*. Si vos zones sont trop compliquées pour lui, ajoutez des neurones cachés.",
        observe:
          "Il colorie tout le plan, même loin de tout exemple. Ses réponses n’y sont que le prolongement de ses frontières, et ne méritent aucune confiance.",
      },
    },
    {
      reset: { restart: "same" },
      shows: ["layers"],
      // A small island can be missed altogether with 95% of the answers right.
      goal: [atLeast("classes", 3), atLeast("hiddenLayers", 2), errorUnder("train", 0.05)],
      points: ["add-class", "layers", "neurons"],
      answer: 1,
      en: {
        predict:
          "The neurons of the first hidden layer each draw a straight line. What will those of a second one draw?",
        choices: ["Straight lines too", "Bent shapes"],
        task: "Add a class with *+* under the map, and paint an island of it in the middle of a zone. Add a hidden layer, give each 8 neurons, and press *Play*.",
        observe:
          "Look inside the neurons: the second layer combines the lines of the first into corners and patches. Each layer builds on the shapes of the one before.",
      },
      fr: {
        predict:
          "Les neurones de la première couche cachée tracent chacun une droite. Que traceront ceux d’une deuxième ?",
        choices: ["Des droites aussi", "Des formes courbes"],
        task: "Ajoutez une classe avec *+* sous la carte, et peignez-en une île au milieu d’une zone. Ajoutez une couche cachée, donnez 8 neurones à chacune, et appuyez sur *Lancer*.",
        observe:
          "Regardez dans les neurones : la deuxième couche assemble les droites de la première en coins et en taches. Chaque couche bâtit sur les formes de la précédente.",
      },
    },
  ],
};
