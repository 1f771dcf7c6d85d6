import type { StartCommand } from "../../pkg/ardoise.js";
import { atLeast, playFor, right, uniform } from "./build";
import { EQUAL_WEIGHTS } from "./oneImage";
import type { Lesson } from "./types";

const EQUAL: StartCommand[] = [
  ...EQUAL_WEIGHTS,
  { pad: { trainAlone: false } },
  { restart: { seed: 2 } },
  ...playFor(3000, 15_000),
];
const RANDOM: StartCommand[] = [...EQUAL, { restart: { initial: uniform(-1, 1) } }];
const TRAINED = atLeast("epochs", 3000);

export const sixteen: Lesson = {
  id: "sixteen",
  title: { en: "All 16 images", fr: "Les 16 images" },
  minutes: 15,
  shows: ["play", "rewind"],
  steps: [
    {
      start: EQUAL,
      goal: [TRAINED],
      points: ["play"],
      answer: 0,
      en: {
        predict:
          "The same network, with every weight at 0.5, now trains on all sixteen 2 × 2 images. How many will it count correctly?",
        choices: ["About 4", "About 10", "All 16"],
        task: "Press *Play* for 3,000 epochs, and compare the four hidden neurons.",
        observe:
          "Only {trainCorrect} of 16. The hidden neurons start equal, so they get equal corrections and stay identical for ever: four neurons do the work of one.",
      },
      fr: {
        predict:
          "Le même réseau, tous ses poids à 0,5, s’entraîne maintenant sur les seize images 2 × 2. Combien en comptera-t-il correctement ?",
        choices: ["Environ 4", "Environ 10", "Les 16"],
        task: "Appuyez sur *Lancer* pour 3 000 époques, et comparez les quatre neurones cachés.",
        observe:
          "Seulement {trainCorrect} sur 16. Partis égaux, les neurones cachés reçoivent les mêmes corrections et restent identiques à jamais : ils font à quatre le travail d’un seul.",
      },
    },
    {
      start: EQUAL,
      shows: ["settings", "restart"],
      goal: [{ is: "randomStart" }, TRAINED],
      points: ["initial-weights", "play"],
      answer: 1,
      en: {
        predict: "Random first weights will make the hidden neurons differ. Is that enough?",
        choices: ["Yes, all 16", "No, hardly better"],
        task: "In *Settings*, set *Initial weights* to *uniform*, then press *Play*.",
        observe:
          "The neurons now differ, and it gets {trainCorrect} of 16. In 3,000 epochs, random weights alone give about 5, depending on the draw, so something else is missing. Look at its mistakes in the gallery.",
      },
      fr: {
        predict:
          "Des poids de départ tirés au hasard rendront les neurones cachés différents. Est-ce assez ?",
        choices: ["Oui, les 16", "Non, à peine mieux"],
        task: "Dans *Réglages*, mettez *Poids initiaux* sur *uniformes*, puis appuyez sur *Lancer*.",
        observe:
          "Les neurones diffèrent, et il en réussit {trainCorrect} sur 16. En 3 000 époques, le hasard seul en donne environ 5, selon le tirage : il manque autre chose. Voyez ses fautes dans la galerie.",
      },
    },
    {
      start: RANDOM,
      shows: ["settings", "restart"],
      goal: [{ is: "biases" }, right("train", 0.875), TRAINED],
      points: ["settings", "play"],
      answer: 2,
      en: {
        predict:
          "To count, a neuron should be able to say “at least two black pixels”, or “at least three”. What lets it choose where it switches?",
        choices: ["A larger rate", "More epochs", "A bias"],
        task: "Find what is missing in *Settings*, and press *Play*. Get at least 14 images right.",
        observe:
          "With biases, {trainCorrect} of 16. Without one, every neuron is stuck switching where its weighted sum is 0.",
      },
      fr: {
        predict:
          "Pour compter, un neurone devrait pouvoir dire « au moins deux pixels noirs », ou « au moins trois ». Qu’est-ce qui lui permet de choisir où il bascule ?",
        choices: ["Un taux plus grand", "Plus d’époques", "Un biais"],
        task: "Trouvez ce qui manque dans *Réglages*, et appuyez sur *Lancer*. Il faut au moins 14 images justes.",
        observe:
          "Avec des biais, {trainCorrect} sur 16. Sans biais, chaque neurone est condamné à basculer là où sa somme pondérée vaut 0.",
      },
    },
    {
      start: [...RANDOM, { setBias: true }],
      shows: ["settings", "restart", "layers", "rate"],
      goal: [right("train")],
      points: ["neurons", "settings"],
      answer: 1,
      en: {
        predict: "One image usually still resists. Which?",
        choices: ["The white one", "The black one", "A diagonal"],
        task: "Get all 16, your own way. Try more hidden neurons, or another *Error* in *Settings*; restart between tries.",
        observe:
          "The black image is the odd one out: the count goes up to 1 1, then back to 0 0. With 8 hidden neurons, biases, weights from −1 to 1 and cross-entropy, 99% of starts get all 16 in 3,000 epochs.",
      },
      fr: {
        predict: "En général, une image résiste encore. Laquelle ?",
        choices: ["La blanche", "La noire", "Une diagonale"],
        task: "Réussissez les 16, à votre façon. Essayez plus de neurones cachés, ou une autre *Erreur* dans *Réglages* ; recommencez entre deux essais.",
        observe:
          "L’image noire est à part : le compte monte jusqu’à 1 1, puis retombe à 0 0. Avec 8 neurones cachés, des biais, des poids entre −1 et 1 et l’entropie croisée, 99 % des départs réussissent les 16 en 3 000 époques.",
      },
    },
  ],
};
