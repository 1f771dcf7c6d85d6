import type { Condition, GoalMeasure, GoalSnag, Part } from "../../pkg/ardoise.js";
import { translated } from "./language";
import { percent, significant, whole } from "./numbers";

export const lessonsText = translated({
  en: {
    lessons: "Lessons",
    lesson: "Lesson",
    themes: {
      neurons: "First neurons",
      images: "Images",
      training: "Shaping and training a network",
      tables: "Tables of data",
      neighbours: "Nearest neighbours",
    },
    minutes: (count: number) => `${count} min`,
    finished: "done",
    reachedOf: (count: number, all: number) => `${count} of ${all}`,
    kept: "Each lesson that you work on goes in My work, with your progress.",
    glossary: "Glossary",
    wholeGlossary: "Whole glossary",
    find: "Find a term",
    notFound: "No term matches.",
    leave: "Leave",
    leaveHint: "Leave the lesson and keep playing",
    partOf: (number: number, all: number) => `Part ${number} of ${all}`,
    part: (number: number, reached: boolean) => `Part ${number}${reached ? ", done" : ""}`,
    again: "Reset",
    againHint: "Put this part back as it started",
    againOnOwnHint: "Start this part again, keeping your examples",
    predict: "Predict",
    task: "Do",
    observe: "Observe",
    guessed: "Your prediction:",
    wellGuessed: "Well predicted.",
    answerWas: (answer: string) => `The answer was “${answer}”.`,
    drawn: "My drawing is finished",
    next: "Next",
    skip: "Skip",
    nextLesson: "Next lesson",
    keepPlaying: "Keep playing",
    activity: "Activity",
    goal: "Goal",
    goalReached: "Goal reached",
    met: "met",
    notMet: "not met yet",
    now: (value: string) => `now ${value}`,
    snags: {
      "not-counted":
        "These steps do not count: the change asked for takes training back to step 0.",
      "too-far": "Too far: go back, or start again.",
    } satisfies Record<GoalSnag, string>,
    setUp: "Set up as asked",
    facts: {
      propagated: "Propagated",
      firstStep: "First correction on display",
      targetsOtherThan: "Targets of your own",
      painted: "Zones painted",
      plotted: "A neuron on a graph",
      stoppedAtBest: "Stopped at its best",
      query: "Example as asked",
      plane: "Data as asked",
      table: "Data as asked",
    } as Record<string, string>,
    accuracy: {
      train: "Right in training",
      validation: "Right in validation",
      test: "Right on test",
    } satisfies Record<Part, string>,
    error: {
      train: "Training error",
      validation: "Validation error",
      test: "Test error",
    } satisfies Record<Part, string>,
    measures: {
      steps: "Steps",
      epochs: "Epochs",
      rate: "Rate",
      decay: "Decay",
      penalty: "Penalty",
      hiddenLayers: "Hidden layers",
      hiddenNeurons: "Hidden neurons",
      trainingExamples: "Training examples",
      testExamples: "Test examples",
      classes: "Classes",
      smallestClass: "Examples in each class",
      k: "k",
      distance: "Nearest distance",
      sensitivity: "Sensitivity",
      specificity: "Specificity",
    } satisfies Record<GoalMeasure, string>,
    movesAhead: "Moves ahead",
    positions: (count: string) => `${count} positions`,
    atSpeed: (time: string) => `${time}, at a million a second`,
  },
  fr: {
    lessons: "Leçons",
    lesson: "Leçon",
    themes: {
      neurons: "Premiers neurones",
      images: "Images",
      training: "Construire et entraîner un réseau",
      tables: "Tableaux de données",
      neighbours: "Plus proches voisins",
    },
    minutes: (count) => `${count} min`,
    finished: "terminée",
    reachedOf: (count, all) => `${count} sur ${all}`,
    kept: "Chaque leçon commencée va dans Mes travaux, avec votre progression.",
    glossary: "Glossaire",
    wholeGlossary: "Tout le glossaire",
    find: "Chercher un terme",
    notFound: "Aucun terme ne correspond.",
    leave: "Quitter",
    leaveHint: "Quitter la leçon et continuer librement",
    partOf: (number, all) => `Étape ${number} sur ${all}`,
    part: (number, reached) => `Étape ${number}${reached ? ", terminée" : ""}`,
    again: "Refaire",
    againHint: "Remettre cette étape à son début",
    againOnOwnHint: "Reprendre cette étape, en gardant vos exemples",
    predict: "Prédire",
    task: "Faire",
    observe: "Observer",
    guessed: "Votre prédiction :",
    wellGuessed: "Bien vu.",
    answerWas: (answer) => `La réponse était « ${answer} ».`,
    drawn: "Mon dessin est fini",
    next: "Suite",
    skip: "Sauter",
    nextLesson: "Leçon suivante",
    keepPlaying: "Explorer",
    activity: "Activité",
    goal: "Objectif",
    goalReached: "Objectif atteint",
    met: "atteint",
    notMet: "pas encore atteint",
    now: (value) => `actuel : ${value}`,
    snags: {
      "not-counted": "Ces pas ne comptent pas : le changement demandé ramènera au pas 0.",
      "too-far": "Trop loin : revenez en arrière, ou recommencez.",
    },
    setUp: "Réglé comme demandé",
    facts: {
      propagated: "Exemple propagé",
      firstStep: "Première correction affichée",
      targetsOtherThan: "Des cibles à vous",
      painted: "Zones peintes",
      plotted: "Un neurone relié à un graphique",
      stoppedAtBest: "Arrêt au meilleur moment",
      query: "Exemple demandé",
      plane: "Données demandées",
      table: "Données demandées",
    },
    accuracy: {
      train: "Réussite à l’entraînement",
      validation: "Réussite en validation",
      test: "Réussite au test",
    },
    error: {
      train: "Erreur d’entraînement",
      validation: "Erreur de validation",
      test: "Erreur de test",
    },
    measures: {
      steps: "Pas",
      epochs: "Époques",
      rate: "Taux",
      decay: "Décroissance",
      penalty: "Pénalité",
      hiddenLayers: "Couches cachées",
      hiddenNeurons: "Neurones cachés",
      trainingExamples: "Exemples d’entraînement",
      testExamples: "Exemples de test",
      classes: "Classes",
      smallestClass: "Exemples par classe",
      k: "k",
      distance: "Plus petite distance",
      sensitivity: "Sensibilité",
      specificity: "Spécificité",
    },
    movesAhead: "Coups d’avance",
    positions: (count) => `${count} positions`,
    atSpeed: (time) => `${time}, à un million par seconde`,
  },
});

const share = (value: number) => percent(value, 1);
const number = (value: number) => (Number.isInteger(value) ? whole(value) : significant(value));

function bounded(name: string, format: typeof number, least?: number, most?: number) {
  const bounds = Object.entries(least === most ? { "=": least } : { "≥": least, "≤": most });
  const set = bounds.flatMap(([sign, at]) =>
    at === undefined ? [] : `${sign}\u00a0${format(at)}`,
  );
  return { words: `${name} ${set.join(", ")}`, format };
}

/** A condition of a goal, and how to write the value that it bounds. */
export function conditionInWords(condition: Condition) {
  const text = lessonsText.value;
  if ("is" in condition) {
    const [fact] = typeof condition.is === "string" ? [condition.is] : Object.keys(condition.is);
    return { words: text.facts[fact] ?? text.setUp, format: number };
  }
  if ("accuracy" in condition) {
    const { part, least } = condition.accuracy;
    return bounded(text.accuracy[part], share, least, least === 1 ? 1 : undefined);
  }
  if ("error" in condition) {
    return bounded(text.error[condition.error.part], number, undefined, condition.error.most);
  }
  if ("hiddenNeurons" in condition) {
    return bounded(text.measures.hiddenNeurons, number, undefined, condition.hiddenNeurons.most);
  }
  const { measure, least, most } = condition.between;
  const isShare = measure === "sensitivity" || measure === "specificity";
  return bounded(text.measures[measure], isShare ? share : number, least, most);
}
