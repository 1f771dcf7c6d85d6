import type { Blame, StartCommand } from "../../pkg/ardoise.js";
import { errorUnder, network, right, STARTED, squared, weights } from "./build";
import type { Lesson } from "./types";

const truthTable = (ready: "half-adder" | "swap", blame: Blame): StartCommand[] => [
  { newBoard: "rows" },
  { board: { rows: { ready } } },
  ...network([2], "sigmoid", { ...squared(0.5), blame }),
];

/** The bias with which a sigmoid gives `output`, when both hidden neurons give 0.5. */
const giving = (output: number, first: number, second: number) => [
  first,
  second,
  Math.log(output / (1 - output)) - (first + second) / 2,
];

const IN_PROPORTION: StartCommand[] = [
  ...truthTable("half-adder", "proportional"),
  ...weights(0, [
    [0.5, -0.5, 0],
    [-0.4, 0.4, 0],
  ]),
  ...weights(1, [giving(0.19, 0.3, 0.1), giving(0.1, 0, 0)]),
  { choose: 3 },
];

export const twoBits: Lesson = {
  id: "two-bits",
  title: { en: "Two bits in, two bits out", fr: "Deux bits en entrée, deux en sortie" },
  minutes: 15,
  shows: ["learn", "rewind"],
  steps: [
    {
      start: IN_PROPORTION,
      shows: ["calculation"],
      selects: { layer: 1, neuron: 0 },
      goal: [{ is: { firstStep: 3 } }],
      points: ["propagate", "learn"],
      answer: 2,
      en: {
        predict:
          "For the row 1 1, the output y₁ gives 0.19 instead of 1: an error of −0.81. It listens to h₁ with weight 0.3, and to h₂ with weight 0.1. What share of the blame is h₁’s?",
        choices: ["A quarter", "A half", "Three quarters"],
        task: "Press *Propagate*, then *Learn*.",
        observe:
          "Find *Blame passed back* in the calculation. Here it flows back in proportion to the weights: −0.81 × 0.3 / 0.4 = −0.6075 for h₁, and −0.2025 for h₂. The neuron that was listened to more is corrected more.",
      },
      fr: {
        predict:
          "Pour la ligne 1 1, la sortie y₁ donne 0,19 au lieu de 1, soit une erreur de −0,81. Elle écoute h₁ avec un poids de 0,3 et h₂ avec un poids de 0,1. Quelle part d’erreur revient à h₁ ?",
        choices: ["Un quart", "La moitié", "Les trois quarts"],
        task: "Appuyez sur *Propager* puis sur *Apprendre*.",
        observe:
          "Cherchez *L’erreur renvoyée* dans le calcul. Ici, elle remonte en proportion des poids : −0,81 × 0,3 / 0,4 = −0,6075 pour h₁, et −0,2025 pour h₂. Le neurone le plus écouté est le plus corrigé.",
      },
    },
    {
      start: IN_PROPORTION,
      shows: ["settings", "calculation"],
      selects: { layer: 0, neuron: 0 },
      goal: [{ is: { blame: "exact" } }, { is: { firstStep: 3 } }],
      points: ["backward-rule", "learn"],
      answer: 1,
      en: {
        predict:
          "That rule is not quite the true gradient, which multiplies the error by the sigmoid’s slope, then by each weight. What will stay the same?",
        choices: ["The two numbers", "Their ratio, 3 to 1", "Nothing"],
        task: "In *Settings*, set *Backward rule* to *exact gradient*. Then press *Propagate* and *Learn*.",
        observe:
          "The slope is 0.19 × 0.81 = 0.154, so h₁ gets −0.81 × 0.154 × 0.3 = −0.0374, and h₂ gets −0.0125. Same signs and same ratio as −0.6075 and −0.2025, but 16 times smaller.",
      },
      fr: {
        predict:
          "Cette règle n’est pas tout à fait le vrai gradient, qui multiplie l’erreur par la pente de la sigmoïde, puis par chaque poids. Qu’est-ce qui ne changera pas ?",
        choices: ["Les deux nombres", "Leur rapport, 3 pour 1", "Tout changera"],
        task: "Dans *Réglages*, mettez *Règle de retour* sur *gradient exact*. Appuyez ensuite sur *Propager* et *Apprendre*.",
        observe:
          "La pente vaut 0,19 × 0,81 = 0,154 : h₁ reçoit −0,81 × 0,154 × 0,3 = −0,0374, et h₂ reçoit −0,0125. Mêmes signes et même rapport que −0,6075 et −0,2025, mais 16 fois plus petits.",
      },
    },
    {
      start: [
        ...truthTable("half-adder", "shortcut"),
        ...weights(0, [
          [0.5, 0.5, -0.5],
          [-0.4, -0.4, 0.4],
        ]),
        ...weights(1, [giving(0.1, 0.3, 0.2), giving(0.8, 0.9, 0.9)]),
        { choose: 1 },
      ],
      shows: ["calculation"],
      selects: { layer: 0, neuron: 0 },
      goal: [{ is: { firstStep: 1 } }],
      points: ["propagate", "learn"],
      answer: 0,
      en: {
        predict:
          "Now both outputs are wrong, by 0.1 and −0.2. The weights from h₁ to them are 0.3 and 0.9. Passing each error back through its weight, what does h₁ receive?",
        choices: ["−0.15", "−0.1", "0.21"],
        task: "Press *Propagate*, then *Learn*, and check in the calculation.",
        observe:
          "h₁ adds up the blame from both outputs: 0.1 × 0.3 − 0.2 × 0.9 = −0.15. Backpropagation is the same sum, with the slopes. Work out h₂, whose weights are 0.2 and 0.9, then select it to check.",
      },
      fr: {
        predict:
          "Cette fois, les deux sorties se trompent, de 0,1 et de −0,2. Les poids qui leur viennent de h₁ valent 0,3 et 0,9. Si chaque erreur remonte par son poids, que reçoit h₁ ?",
        choices: ["−0,15", "−0,1", "0,21"],
        task: "Appuyez sur *Propager* puis sur *Apprendre*, et vérifiez dans le calcul.",
        observe:
          "h₁ additionne ce qui remonte des deux sorties : 0,1 × 0,3 − 0,2 × 0,9 = −0,15. La rétropropagation fait la même somme, avec les pentes. Calculez pour h₂ (poids 0,2 et 0,9), puis sélectionnez-le pour vérifier.",
      },
    },
    {
      start: [...truthTable("swap", "exact"), { setStop: { error: 0.005 } }, { setSpeed: 2000 }],
      shows: ["data", "play", "restart", "layers"],
      goal: [
        { is: { targetsOtherThan: [0, 0, 1, 0, 0, 1, 1, 1] } },
        STARTED,
        right("train"),
        errorUnder("train", 0.01),
      ],
      points: ["truth-table", "play"],
      answer: 1,
      en: {
        predict:
          "This truth table swaps two bits. If you change its targets, what must change for the network to follow?",
        choices: ["Its program", "Only its weights"],
        task: "Flip a target or two to make a table of your own, then press *Play*. If it gets stuck, restart or add a neuron.",
        observe:
          "No one wrote a rule for your table. The same small corrections, repeated thousands of times, put it into the weights.",
      },
      fr: {
        predict:
          "Cette table de vérité échange deux bits. Si vous modifiez ses cibles, que faut-il changer pour que le réseau suive ?",
        choices: ["Son programme", "Seulement ses poids"],
        task: "Inversez une ou deux cibles pour inventer votre table, puis appuyez sur *Lancer*. S’il se bloque, recommencez ou ajoutez un neurone.",
        observe:
          "Personne n’a écrit de règle pour votre table. Les mêmes petites corrections, répétées des milliers de fois, l’ont inscrite dans les poids.",
      },
    },
  ],
};
