import type { StartCommand } from "../../pkg/ardoise.js";
import {
  atLeast,
  crossEntropy,
  errorUnder,
  exactly,
  held,
  network,
  planeSet,
  playFor,
  STARTED,
} from "./build";
import type { Lesson } from "./types";

const NOISY: StartCommand[] = [
  ...planeSet("blobs", { count: 200, noise: 1, shares: held(0.4, 0.4), seed: 10 }),
  ...network([12, 12], "tanh", crossEntropy()),
];
const LONG_RUN = [...NOISY, ...playFor(500, 5000)];
const TRAINED = atLeast("epochs", 500);
const MENDED = [TRAINED, errorUnder("validation", 0.45)];

export const overfitting: Lesson = {
  id: "overfitting",
  title: { en: "Overfitting", fr: "Le surapprentissage" },
  minutes: 20,
  shows: ["play", "rewind", "restart"],
  steps: [
    {
      start: LONG_RUN,
      goal: [TRAINED],
      points: ["play"],
      answer: 2,
      en: {
        predict:
          "The cats and dogs overlap, and this large network learns from only 40 of them. The hollow points are held out. As training goes on, what will the error on those do?",
        choices: ["Fall to 0", "Level off", "Fall, then rise"],
        task: "Press *Play*, and watch the curves and the border.",
        observe:
          "The curves part. The border twists around each stray training point: {trainRight} of them are right, but only {validationRight} of the validation points. That is overfitting: it has learnt the noise.",
      },
      fr: {
        predict:
          "Chats et chiens se mélangent, et ce grand réseau n’apprend que sur 40 d’entre eux. Les points creux sont mis de côté. Au fil de l’entraînement, que fera l’erreur sur ceux-là ?",
        choices: ["Tomber à 0", "Se stabiliser", "Baisser, puis remonter"],
        task: "Appuyez sur *Lancer*, et regardez les courbes et la frontière.",
        observe:
          "Les courbes s’écartent. La frontière se tord autour de chaque point d’entraînement égaré : il en réussit {trainRight}, mais seulement {validationRight} des points de validation. C’est le surapprentissage : il a appris le bruit.",
      },
    },
    {
      start: LONG_RUN,
      shows: ["layers"],
      goal: [exactly("hiddenLayers", 0), ...MENDED],
      points: ["layers", "play"],
      answer: 0,
      en: {
        predict:
          "After 500 epochs, this network’s validation error is near 1.3. What will a much smaller network do?",
        choices: ["Worse in training, better on new points", "Worse on both", "Better on both"],
        task: "Remove both hidden layers, and press *Play*.",
        observe:
          "A single line cannot chase the stray points. It misses a few in training, and its validation error is {validationError}, against 1.3.",
      },
      fr: {
        predict:
          "Après 500 époques, l’erreur de validation de ce réseau est proche de 1,3. Que fera un réseau bien plus petit ?",
        choices: [
          "Moins bien à l’entraînement, mieux sur les nouveaux points",
          "Moins bien partout",
          "Mieux partout",
        ],
        task: "Retirez les deux couches cachées, et appuyez sur *Lancer*.",
        observe:
          "Une simple droite ne peut pas courir après les points égarés. Elle en rate quelques-uns à l’entraînement, et son erreur de validation vaut {validationError}, contre 1,3.",
      },
    },
    {
      start: [...NOISY, ...playFor(500, 50_000)],
      shows: ["data"],
      goal: [atLeast("trainingExamples", 400), TRAINED],
      points: ["size", "play"],
      answer: 1,
      en: {
        predict:
          "Back to the large network. What will ten times as many examples do to the gap between the curves?",
        choices: ["Widen it", "Narrow it"],
        task: "In *Options*, set *Size* to 2000, then press *Play*.",
        observe:
          "With {trainCount} training points, a stray one is outvoted by those around it. More data is the surest cure, when you can get it.",
      },
      fr: {
        predict:
          "Revenons au grand réseau. Avec dix fois plus d’exemples, que devient l’écart entre les courbes ?",
        choices: ["Il se creuse", "Il se resserre"],
        task: "Dans *Options*, mettez *Taille* à 2000, puis appuyez sur *Lancer*.",
        observe:
          "Avec {trainCount} points d’entraînement, un point égaré pèse peu face à ceux qui l’entourent. Plus de données, c’est le remède le plus sûr, quand on peut en avoir.",
      },
    },
    {
      start: LONG_RUN,
      shows: ["settings"],
      goal: [atLeast("penalty", 0.01), ...MENDED],
      points: ["penalty", "play"],
      answer: 0,
      en: {
        predict:
          "Sharp twists need large weights. What will a penalty on large weights do to the border?",
        choices: ["Smooth it", "Twist it more", "Nothing"],
        task: "In *Settings*, set *L2 penalty* to 0.03, then press *Play*.",
        observe:
          "Same network, same 40 points, and an almost straight border. This is regularisation: a twist is kept only if it gains more than it costs.",
      },
      fr: {
        predict:
          "Les virages serrés demandent de grands poids. Que fera à la frontière une pénalité sur les grands poids ?",
        choices: ["La lisser", "La tordre davantage", "Rien"],
        task: "Dans *Réglages*, mettez *Pénalité L2* à 0,03, puis appuyez sur *Lancer*.",
        observe:
          "Même réseau, mêmes 40 points, et une frontière presque droite. C’est la régularisation : un virage n’est gardé que s’il rapporte plus qu’il ne coûte.",
      },
    },
    {
      start: [...NOISY, { setSpeed: 1000 }],
      shows: ["settings"],
      goal: [{ is: "stopsAtBest" }, STARTED, { is: "stoppedAtBest" }],
      points: ["best-validation", "play"],
      answer: 1,
      en: {
        predict: "A last cure is to stop in time. Which examples should choose the moment?",
        choices: ["The training set", "The validation set", "The test set"],
        task: "In *Settings*, switch on *At the best validation*, then press *Play*.",
        observe:
          "The training set fits the weights. The validation set chooses: size, penalty, when to stop. The test set must choose nothing, so that its mark, read once at the end, is honest.",
      },
      fr: {
        predict: "Dernier remède : s’arrêter à temps. Quels exemples doivent choisir le moment ?",
        choices: ["Le jeu d’entraînement", "Le jeu de validation", "Le jeu de test"],
        task: "Dans *Réglages*, activez *À la meilleure validation*, puis appuyez sur *Lancer*.",
        observe:
          "Le jeu d’entraînement règle les poids. Le jeu de validation fait les choix : taille, pénalité, moment d’arrêter. Le jeu de test ne doit rien choisir, pour que sa note, lue une fois à la fin, soit honnête.",
      },
    },
  ],
};
