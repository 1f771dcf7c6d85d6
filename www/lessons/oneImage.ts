import { exactly, imageSet, network, squared } from "./build";
import type { Lesson } from "./types";

export const EQUAL_WEIGHTS = [
  ...imageSet("one-image"),
  ...network([4], "sigmoid", squared(0.5), {
    bias: false,
    initial: { kind: "constant", value: 0.5 },
  }),
];

export const oneImage: Lesson = {
  id: "one-image",
  title: { en: "A 2 × 2 image, step by step", fr: "Une image 2 × 2, pas à pas" },
  minutes: 15,
  shows: ["learn", "rewind", "calculation"],
  steps: [
    {
      start: [...EQUAL_WEIGHTS, { pad: "clear" }],
      shows: ["data"],
      goal: [{ is: { query: [0, 1, 0, 1] } }, exactly("steps", 0), { is: "propagated" }],
      points: ["pad", "propagate"],
      answer: 1,
      en: {
        predict:
          "The network must count the black pixels, in binary. A black pixel is 1, every weight is 0.5 and there is no bias. With two black pixels, what is a hidden neuron’s sum?",
        choices: ["0.5", "1", "2"],
        task: "Blacken the two pixels on the right, for the inputs 0 1 0 1 and the target 1 0. Then press *Propagate*.",
        observe:
          "Each hidden neuron gives sigmoid(1) = 0.731. Each output adds four halves of that, and gives sigmoid(1.462) = 0.812. The first should be 1, and the second 0.",
      },
      fr: {
        predict:
          "Le réseau doit compter les pixels noirs, en binaire. Un pixel noir vaut 1, tous les poids valent 0,5 et il n’y a pas de biais. Avec deux pixels noirs, que vaut la somme d’un neurone caché ?",
        choices: ["0,5", "1", "2"],
        task: "Noircissez les deux pixels de droite : les entrées sont 0 1 0 1, et la cible 1 0. Appuyez ensuite sur *Propager*.",
        observe:
          "Chaque neurone caché donne sigmoïde(1) = 0,731. Chaque sortie en additionne quatre moitiés et donne sigmoïde(1,462) = 0,812. La première devrait valoir 1, la seconde 0.",
      },
    },
    {
      start: [...EQUAL_WEIGHTS, "propagate"],
      goal: [exactly("steps", 1), { is: "propagated" }],
      points: ["learn", "propagate"],
      answer: 1,
      en: {
        predict:
          "Both outputs are 0.812, for targets of 1 and 0. Which will one correction move more?",
        choices: ["The first", "The second", "Both alike"],
        task: "Press *Learn* once, and see which weights move. Then press *Propagate* to see the new outputs.",
        observe:
          "The first rises to 0.816 and the second falls to 0.790: the larger error gets the larger correction. The weights of the white pixels did not move, since their input is 0.",
      },
      fr: {
        predict:
          "Les deux sorties valent 0,812, pour des cibles de 1 et 0. Laquelle une correction fera-t-elle bouger le plus ?",
        choices: ["La première", "La seconde", "Autant l’une que l’autre"],
        task: "Appuyez une fois sur *Apprendre*, et regardez quels poids bougent. Appuyez ensuite sur *Propager* pour voir les nouvelles sorties.",
        observe:
          "La première monte à 0,816 et la seconde descend à 0,790 : la plus grande erreur reçoit la plus grande correction. Les poids des pixels blancs n’ont pas bougé, car leur entrée vaut 0.",
      },
    },
    {
      start: [...EQUAL_WEIGHTS, { step: 1 }],
      goal: [exactly("steps", 10), { is: "propagated" }],
      points: ["propagate", "learn"],
      answer: 2,
      en: {
        predict: "Where will the second output be after ten corrections?",
        choices: ["At 0", "Near 0.1", "Near 0.5"],
        task: "Press *Propagate* and *Learn* in turn up to step 10, then *Propagate* once more. If you go too far, step back.",
        observe:
          "The outputs are 0.845 and 0.497. Each step closes only a small part of the gap, which is why training takes thousands of them.",
      },
      fr: {
        predict: "Où en sera la seconde sortie après dix corrections ?",
        choices: ["À 0", "Vers 0,1", "Vers 0,5"],
        task: "Alternez *Propager* et *Apprendre* jusqu’au pas 10, puis appuyez encore sur *Propager*. Si vous allez trop loin, reculez d’un pas.",
        observe:
          "Les sorties valent 0,845 et 0,497. Chaque pas ne comble qu’une petite partie de l’écart : voilà pourquoi un entraînement en demande des milliers.",
      },
    },
    {
      start: EQUAL_WEIGHTS,
      shows: ["settings", "play"],
      goal: [{ is: { blame: "shortcut" } }, exactly("steps", 10), { is: "propagated" }],
      points: ["backward-rule", "step"],
      answer: 1,
      en: {
        predict:
          "Many tutorials pass output − target back through the weights without the output’s slope. After ten corrections, what does this shortcut give?",
        choices: ["The same outputs", "Slightly different outputs", "No learning at all"],
        task: "In *Settings*, set *Backward rule* to *shortcut*. Press *Step* ten times, then *Propagate*.",
        observe:
          "It gives {firstOutput} and {secondOutput}, against 0.845 and 0.497 with the exact gradient. The shortcut still learns here, but it is not the gradient. If a handout disagrees with the screen, this is often why.",
      },
      fr: {
        predict:
          "Beaucoup de tutoriels font remonter sortie − cible par les poids, sans la pente de la sortie. Après dix corrections, que donne ce raccourci ?",
        choices: ["Les mêmes sorties", "Des sorties un peu différentes", "Aucun apprentissage"],
        task: "Dans *Réglages*, mettez *Règle de retour* sur *raccourci*. Appuyez dix fois sur *Pas*, puis sur *Propager*.",
        observe:
          "Il donne {firstOutput} et {secondOutput}, contre 0,845 et 0,497 avec le gradient exact. Le raccourci apprend quand même ici, mais ce n’est pas le gradient. Quand une fiche contredit l’écran, c’est souvent la raison.",
      },
    },
  ],
};
