import type { StartCommand } from "../../pkg/ardoise.js";
import {
  atLeast,
  crossEntropy,
  errorUnder,
  network,
  planeSet,
  playFor,
  right,
  STARTED,
  squared,
  uniform,
  weights,
} from "./build";
import type { Lesson } from "./types";

const TABLE = planeSet("xor");

/** Seed 5 ends in a local minimum, and seed 6, the next new start, does not. */
const STUCK: StartCommand[] = [...TABLE, ...network([2], "tanh", crossEntropy(0.1), { seed: 5 })];

export const xor: Lesson = {
  id: "xor",
  title: { en: "XOR by hand, then learnt", fr: "Le XOR à la main, puis appris" },
  minutes: 20,
  shows: [],
  steps: [
    {
      start: [
        ...TABLE,
        ...network([2], "step", squared(0.03)),
        { setActivation: { layer: 1, activation: "step" } },
        ...weights(0, [
          [1, -1, -0.5],
          [0, 0, -0.5],
        ]),
        ...weights(1, [[0, 0, -0.5]]),
      ],
      shows: ["weights"],
      goal: [right("train")],
      points: ["weights"],
      answer: 1,
      en: {
        predict:
          "With weights 1 and −1 and bias −0.5, the hidden neuron h₁ lights up only for (1, 0). With the same bias, which weights make h₂ light up only for (0, 1)?",
        choices: ["1 and 1", "−1 and 1", "−1 and −1"],
        task: "Set the two weights into h₂, which are still at 0. Then set the two weights of the output, so that either hidden neuron is enough to switch it on.",
        observe:
          "Each hidden neuron finds one case with its own line, and the output joins them with an OR. Two lines do what one could not.",
      },
      fr: {
        predict:
          "Avec les poids 1 et −1 et le biais −0,5, le neurone caché h₁ ne s’allume que pour (1 ; 0). Avec le même biais, quels poids n’allument h₂ que pour (0 ; 1) ?",
        choices: ["1 et 1", "−1 et 1", "−1 et −1"],
        task: "Réglez les deux poids qui mènent à h₂, encore à 0. Passez ensuite aux deux poids de la sortie : un seul neurone caché doit suffire à l’allumer.",
        observe:
          "Chaque neurone caché repère un cas avec sa propre droite, et la sortie les réunit par un OU. Deux droites font ce qu’une seule ne pouvait pas.",
      },
    },
    {
      start: [
        ...TABLE,
        ...network(
          [2],
          "sigmoid",
          { ...squared(0.4), batch: 4, order: "sequential" },
          { bias: false, initial: uniform(0, 1) },
        ),
        { setActivation: { layer: 1, activation: "identity" } },
        ...playFor(20_000, 5000),
      ],
      shows: ["learn", "play", "rewind", "restart"],
      goal: [atLeast("epochs", 20_000), right("train")],
      points: ["play"],
      answer: 0,
      en: {
        predict:
          "A classic set-up: two sigmoid hidden neurons, random weights from 0 to 1, the four rows in one batch, and no bias at all. Can it learn XOR?",
        choices: ["Yes, slowly", "No, biases are needed"],
        task: "Press *Play* and let it run for 20,000 epochs.",
        observe:
          "It finds a solution of its own, which looks nothing like yours. With this set-up, 99% of random starts end within 0.1 of all four targets.",
      },
      fr: {
        predict:
          "Un montage classique : deux neurones cachés sigmoïdes, des poids tirés entre 0 et 1, les quatre lignes en un lot, et aucun biais. Peut-il apprendre le XOR ?",
        choices: ["Oui, lentement", "Non, il faut des biais"],
        task: "Appuyez sur *Lancer* et laissez passer 20 000 époques.",
        observe:
          "Il trouve une solution à lui, qui ne ressemble pas à la vôtre. Avec ce montage, 99 % des départs au hasard finissent à moins de 0,1 des quatre cibles.",
      },
    },
    {
      start: [...STUCK, { step: 2000 }, ...playFor(5000, 5000)],
      shows: ["learn", "play", "rewind"],
      goal: [atLeast("epochs", 5000)],
      points: ["play"],
      answer: 1,
      en: {
        predict:
          "Another classic: tanh hidden neurons, biases and cross-entropy. After 500 epochs, this run is still wrong. Will ten times as many epochs fix it?",
        choices: ["Yes", "No"],
        task: "Press *Play* to go on to 5,000 epochs, and watch the error.",
        observe:
          "The error stays near 0.35, and two of the points get an output near 0.5. The network is in a local minimum: no small move of the weights helps, although a solution exists elsewhere.",
      },
      fr: {
        predict:
          "Autre classique : neurones cachés tanh, biais et entropie croisée. Après 500 époques, ce réseau se trompe encore. Dix fois plus d’époques y changeront-elles quelque chose ?",
        choices: ["Oui", "Non"],
        task: "Appuyez sur *Lancer* pour aller jusqu’à 5 000 époques, et regardez l’erreur.",
        observe:
          "L’erreur reste vers 0,35, et deux des points ont une sortie proche de 0,5. Le réseau est dans un minimum local : aucun petit changement des poids n’aide, alors qu’une solution existe ailleurs.",
      },
    },
    {
      start: [...STUCK, { step: 2000 }, ...playFor(500, 1000)],
      shows: ["learn", "play", "rewind", "restart"],
      goal: [right("train"), errorUnder("train", 0.1)],
      points: ["restart"],
      answer: 1,
      en: {
        predict: "Same network, other random weights. How often do you think it solves XOR?",
        choices: ["Hardly ever", "About one time in two", "Nearly always"],
        task: "In the *Restart* menu, choose *Try 20 starts* and take a start that succeeds. Or choose *With new weights* and press *Play*, until it works.",
        observe:
          "Over 200 starts, only 54% solve it. Where a network ends up depends on where it begins, so starting again is a real remedy.",
      },
      fr: {
        predict: "Même réseau, autres poids au hasard. À votre avis, il résout le XOR…",
        choices: ["Presque jamais", "Environ une fois sur deux", "Presque toujours"],
        task: "Dans le menu *Recommencer*, choisissez *Essayer 20 départs* et prenez un départ réussi. Ou choisissez *Avec de nouveaux poids* puis *Lancer*, jusqu’à réussir.",
        observe:
          "Sur 200 départs, 54 % seulement y arrivent. L’endroit où finit un réseau dépend de celui où il commence : recommencer est un vrai remède.",
      },
    },
    {
      start: [...STUCK, ...playFor(500, 1000)],
      shows: ["layers", "learn", "play", "rewind", "restart"],
      goal: [atLeast("hiddenNeurons", 4), STARTED, right("train"), errorUnder("train", 0.1)],
      points: ["neurons", "play"],
      answer: 2,
      en: {
        predict: "Two hidden neurons are enough for XOR. What do two more change?",
        choices: ["Nothing", "It gets stuck more often", "It gets stuck less often"],
        task: "This is the start that got stuck. Give it 4 hidden neurons and press *Play*.",
        observe:
          "With 4 hidden neurons, 99% of starts succeed: check with *Try 20 starts*. Spare neurons give the error more ways down, which is one reason why real networks are larger than they strictly need to be.",
      },
      fr: {
        predict: "Deux neurones cachés suffisent pour le XOR. Que changent deux de plus ?",
        choices: ["Rien", "Il se bloque plus souvent", "Il se bloque moins souvent"],
        task: "Voici le départ qui s’était bloqué. Donnez-lui 4 neurones cachés et appuyez sur *Lancer*.",
        observe:
          "Avec 4 neurones cachés, 99 % des départs réussissent : vérifiez avec *Essayer 20 départs*. Les neurones en plus ouvrent d’autres chemins vers le bas : c’est en partie pourquoi les vrais réseaux sont plus grands que nécessaire.",
      },
    },
  ],
};
