import type { Command } from "../../pkg/ardoise.js";
import { atLeast, held, imageSet, images, neighbours } from "./build";
import type { Lesson } from "./types";

const OWN: Command[] = [...imageSet("own"), images({ shares: held(0) }), ...neighbours(1)];

/** Paints a 2 × 2 image on the pad. */
const painted = (pixels: number[]) =>
  pixels.flatMap((black, at): Command[] =>
    black
      ? [{ pad: { paint: { path: [[64 + 128 * (at % 2), at < 2 ? 64 : 192]], level: 255 } } }]
      : [],
  );

export const symbols: Lesson = {
  id: "symbols",
  title: { en: "Three symbols of your own", fr: "Trois symboles à vous" },
  minutes: 15,
  shows: ["data"],
  steps: [
    {
      start: [
        ...OWN,
        images({ side: 2 }),
        images({ removeClass: 2 }),
        ...painted([0, 1, 1, 0]),
        { pad: { add: 0 } },
        ...painted([1, 0, 0, 0]),
        { pad: { add: 1 } },
      ],
      shows: ["calculation"],
      goal: [{ is: { query: [0, 1, 1, 1] } }],
      points: ["pad"],
      answer: 0,
      en: {
        predict:
          "To compare two images, subtract them pixel by pixel, add up the squares, and take the root. What is the distance from 0 1 1 0 to 0 1 1 1?",
        choices: ["1", "2", "3"],
        task: "The gallery holds 0 1 1 0 and 1 0 0 0. Draw 0 1 1 1: every pixel black except the top left.",
        observe:
          "One pixel differs from the first image, for a distance of √1 = 1. All four differ from the second: √4 = 2. The first is the nearest neighbour.",
      },
      fr: {
        predict:
          "Pour comparer deux images, on les soustrait pixel par pixel, on additionne les carrés, et on prend la racine. Quelle est la distance de 0 1 1 0 à 0 1 1 1 ?",
        choices: ["1", "2", "3"],
        task: "La galerie contient 0 1 1 0 et 1 0 0 0. Dessinez 0 1 1 1 : tous les pixels noirs, sauf en haut à gauche.",
        observe:
          "Un pixel diffère de la première image, soit une distance de √1 = 1. Les quatre diffèrent de la seconde : √4 = 2. La première est le plus proche voisin.",
      },
    },
    {
      start: OWN,
      goal: [atLeast("classes", 3), atLeast("smallestClass", 2)],
      points: ["pad", "add-image"],
      answer: 0,
      en: {
        predict:
          "Now 16 × 16 pixels, and three symbols of your choice. Once you have drawn the examples, how much training will the neighbours need?",
        choices: ["None", "A few seconds", "A few minutes"],
        task: "Pick a class, draw its symbol and press *Add*. Draw at least two examples for each of A, B and C.",
        observe:
          "It is ready at once, because the gallery is the whole model. Each drawing is a point with 256 coordinates, and the distance works just as it did with four.",
      },
      fr: {
        predict:
          "Passons à 16 × 16 pixels, avec trois symboles de votre choix. Une fois les exemples dessinés, combien d’entraînement faudra-t-il aux voisins ?",
        choices: ["Aucun", "Quelques secondes", "Quelques minutes"],
        task: "Choisissez une classe, dessinez son symbole et appuyez sur *Ajouter*. Dessinez au moins deux exemples pour chacune : A, B et C.",
        observe:
          "C’est prêt aussitôt, car la galerie est tout le modèle. Chaque dessin est un point à 256 coordonnées, et la distance se calcule comme avec quatre.",
      },
    },
    {
      reset: { pad: "clear" },
      drawing: true,
      goal: [atLeast("classes", 3), atLeast("distance", 0.1)],
      points: ["pad"],
      answer: 1,
      en: {
        predict:
          "Draw one of your symbols again, as well as you can. What will the distance to its best match be?",
        choices: ["Exactly 0", "More than 0"],
        task: "Draw a query without adding it, and look at the match.",
        observe:
          "No two drawings are the same, but the nearest is usually of the right class. Now try to fool it: tilt your symbol, or invent a fourth. It compares pixels, not shapes, and always answers.",
      },
      fr: {
        predict:
          "Redessinez un de vos symboles, du mieux possible. À quelle distance sera l’exemple le plus proche ?",
        choices: ["Exactement 0", "Plus de 0"],
        task: "Dessinez une requête sans l’ajouter, et regardez l’exemple trouvé.",
        observe:
          "Deux dessins ne sont jamais identiques, mais le plus proche est en général de la bonne classe. Essayez de le piéger : penchez votre symbole, ou inventez-en un quatrième. Il compare des pixels, pas des formes, et répond toujours.",
      },
    },
  ],
};
