import type { StartCommand } from "../../pkg/ardoise.js";
import { atLeast, held, network, planeSet, playFor, right, squared, weights } from "./build";
import type { Lesson } from "./types";

const perceptron = (ready: "blobs" | "and" | "xor"): StartCommand[] => [
  ...planeSet(ready, { count: 40, shares: held(0) }),
  ...network([], "step", squared(0.1)),
  { setActivation: { layer: 0, activation: "step" } },
  ...weights(0, [[1, -1, 1]]),
  { setStop: { error: 0 } },
  { setSpeed: 30 },
];

export const oneNeuron: Lesson = {
  id: "one-neuron",
  title: { en: "One neuron draws a line", fr: "Un neurone trace une droite" },
  minutes: 15,
  shows: [],
  steps: [
    {
      start: perceptron("blobs"),
      shows: ["weights"],
      goal: [right("train")],
      points: ["weights"],
      answer: 1,
      en: {
        predict:
          "This neuron answers “dog” when w₁·x₁ + w₂·x₂ + b is above 0, and “cat” otherwise. What will changing only the bias b do to the border?",
        choices: ["Turn it", "Slide it", "Bend it"],
        task: "Drag the two weights and the bias, or type their values, until the cats are on one side and the dogs on the other.",
        observe:
          "The weights turn the line and the bias slides it. Nothing bends it: one neuron always cuts the plane with one straight line.",
      },
      fr: {
        predict:
          "Ce neurone répond « chien » quand w₁·x₁ + w₂·x₂ + b dépasse 0, et « chat » sinon. Que devient la frontière si l’on ne change que le biais b ?",
        choices: ["Elle tourne", "Elle glisse", "Elle se courbe"],
        task: "Faites glisser les deux poids et le biais, ou tapez leur valeur, jusqu’à avoir les chats d’un côté et les chiens de l’autre.",
        observe:
          "Les poids font tourner la droite, le biais la fait glisser. Rien ne la courbe : un neurone coupe toujours le plan par une seule droite.",
      },
    },
    {
      start: perceptron("blobs"),
      shows: ["learn", "play", "rewind", "calculation"],
      goal: [right("train")],
      points: ["step", "play"],
      answer: 0,
      en: {
        predict:
          "Now the neuron looks for its own weights, one example at a time. What does it do after an example that it got right?",
        choices: ["Nothing", "It strengthens its weights", "It weakens its weights"],
        task: "Press *Step* a few times and watch the line, then *Play*.",
        observe:
          "The line moves only after a mistake. This is the perceptron rule: add rate × (target − output) × input to each weight. If some line separates the classes, the rule always ends up finding one.",
      },
      fr: {
        predict:
          "Le neurone va maintenant chercher ses poids tout seul, un exemple à la fois. Que fait-il après un exemple réussi ?",
        choices: ["Rien", "Il renforce ses poids", "Il affaiblit ses poids"],
        task: "Appuyez quelques fois sur *Pas* en regardant la droite, puis sur *Lancer*.",
        observe:
          "La droite ne bouge qu’après une faute. C’est la règle du perceptron : ajouter taux × (cible − sortie) × entrée à chaque poids. S’il existe une droite qui sépare les classes, elle finit toujours par en trouver une.",
      },
    },
    {
      start: perceptron("and"),
      shows: ["data", "learn", "play", "rewind"],
      goal: [{ is: { plane: "or" } }, right("train")],
      points: ["play", "ready-data"],
      answer: 2,
      en: {
        predict:
          "These four points are the truth table of AND: only (1, 1) gives 1. With OR, only (0, 0) gives 0. Which can one neuron learn?",
        choices: ["Only AND", "Only OR", "Both"],
        task: "Press *Play* to learn AND. Then choose *OR* in the menu above the map, and press *Play* again.",
        observe:
          "In both tables one corner differs from the three others, and a line can cut a corner off. The same neuron becomes either logic gate, just by changing its three numbers.",
      },
      fr: {
        predict:
          "Ces quatre points sont la table de vérité du ET : seul (1 ; 1) donne 1. Avec le OU, seul (0 ; 0) donne 0. Qu’est-ce qu’un neurone peut apprendre ?",
        choices: ["Seulement le ET", "Seulement le OU", "Les deux"],
        task: "Appuyez sur *Lancer* pour apprendre le ET. Choisissez ensuite *OU* dans le menu au-dessus de la carte, et relancez.",
        observe:
          "Dans les deux tables, un coin diffère des trois autres, et une droite suffit à couper un coin. Le même neurone devient l’une ou l’autre porte logique, en changeant seulement ses trois nombres.",
      },
    },
    {
      start: [...perceptron("xor"), ...playFor(50, 60)],
      shows: ["weights", "learn", "play", "rewind"],
      goal: [atLeast("epochs", 50)],
      points: ["play"],
      answer: 2,
      en: {
        predict:
          "XOR gives 1 when exactly one input is 1, so the two classes sit on opposite corners. How long will the neuron need?",
        choices: ["As long as for AND", "Much longer", "It will never get there"],
        task: "Press *Play* and give it 50 epochs.",
        observe:
          "The line never settles, and you can try by hand: no straight line separates opposite corners, so one neuron gets at most 3 points of the 4. XOR takes a hidden layer: that is the next lesson.",
      },
      fr: {
        predict:
          "Le XOR donne 1 quand une seule des entrées vaut 1 : les deux classes occupent des coins opposés. Combien de temps faudra-t-il au neurone ?",
        choices: ["Autant que pour le ET", "Bien plus", "Il n’y arrivera jamais"],
        task: "Appuyez sur *Lancer* et laissez-lui 50 époques.",
        observe:
          "La droite ne se fixe jamais, et vous pouvez essayer à la main : aucune droite ne sépare des coins opposés : un neurone réussit au mieux 3 points sur 4. Il faut une couche cachée, et c’est la leçon suivante.",
      },
    },
  ],
};
