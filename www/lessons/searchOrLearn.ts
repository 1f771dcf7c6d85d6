import type { Command } from "../../pkg/ardoise.js";
import { exactly, neighbours, plane } from "./build";
import type { Lesson } from "./types";

const line = (k: number): Command[] => [plane({ ready: "line" }), ...neighbours(k), { query: [9] }];
const AT_NINE = { is: { query: [9] } };

export const searchOrLearn: Lesson = {
  id: "search-or-learn",
  title: { en: "Search or learn?", fr: "Chercher ou apprendre ?" },
  minutes: 10,
  shows: [],
  steps: [
    {
      start: line(1),
      connectFour: true,
      goal: [],
      points: [],
      answer: 2,
      en: {
        predict:
          "In Connect Four, each move offers 7 columns, so brute force looks at 7ⁿ positions to see n moves ahead. At a million a second, how long do 20 moves take?",
        choices: ["An hour", "A year", "Thousands of years"],
        task: "Slide n up to 20.",
        observe:
          "Each move multiplies the work by 7. Deep Blue won at chess in 1997 by searching, very fast. Go is too vast for that: AlphaGo won in 2016 because it had also learnt, from examples.",
      },
      fr: {
        predict:
          "Au Puissance 4, chaque coup offre 7 colonnes : pour voir n coups d’avance, la force brute examine 7ⁿ positions. À un million par seconde, combien de temps pour 20 coups ?",
        choices: ["Une heure", "Un an", "Des milliers d’années"],
        task: "Faites glisser n jusqu’à 20.",
        observe:
          "Chaque coup multiplie le travail par 7. Deep Blue a gagné aux échecs en 1997 en cherchant, très vite. Le go est trop vaste pour cela : AlphaGo a gagné en 2016 parce qu’il avait aussi appris, sur des exemples.",
      },
    },
    {
      start: line(1),
      goal: [exactly("k", 2), AT_NINE],
      points: ["k"],
      answer: 0,
      en: {
        predict:
          "The simplest way to learn is to keep the examples, and let the k nearest neighbours vote. The query is at 9. What colour is it, with k = 2?",
        choices: ["Blue", "Orange", "A tie"],
        task: "Leave the query at 9, and set *k* to 2.",
        observe:
          "Its two nearest are at 10 and 7, at distances 1 and 2. Both are blue, so the answer is blue. There are no weights and no training: only distances.",
      },
      fr: {
        predict:
          "La façon la plus simple d’apprendre : garder les exemples, et faire voter les k plus proches voisins. La requête est en 9. Quelle est sa couleur, avec k = 2 ?",
        choices: ["Bleu", "Orange", "Égalité"],
        task: "Laissez la requête en 9, et mettez *k* à 2.",
        observe:
          "Ses deux plus proches sont en 10 et en 7, à des distances de 1 et 2. Tous deux sont bleus : la réponse est bleu. Ni poids ni entraînement, seulement des distances.",
      },
    },
    {
      start: line(2),
      goal: [exactly("k", 5), AT_NINE],
      points: ["k"],
      answer: 1,
      en: {
        predict: "Same points, same query. And with k = 5?",
        choices: ["Blue", "Orange", "A tie"],
        task: "Raise *k* to 5, one at a time.",
        observe:
          "The next three are orange, and win by 3 votes to 2. At k = 4 it was a tie, which is why an odd k is usual with two classes. The answer depends on k, so k must be chosen with care.",
      },
      fr: {
        predict: "Mêmes points, même requête. Et avec k = 5 ?",
        choices: ["Bleu", "Orange", "Égalité"],
        task: "Montez *k* jusqu’à 5, un par un.",
        observe:
          "Les trois suivants sont orange, et l’emportent par 3 voix contre 2. À k = 4, il y avait égalité : d’où l’usage d’un k impair avec deux classes. La réponse dépend de k, qu’il faut donc bien choisir.",
      },
    },
  ],
};
