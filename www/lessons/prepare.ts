import type { Command, StartCommand, Treatment } from "../../pkg/ardoise.js";
import { atLeast, errorUnder, held, network, playFor, sampleTable, squared, table } from "./build";
import type { Lesson } from "./types";

const [SURFACE, DISTRICT, GRADE] = [0, 2, 3];

const surface = (change: Partial<Treatment>) =>
  table({
    treat: {
      column: SURFACE,
      treatment: {
        role: "input",
        encoding: "standard",
        bins: 4,
        order: [],
        gaps: "mean",
        constant: 0,
        missingValues: [],
        ...change,
      },
    },
  });

const flats = (inputs: number[], ...edits: Command[]): StartCommand[] => [
  ...sampleTable("flats"),
  table({ useOnly: inputs }),
  ...edits,
  ...network([6], "tanh", squared(0.01)),
  ...playFor(100, 10_000),
];

const RAW = flats([SURFACE], surface({ encoding: "as-is" }));
const ALL = [SURFACE, DISTRICT, GRADE];
const TRAINED = atLeast("epochs", 100);

export const prepare: Lesson = {
  id: "prepare",
  title: { en: "Prepare the data", fr: "Préparer les données" },
  minutes: 30,
  shows: ["data", "play", "rewind", "restart"],
  steps: [
    {
      start: RAW,
      goal: [{ is: { encoded: [SURFACE, "as-is"] } }, TRAINED],
      points: ["play", "table-errors"],
      answer: 1,
      en: {
        predict:
          "These 300 flats are made up by a program. The network must predict the price from the floor area, given as it is: up to 150 square metres. Will it learn?",
        choices: ["Yes, easily", "Hardly at all"],
        task: "Open *Errors* to see the predicted prices, then press *Play*.",
        observe:
          "The test error is {testError}, where giving every flat the same price gives about 0.5. Such large inputs push tanh onto its flat ends, where no gradient gets through.",
      },
      fr: {
        predict:
          "Ces 300 appartements sont inventés par un programme. Le réseau doit prédire le prix d’après la surface, donnée telle quelle : jusqu’à 150 mètres carrés. Va-t-il apprendre ?",
        choices: ["Oui, sans peine", "Presque pas"],
        task: "Ouvrez *Erreurs* pour voir les prix prédits, puis appuyez sur *Lancer*.",
        observe:
          "L’erreur de test vaut {testError}, quand donner le même prix à tous coûte environ 0,5. De si grandes entrées poussent tanh sur ses parties plates, où aucun gradient ne passe.",
      },
    },
    {
      start: RAW,
      goal: [{ is: { encoded: [SURFACE, "standard"] } }, errorUnder("test", 0.3), TRAINED],
      points: ["prepare", "play"],
      answer: 1,
      en: {
        predict:
          "Scaling subtracts the mean area and divides by the standard deviation. Does it add any information?",
        choices: ["Yes", "No, but it will help"],
        task: "In *Prepare*, make the area *Standardised*. Then press *Done*, and *Play*.",
        observe:
          "The same information, in numbers near 0, brings the test error from about 0.5 to {testError}. What remains is what the area cannot tell.",
      },
      fr: {
        predict:
          "La mise à l’échelle soustrait la surface moyenne, puis divise par l’écart type. Ajoute-t-elle de l’information ?",
        choices: ["Oui", "Non, mais elle va aider"],
        task: "Dans *Préparer*, rendez la surface *Centrée-réduite*. Appuyez ensuite sur *Terminé*, puis sur *Lancer*.",
        observe:
          "La même information, en nombres proches de 0, fait passer l’erreur de test d’environ 0,5 à {testError}. Ce qui reste, la surface ne peut pas le dire.",
      },
    },
    {
      start: flats([SURFACE]),
      goal: [
        { is: { encoded: [DISTRICT, "one-hot"] } },
        { is: { encoded: [GRADE, "one-hot"] } },
        errorUnder("test", 0.05),
      ],
      points: ["prepare", "play"],
      answer: 2,
      en: {
        predict:
          "The district (3 values) and the energy grade (A to G) are words. One-hot gives each value its own input. With the area, how many inputs will there be?",
        choices: ["3", "10", "11"],
        task: "In *Prepare*, choose the column *district* and make it an *Input*. Do the same for *energy grade*, then press *Play*.",
        observe:
          "1 + 3 + 7 inputs, and the test error falls to {testError}. Numbering the districts 0, 1, 2 would have invented an order. Grades do have one, so they could be numbered instead.",
      },
      fr: {
        predict:
          "Le quartier (3 valeurs) et le DPE (de A à G) sont des mots. Le codage one-hot donne une entrée à chaque valeur. Avec la surface, combien y aura-t-il d’entrées ?",
        choices: ["3", "10", "11"],
        task: "Dans *Préparer*, choisissez la colonne *quartier* et faites-en une *Entrée*. Faites de même pour *DPE*, puis appuyez sur *Lancer*.",
        observe:
          "1 + 3 + 7 entrées, et l’erreur de test tombe à {testError}. Numéroter les quartiers 0, 1, 2 aurait inventé un ordre. Les lettres de A à G, elles, en ont un : on pourrait les numéroter.",
      },
    },
    {
      start: flats(ALL, surface({ gaps: "constant" })),
      goal: [{ is: { gaps: [SURFACE, "mean"] } }, TRAINED],
      points: ["prepare", "play"],
      answer: 1,
      en: {
        predict:
          "Some areas are missing. Filling those cells with 0, as here, leads to a test error of 0.038 after 100 epochs. What if we fill them with the mean?",
        choices: ["Worse", "Better", "The same"],
        task: "In *Prepare*, set the area’s *Missing cells* to *The mean*, then press *Play*.",
        observe:
          "The test error is {testError}, against 0.038: a flat of 0 square metres was a lie, and the mean is only a guess. You can also drop rows with a missing value, but then those flats get no price at all.",
      },
      fr: {
        predict:
          "Certaines surfaces manquent. Remplir ces cases par 0, comme ici, mène à une erreur de test de 0,038 après 100 époques. Et si on les remplit par la moyenne ?",
        choices: ["C’est pire", "C’est mieux", "C’est pareil"],
        task: "Dans *Préparer*, mettez les *Cellules manquantes* de la surface sur *La moyenne*, puis appuyez sur *Lancer*.",
        observe:
          "L’erreur de test vaut {testError}, contre 0,038 : un logement de 0 mètre carré était un mensonge, la moyenne n’est qu’une supposition. On peut aussi écarter les lignes à valeur manquante, mais ces logements n’ont alors aucun prix.",
      },
    },
    {
      start: flats(ALL),
      goal: [{ is: { encoded: [SURFACE, "bins"] } }, TRAINED],
      points: ["prepare", "play"],
      answer: 0,
      en: {
        predict:
          "Bins sort the areas into four ranges, from small to large. What will that do to the test error of 0.017?",
        choices: ["Raise it", "Lower it"],
        task: "In *Prepare*, set the area to *Cut into bins*, then press *Play*.",
        observe:
          "The test error is {testError}, against 0.017: two flats in the same range now look alike. Bins suit a number whose effect comes in jumps, like an age for a ticket price, but they lose detail.",
      },
      fr: {
        predict:
          "Les tranches rangent les surfaces en quatre intervalles, de petit à grand. Que devient l’erreur de test de 0,017 ?",
        choices: ["Elle monte", "Elle baisse"],
        task: "Dans *Préparer*, choisissez *Découpée en tranches* pour la surface, puis appuyez sur *Lancer*.",
        observe:
          "L’erreur de test vaut {testError}, contre 0,017 : deux logements d’une même tranche se confondent. Les tranches conviennent à un nombre qui agit par paliers, comme l’âge pour un tarif, mais elles perdent du détail.",
      },
    },
    {
      start: flats(ALL, table({ split: { shares: held(0), inFileOrder: false, seed: 1 } })),
      goal: [atLeast("testExamples", 60), TRAINED],
      points: ["split", "play"],
      answer: 1,
      en: {
        predict:
          "Here all 300 flats are used for training. Can the error tell us how well it will price a new one?",
        choices: ["Yes", "No"],
        task: "In *Prepare*, keep 20% of the rows for the test, then press *Play*.",
        observe:
          "It now learns from {trainCount} flats and is marked on {testCount} others. The means used for scaling and for empty cells come from the training rows alone, so nothing leaks from the test set.",
      },
      fr: {
        predict:
          "Ici, les 300 appartements servent à l’entraînement. L’erreur dit-elle s’il estimera bien un nouveau logement ?",
        choices: ["Oui", "Non"],
        task: "Dans *Préparer*, gardez 20 % des lignes pour le test, puis appuyez sur *Lancer*.",
        observe:
          "Il apprend sur {trainCount} logements, et il est noté sur {testCount} autres. Les moyennes qui servent à l’échelle et aux cases vides viennent des seules lignes d’entraînement : rien ne fuit du jeu de test.",
      },
    },
    {
      // Nothing is chosen or held here, so that the next table brings the network that suits it.
      start: [...sampleTable("flats"), { setStop: { epochs: 100 } }],
      shows: ["layers", "rate", "settings"],
      goal: [atLeast("classes", 2), atLeast("epochs", 20)],
      points: ["tables", "play"],
      answer: 1,
      en: {
        predict:
          "Now a real table. In a well-known one on diabetes, some patients have a blood pressure of 0. What does that mean?",
        choices: ["A very low pressure", "It was not measured"],
        task: "In the menu of tables, choose *Open a file…* for your teacher’s (wheat seeds, diabetes), or else *Penguins*. Choose a column of classes to *Predict*, then press *Play*.",
        observe:
          "Real tables hide their gaps behind 0, −1 or 999, and no program can know it for you. Look at each column before you trust a score. On wheat seeds, expect 90 to 95% on test.",
      },
      fr: {
        predict:
          "Passons à un vrai tableau. Dans un tableau connu sur le diabète, des patientes ont une tension de 0. Qu’est-ce que cela veut dire ?",
        choices: ["Une tension très basse", "Elle n’a pas été mesurée"],
        task: "Dans le menu des tableaux, choisissez *Ouvrir un fichier…* pour celui de votre professeur (blé, diabète), ou à défaut *Manchots*. Donnez une colonne de classes à *Prédire*, puis appuyez sur *Lancer*.",
        observe:
          "Les vrais tableaux cachent leurs trous derrière 0, −1 ou 999, et aucun programme ne peut le savoir à votre place. Regardez chaque colonne avant de croire un score. Sur les grains de blé, comptez 90 à 95 % au test.",
      },
    },
  ],
};
