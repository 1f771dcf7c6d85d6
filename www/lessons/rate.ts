import type { StartCommand } from "../../pkg/ardoise.js";
import {
  atLeast,
  atMost,
  errorUnder,
  exactly,
  held,
  network,
  plane,
  planeSet,
  playFor,
  squared,
} from "./build";
import type { Lesson } from "./types";

const WEIGHT = { layer: 0, neuron: 0, input: 0 };
const HEIGHTS = [-2.2, -0.6, 0.3, 1.4, 1.8];

/** One weight and no bias. The error is 0.049 + (w − 1)², so a rate of 0.5 lands on the bottom. */
const line = (rate: number, batch = HEIGHTS.length): StartCommand[] => [
  ...planeSet("wave", { shares: held(0) }),
  plane("clear"),
  ...HEIGHTS.map((y, at) => plane({ place: { at: [at - 2, y], value: 0 } })),
  ...network([], "identity", { ...squared(rate), batch }, { bias: false }),
  { setParameter: { parameter: WEIGHT, value: -1 } },
];

export const rate: Lesson = {
  id: "rate",
  title: { en: "The learning rate", fr: "Le taux d’apprentissage" },
  minutes: 15,
  shows: ["learn", "play", "rewind", "rate", "restart", "calculation"],
  steps: [
    {
      start: [...line(0.01), ...playFor(20, 10)],
      selects: WEIGHT,
      goal: [exactly("rate", 0.01), atLeast("steps", 20)],
      points: ["play"],
      answer: 0,
      en: {
        predict:
          "This network has one weight: the slope of the line. At the end of the calculation, *Error as it varies* is a valley, lowest at 1. From −1, at a rate of 0.01, where will 20 steps lead?",
        choices: ["Less than halfway", "To the bottom", "Past the bottom"],
        task: "Press *Play*, and follow the dot in the valley.",
        observe:
          "Each step moves the weight by rate × slope. At 0.01 the direction is right, but 20 steps cover only a third of the way.",
      },
      fr: {
        predict:
          "Ce réseau n’a qu’un poids : la pente de la droite. Au bout du calcul, *L’erreur s’il varie* dessine une vallée, au plus bas en 1. Depuis −1, au taux de 0,01, où mènent 20 pas ?",
        choices: ["À moins de mi-chemin", "Au fond", "Au-delà du fond"],
        task: "Appuyez sur *Lancer*, et suivez le point dans la vallée.",
        observe:
          "À chaque pas, le poids bouge de taux × pente. À 0,01 la direction est bonne, mais 20 pas ne font qu’un tiers du chemin.",
      },
    },
    {
      start: line(0.01),
      selects: WEIGHT,
      goal: [atLeast("rate", 1.1), atLeast("steps", 5)],
      points: ["rate", "step"],
      answer: 2,
      en: {
        predict: "So let us go much faster. What will a rate of 1.1 do?",
        choices: ["Reach the bottom at once", "Zigzag down", "Climb out of the valley"],
        task: "Set the *Learning rate* to 1.1, and press *Step* five times.",
        observe:
          "Each step jumps over the bottom and lands higher on the other side, where the slope is steeper, so the next jump is longer still. Training diverges.",
      },
      fr: {
        predict: "Allons donc beaucoup plus vite. Que fera un taux de 1,1 ?",
        choices: ["Atteindre le fond d’un coup", "Descendre en zigzag", "Sortir de la vallée"],
        task: "Réglez le *Taux* sur 1,1, et appuyez cinq fois sur *Pas*.",
        observe:
          "Chaque pas saute par-dessus le fond et retombe plus haut en face, où la pente est plus forte : le saut suivant est encore plus long. L’entraînement diverge.",
      },
    },
    {
      start: line(0.01),
      selects: WEIGHT,
      goal: [errorUnder("train", 0.06), atMost("steps", 2)],
      points: ["rate", "step"],
      answer: 1,
      en: {
        predict:
          "The weight is 2 away from the bottom, and the slope there is −4. Which rate lands on the bottom in one step?",
        choices: ["0.25", "0.5", "1"],
        task: "Choose a rate, and reach the bottom in two steps at most. To try again, press *Reset*.",
        observe:
          "One step is enough, as 0.5 × 4 = 2. In a real network each weight has its own valley, which changes as the others move, so a good rate is found by trying.",
      },
      fr: {
        predict:
          "Le poids est à 2 du fond, et la pente y vaut −4. Quel taux mène au fond en un seul pas ?",
        choices: ["0,25", "0,5", "1"],
        task: "Choisissez un taux, et atteignez le fond en deux pas au plus. Pour réessayer, appuyez sur *Refaire*.",
        observe:
          "Un pas suffit, car 0,5 × 4 = 2. Dans un vrai réseau, chaque poids a sa vallée, qui change quand les autres bougent : on trouve un bon taux en essayant.",
      },
    },
    {
      start: [...line(0.4, 1), { setSpeed: 30 }],
      shows: ["settings"],
      selects: WEIGHT,
      goal: [atLeast("decay", 0.1), atLeast("epochs", 30), errorUnder("train", 0.051)],
      points: ["play", "decay"],
      answer: 1,
      en: {
        predict:
          "Now each step looks at one point only, and each point pulls the line its own way. At a steady rate of 0.4, will the weight settle?",
        choices: ["Yes", "No, it keeps shaking"],
        task: "Press *Play* and watch. Then, in *Settings*, set *Rate decay* to 0.5.",
        observe:
          "At a constant rate, the weight trembles. With decay the rate shrinks at each epoch: long strides to get near, then small ones to settle.",
      },
      fr: {
        predict:
          "Cette fois, chaque pas ne regarde qu’un point, et chaque point tire la droite de son côté. À un taux constant de 0,4, le poids va-t-il se fixer ?",
        choices: ["Oui", "Non, il tremblera toujours"],
        task: "Appuyez sur *Lancer* et observez. Puis, dans *Réglages*, mettez *Décroissance* à 0,5.",
        observe:
          "À taux constant, le poids tremble. Avec la décroissance, le taux diminue à chaque époque : de grandes enjambées pour s’approcher, puis des petites pour se poser.",
      },
    },
  ],
};
