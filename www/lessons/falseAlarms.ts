import type { StartCommand } from "../../pkg/ardoise.js";
import {
  atLeast,
  crossEntropy,
  exactly,
  held,
  network,
  plane,
  planeSet,
  playFor,
  right,
  sampleTable,
  table,
  weights,
} from "./build";
import type { Lesson } from "./types";

const TRUTHS = [2, 0, 2, 2, 0, 1, 1, 2, 2, 0, 1, 2];
const ANSWERS = [0, 0, 2, 1, 0, 2, 1, 0, 2, 0, 2, 2];

/** The network answers A, B and C in three upright bands, and each point lies in its answer’s. */
const BANDS: StartCommand[] = [
  ...planeSet("blank", { shares: held(0) }),
  plane("addClass"),
  ...TRUTHS.map((value, at) =>
    plane({ place: { at: [2 * ANSWERS[at] - 2, 2.2 - 0.4 * at], value } }),
  ),
  ...network([], "identity", crossEntropy()),
  ...weights(0, [
    [-8, 0, -8],
    [0, 0, 0],
    [8, 0, -8],
  ]),
];

/** Two measurements of the thirty, so that there are mistakes to weigh. */
const TUMOURS: StartCommand[] = [
  ...sampleTable("breast-cancer"),
  table({ useOnly: [0, 1] }),
  ...network([6], "tanh", crossEntropy()),
];
const TRAINED: StartCommand[] = [...TUMOURS, { step: 20 * 456 }];

export const falseAlarms: Lesson = {
  id: "false-alarms",
  title: { en: "False positives and negatives", fr: "Faux positifs, faux négatifs" },
  minutes: 15,
  shows: [],
  steps: [
    {
      start: BANDS,
      shows: ["data"],
      goal: [right("train", 0.66), exactly("trainingExamples", 12)],
      points: ["map"],
      answer: 1,
      en: {
        predict:
          "The confusion matrix has a row for each true class, and a column for each answer. Here its rows read 3 0 0, then 0 1 2, then 2 1 3. How many of the 12 points are right?",
        choices: ["3", "7", "9"],
        task: "With the *Points* tool, drag a misplaced point into the band of its own colour, and watch the matrix.",
        observe:
          "Right answers lie on the diagonal: 3 + 1 + 3, or 7 of 12 at the start. Your point stayed in its row and moved to that diagonal. The other cells tell which classes get mixed up.",
      },
      fr: {
        predict:
          "La matrice de confusion a une ligne par vraie classe, et une colonne par réponse. Ici, ses lignes sont 3 0 0, puis 0 1 2, puis 2 1 3. Combien des 12 points sont justes ?",
        choices: ["3", "7", "9"],
        task: "Avec l’outil *Points*, prenez un point mal placé, amenez-le dans la bande de sa couleur, et regardez la matrice.",
        observe:
          "Les bonnes réponses sont sur la diagonale : 3 + 1 + 3, soit 7 sur 12 au départ. Votre point est resté sur sa ligne et a rejoint cette diagonale. Les autres cases disent quelles classes sont confondues.",
      },
    },
    {
      start: [...TUMOURS, ...playFor(20, 3000)],
      shows: ["play", "rewind"],
      goal: [atLeast("epochs", 20)],
      points: ["play"],
      answer: 0,
      en: {
        predict:
          "These are 569 real breast tumours, judged here on just two measurements. “Positive” means malignant. In screening, which mistake is worse?",
        choices: ["A false negative", "A false positive", "They are equal"],
        task: "Press *Play*, and watch the confusion matrix.",
        observe:
          "{testRight} are right on test, but that figure mixes two things: find them in the matrix. A false positive means worry and another examination. A false negative is a cancer left untreated.",
      },
      fr: {
        predict:
          "Voici 569 vraies tumeurs du sein, jugées ici sur deux mesures seulement. « Positif » veut dire maligne. Dans un dépistage, quelle faute est la plus grave ?",
        choices: ["Un faux négatif", "Un faux positif", "Elles se valent"],
        task: "Appuyez sur *Lancer*, et regardez la matrice de confusion.",
        observe:
          "{testRight} de réussite au test, mais ce chiffre mêle deux choses : retrouvez-les dans la matrice. Un faux positif, c’est de l’inquiétude et un examen de plus. Un faux négatif, c’est un cancer non soigné.",
      },
    },
    {
      start: TRAINED,
      goal: [exactly("sensitivity", 1), atLeast("specificity", 0.4)],
      points: ["threshold"],
      answer: 1,
      en: {
        predict:
          "The answer is “malignant” from an output of 0.5. To miss no cancer, which way must this threshold go?",
        choices: ["Up", "Down"],
        task: "Press *%* beside the matrix. Move the threshold just far enough for a sensitivity of 100%.",
        observe:
          "No cancer is missed, but specificity falls to {specificity}: about one benign tumour in two now raises a false alarm. The network has not changed at all.",
      },
      fr: {
        predict:
          "La réponse est « maligne » à partir d’une sortie de 0,5. Pour ne manquer aucun cancer, dans quel sens déplacer ce seuil ?",
        choices: ["Vers le haut", "Vers le bas"],
        task: "Appuyez sur *%* à côté de la matrice. Déplacez le seuil juste assez pour une sensibilité de 100 %.",
        observe:
          "Aucun cancer n’est manqué, mais la spécificité tombe à {specificity} : environ une tumeur bénigne sur deux déclenche une fausse alerte. Le réseau, lui, n’a pas changé.",
      },
    },
    {
      start: TRAINED,
      goal: [exactly("specificity", 1), atLeast("sensitivity", 0.5)],
      points: ["threshold"],
      answer: 2,
      en: {
        predict:
          "Now suppose that a positive answer leads straight to surgery, so we want no false positive. What will happen to sensitivity?",
        choices: ["It will rise", "It will not move", "It will fall"],
        task: "Under *%*, move the threshold just far enough for a specificity of 100%.",
        observe:
          "No false alarm, but sensitivity falls to {sensitivity}: the other cancers are missed. A threshold only trades one mistake for the other. Where to put it is a human decision, about what each mistake costs.",
      },
      fr: {
        predict:
          "Supposons maintenant qu’une réponse positive mène droit à l’opération : on ne veut aucun faux positif. Que fera la sensibilité ?",
        choices: ["Elle montera", "Elle ne bougera pas", "Elle baissera"],
        task: "Dans *%*, déplacez le seuil juste assez pour une spécificité de 100 %.",
        observe:
          "Aucune fausse alerte, mais la sensibilité tombe à {sensitivity} : les autres cancers sont manqués. Un seuil ne fait qu’échanger une faute contre l’autre. Le placer est une décision humaine, selon ce que coûte chacune.",
      },
    },
  ],
};
