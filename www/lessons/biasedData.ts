import type { StartCommand } from "../../pkg/ardoise.js";
import { atLeast, crossEntropy, network, playFor, right, sampleTable } from "./build";
import type { Lesson } from "./types";

const BIASED: StartCommand[] = [
  ...sampleTable("biased-screening"),
  ...network([6], "tanh", crossEntropy()),
  ...playFor(30, 4000),
];
const TRAINED = atLeast("epochs", 30);

export const biasedData: Lesson = {
  id: "biased-data",
  title: { en: "Biased data", fr: "Des données biaisées" },
  minutes: 15,
  shows: ["play", "rewind", "restart"],
  steps: [
    {
      start: BIASED,
      goal: [TRAINED],
      points: ["table-errors", "play"],
      answer: 2,
      en: {
        predict:
          "In this made-up screening, the network learns from 392 adults and 8 children. It is tested on 50 of each. Who will get the mistakes?",
        choices: ["Both alike", "Mostly adults", "Mostly children"],
        task: "Open *Errors* to see the mistakes by age group, then press *Play*.",
        observe:
          "After 30 epochs it is right for nearly all adults, and wrong for more than one child in three. Here the illness raises marker A in adults but marker B in children, and it has learnt the adults’ rule.",
      },
      fr: {
        predict:
          "Dans ce dépistage inventé, le réseau apprend sur 392 adultes et 8 enfants. Il est testé sur 50 de chaque. Sur qui tomberont les fautes ?",
        choices: ["Autant sur les deux", "Surtout les adultes", "Surtout les enfants"],
        task: "Ouvrez *Erreurs* pour voir les fautes par groupe d’âge, puis appuyez sur *Lancer*.",
        observe:
          "Après 30 époques, il a raison pour presque tous les adultes, et tort pour plus d’un enfant sur trois. Ici, la maladie élève le marqueur A chez l’adulte mais le marqueur B chez l’enfant : il a appris la règle des adultes.",
      },
    },
    {
      start: BIASED,
      shows: ["layers"],
      goal: [atLeast("hiddenNeurons", 30), TRAINED],
      points: ["neurons", "play"],
      answer: 1,
      en: {
        predict: "Will a network five times larger be fairer?",
        choices: ["Yes", "No"],
        task: "Give it 30 hidden neurons, and press *Play*.",
        observe:
          "After 30 epochs, children still get most of the mistakes. Yet the training score is an excellent {trainRight}. No network can learn what its examples barely show, and an overall score hides who pays.",
      },
      fr: {
        predict: "Un réseau cinq fois plus grand sera-t-il plus équitable ?",
        choices: ["Oui", "Non"],
        task: "Donnez-lui 30 neurones cachés, et appuyez sur *Lancer*.",
        observe:
          "Après 30 époques, les enfants subissent toujours la plupart des fautes. Le score d’entraînement est pourtant excellent : {trainRight}. Aucun réseau n’apprend ce que ses exemples montrent à peine, et un score global cache qui en fait les frais.",
      },
    },
    {
      start: BIASED,
      shows: ["data"],
      goal: [{ is: { table: "fair-screening" } }, right("test", 0.95)],
      points: ["tables", "play"],
      answer: 0,
      en: {
        predict:
          "Now train the small network on 200 adults and 200 children, with the same test. What happens?",
        choices: ["Both groups do well", "Adults lose a lot", "Nothing changes"],
        task: "Choose *Fair screening* in the menu of tables, and press *Play*.",
        observe:
          "The fault lay in the biased data. Of any model that judges people, ask who was in its examples, and ask for its results group by group.",
      },
      fr: {
        predict:
          "Entraînons le petit réseau sur 200 adultes et 200 enfants, avec le même test. Que se passe-t-il ?",
        choices: [
          "Les deux groupes réussissent",
          "Les adultes y perdent beaucoup",
          "Rien ne change",
        ],
        task: "Choisissez *Dépistage équilibré* dans le menu des tableaux, et appuyez sur *Lancer*.",
        observe:
          "Le défaut venait des données biaisées. Devant un modèle qui juge des personnes, demandez qui figurait dans ses exemples, et ses résultats groupe par groupe.",
      },
    },
  ],
};
