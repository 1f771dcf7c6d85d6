import type { Command } from "../../pkg/ardoise.js";
import { atLeast, crossEntropy, imageSet, network, playFor, right, uniform } from "./build";
import type { Lesson } from "./types";

const THREE = [
  ...imageSet("three-digits"),
  ...network(
    [8],
    "sigmoid",
    { ...crossEntropy(0.1), order: "random" },
    { initial: uniform(-0.5, 0.5) },
  ),
];
const HANDWRITTEN = [
  ...imageSet("handwritten"),
  ...network(
    [32],
    "relu",
    { ...crossEntropy(0.3), batch: 16, l2: 0.001 },
    { initial: uniform(-0.1, 0.1) },
  ),
];
const ZERO_ON_PAD: Command = { pad: { take: 0 } };

export const digits: Lesson = {
  id: "digits",
  title: { en: "Recognising digits", fr: "Reconnaître des chiffres" },
  minutes: 20,
  shows: ["play", "rewind"],
  steps: [
    {
      start: [...THREE, ZERO_ON_PAD, ...playFor(100, 100)],
      shows: ["learn"],
      goal: [atLeast("steps", 300)],
      points: ["play"],
      answer: 1,
      en: {
        predict:
          "The 25 pixels are the inputs, from 0 for white to 1 for black, and softmax gives ten probabilities. With just a 0, a 1 and a 7 to learn, how sure of the 0 will it be after 300 steps?",
        choices: ["About 50%", "About 93%", "Exactly 100%"],
        task: "Press *Play*, and watch the probability of 0 for the image on the pad.",
        observe:
          "From about one chance in ten, the probability of 0 is now {probabilityOfZero} for the image on the pad. For that 0 after 300 steps, nine random starts in ten give from 89% to 95%.",
      },
      fr: {
        predict:
          "Les 25 pixels sont les entrées, de 0 pour le blanc à 1 pour le noir, et softmax donne dix probabilités. Avec juste un 0, un 1 et un 7 à apprendre, à quel point sera-t-il sûr du 0 après 300 pas ?",
        choices: ["Environ 50 %", "Environ 93 %", "Exactement 100 %"],
        task: "Appuyez sur *Lancer*, et suivez la probabilité du 0 pour l’image affichée.",
        observe:
          "Partie d’environ une chance sur dix, la probabilité du 0 est de {probabilityOfZero} pour l’image affichée. Pour ce 0, après 300 pas, neuf départs au hasard sur dix donnent entre 89 % et 95 %.",
      },
    },
    {
      start: [...THREE, ZERO_ON_PAD, { step: 300 }, ...playFor(200, 100)],
      shows: ["learn"],
      goal: [atLeast("steps", 600)],
      points: ["play"],
      answer: 0,
      en: {
        predict: "And after 300 more?",
        choices: ["About 97%", "Exactly 100%", "Less than before"],
        task: "Press *Play* to go on to step 600.",
        observe:
          "{probabilityOfZero} at step {step}. The smaller the error, the smaller the corrections, so the probability creeps towards 100%, which it reaches only by rounding.",
      },
      fr: {
        predict: "Et après 300 de plus ?",
        choices: ["Environ 97 %", "Exactement 100 %", "Moins qu’avant"],
        task: "Appuyez sur *Lancer* pour aller jusqu’au pas 600.",
        observe:
          "{probabilityOfZero} au pas {step}. Plus l’erreur est petite, plus les corrections le sont : la probabilité s’approche de 100 %, et ne l’atteint que par arrondi.",
      },
    },
    {
      start: [...THREE, { step: 600 }, { setSpeed: 300 }],
      shows: ["data"],
      drawing: true,
      goal: [atLeast("distance", 2)],
      points: ["pad"],
      answer: 2,
      en: {
        predict:
          "It has an output for 4, but has never seen one. What will it answer if you draw a 4?",
        choices: ["4", "“I don’t know”", "0, 1 or 7"],
        task: "Draw a 4 on the pad. It must be quite unlike the three images of the gallery.",
        observe:
          "It picks among the digits that it has seen, sometimes with confidence. A network cannot say that it doesn’t know, and learns nothing that is not in its examples.",
      },
      fr: {
        predict:
          "Il a une sortie pour le 4, mais n’en a jamais vu. Que répondra-t-il si vous en dessinez un ?",
        choices: ["4", "« Je ne sais pas »", "0, 1 ou 7"],
        task: "Dessinez un 4. Il doit être bien différent des trois images de la galerie.",
        observe:
          "Il choisit parmi les chiffres qu’il a vus, parfois avec assurance. Un réseau ne sait pas dire qu’il ne sait pas, et n’apprend rien qui ne soit dans ses exemples.",
      },
    },
    {
      reset: { restart: "same" },
      shows: ["data", "restart"],
      goal: [atLeast("classes", 4), right("train")],
      points: ["add-image", "play"],
      answer: 0,
      en: {
        predict: "Is one example enough to teach it that drawing?",
        choices: ["Yes", "No, it takes hundreds"],
        task: "With your 4 on the pad, choose the class *4* and press *Add*, then *Play*.",
        observe:
          "One example is enough for that very drawing. Now draw other 4s: shifted by one pixel, the inputs are quite different. To recognise anyone’s 4, it needs many varied ones.",
      },
      fr: {
        predict: "Un seul exemple suffit-il à lui apprendre ce dessin ?",
        choices: ["Oui", "Non, il en faut des centaines"],
        task: "Votre 4 dessiné, choisissez la classe *4*, appuyez sur *Ajouter* puis sur *Lancer*.",
        observe:
          "Un exemple suffit pour ce dessin-là. Dessinez maintenant d’autres 4 : un pixel de décalage, et les entrées sont tout autres. Pour reconnaître le 4 de n’importe qui, il en faut beaucoup, et variés.",
      },
    },
    {
      start: [...HANDWRITTEN, { setStop: { error: 0.07 } }, { setSpeed: 300 }],
      shows: ["data"],
      goal: [right("test", 0.95)],
      points: ["play"],
      answer: 2,
      en: {
        predict:
          "Here are 1,797 real handwritten digits, on 8 × 8 pixels. One in five is kept in a test set and never learnt. How many of those will it get right?",
        choices: ["About half", "About 80%", "Over 95%"],
        task: "Press *Play*, and watch the score on test.",
        observe:
          "It reads digits that it has never seen, which is the whole point of learning. Draw your own, then look in the gallery at those that it gets wrong: would you have read them all correctly?",
      },
      fr: {
        predict:
          "Voici 1 797 vrais chiffres manuscrits, en 8 × 8 pixels. Un sur cinq est gardé dans un jeu de test, jamais appris. Combien de ceux-là réussira-t-il ?",
        choices: ["Environ la moitié", "Environ 80 %", "Plus de 95 %"],
        task: "Appuyez sur *Lancer*, et suivez le score au test.",
        observe:
          "Il lit des chiffres qu’il n’a jamais vus : c’est tout l’intérêt d’apprendre. Dessinez les vôtres, puis cherchez dans la galerie ceux qu’il rate : les auriez-vous tous bien lus ?",
      },
    },
  ],
};
