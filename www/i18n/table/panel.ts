import type { SampleTable } from "../../../pkg/ardoise.js";
import { translated } from "../language";
import { hasDecimalComma, significant, whole } from "../numbers";

/** A quantity in a table's own units. */
export const amount = (value: number) =>
  Math.abs(value) >= 1000 && Math.abs(value) < 1e12 ? whole(value) : significant(value, 4);

/** With as many of its digits as fit in so many characters. A number cut short reads as another. */
export function fitted(value: number, characters: number) {
  const forms = (digits: number) =>
    [String(Number(value.toPrecision(digits))), value.toExponential(digits - 1)].map((form) =>
      form.replace("+", "").replaceAll("-", "−"),
    );
  let text: string | undefined;
  for (let digits = 15; digits > 0 && !text; digits--) {
    text = forms(digits).find((form) => form.length <= characters || digits === 1);
  }
  return text?.replace(".", hasDecimalComma() ? "," : ".") ?? "";
}

/** "3 rows". French keeps the singular for 0. */
export const counted = (count: number, noun: string, singularUpTo = count === 1) =>
  `${whole(count)} ${singularUpTo ? noun : `${noun}s`}`;
export const compte = (count: number, noun: string) => counted(count, noun, count < 2);

/** For each table: its name, what it is, and who made it. */
export const sampleText = translated<Record<SampleTable, [string, string, string]>>({
  en: {
    iris: [
      "Iris",
      "150 flowers of three species, in cm",
      "R. A. Fisher, E. Anderson · UCI, CC BY 4.0",
    ],
    penguins: [
      "Penguins",
      "344 birds, in mm and g, with empty cells",
      "K. Gorman, Palmer Station LTER; A. Horst, A. Hill · CC0",
    ],
    wine: [
      "Wine",
      "178 wines of three cultivars",
      "M. Forina et al., S. Aeberhard · UCI, CC BY 4.0",
    ],
    "breast-cancer": [
      "Breast cancer",
      "569 tumours, benign or malignant",
      "W. Wolberg, N. Street, O. Mangasarian · UCI, CC BY 4.0",
    ],
    flats: [
      "Flats",
      "300 prices to predict, with empty cells",
      "Generated: these flats do not exist",
    ],
    "biased-screening": [
      "Biased screening",
      "Trained on adults, tested on children too",
      "Generated: these patients do not exist",
    ],
    "fair-screening": [
      "Fair screening",
      "The same test, with children in training",
      "Generated: these patients do not exist",
    ],
  },
  fr: {
    iris: [
      "Iris",
      "150 fleurs de trois espèces, en cm",
      "R. A. Fisher, E. Anderson · UCI, CC BY 4.0",
    ],
    penguins: [
      "Manchots",
      "344 oiseaux, en mm et en g, avec des cellules vides",
      "K. Gorman, Palmer Station LTER ; A. Horst, A. Hill · CC0",
    ],
    wine: ["Vins", "178 vins de trois cépages", "M. Forina et al., S. Aeberhard · UCI, CC BY 4.0"],
    "breast-cancer": [
      "Cancer du sein",
      "569 tumeurs, bénignes ou malignes",
      "W. Wolberg, N. Street, O. Mangasarian · UCI, CC BY 4.0",
    ],
    flats: [
      "Appartements",
      "300 prix à prédire, avec des cellules vides",
      "Données générées : ces logements n’existent pas",
    ],
    "biased-screening": [
      "Dépistage biaisé",
      "Appris sur des adultes, testé aussi sur des enfants",
      "Données générées : ces patients n’existent pas",
    ],
    "fair-screening": [
      "Dépistage équilibré",
      "Le même test, avec des enfants à l’entraînement",
      "Données générées : ces patients n’existent pas",
    ],
  },
});

export const tableText = translated({
  en: {
    data: "Data",
    choose: (name: string) => `${name}: choose another table`,
    yours: "Your own",
    open: "Open a file…",
    openHint: "CSV, TSV, xlsx or ods. You can also drop it on the page.",
    paste: "Paste cells…",
    pasteHint: "Copied from a spreadsheet",
    truthTable: "Truth table",
    truthTableHint: "A few rows of bits, typed in",
    real: "Real data",
    generated: "Generated data",
    prepare: "Prepare",
    predict: "Predict",
    size: (rows: number, inputs: number) => `${counted(rows, "row")} · ${counted(inputs, "input")}`,
    ignored: (names: string) => `Ignored: ${names}`,
    andMore: (count: number) => `and ${whole(count)} more`,
    dropped: (count: number) => `${counted(count, "row")} left out for a missing cell`,
    view: "View",
    views: { plot: "Plot", row: "New row", errors: "Errors" },
    across: "Column across",
    up: "Column upwards",
    regions: "Decision regions",
    plotSummary: (up: string, across: string) =>
      `${up} against ${across}. Click a point to propagate its row.`,
    hollow: "hollow = held out",
    notDrawn: (count: number) => `${counted(count, "row")} not drawn`,
    held: (count: number) => `${counted(count, "input")} held`,
    heldTypical: "Other inputs held at typical values:",
    heldAsked: "Other inputs held at the chosen row:",
    noOverlay: "Choose an input column to see what the model answers.",
    clickHint: "Pick a point, or any place, to ask the model.",
    toTypical: "Go back to typical values",
    useOnly: "Learn from the plotted columns only",
    reset: "Reset",
    untrained: (names: string) =>
      `No training row is “${names}”. Split at random, so that every class trains.`,
    splitAtRandom: "Split at random",
    rowHint: "Type values in the table’s own units.",
    missing: "missing",
    leaveMissing: (name: string) => `Leave ${name} missing`,
    readAs: (value: string) => `missing, read as ${value}`,
    votes: (share: string) => `${share} of the votes`,
    probability: (share: string) => `probability ${share}`,
    rowsJudged: "Rows judged",
    target: "Target",
    groupBy: "By group",
    noGroup: "none",
    noGroups: "No column has few enough values to make groups.",
    predictedAgainstActual: "Predicted against actual",
    predicted: "predicted",
    actual: "actual",
    meanError: "mean error",
    rootMeanSquare: "root mean square",
    baseline: "guessing the mean",
    group: "group",
    inTraining: "training rows",
    wrong: "wrong answers",
    outOf: (some: number, all: number) => `${whole(some)} of ${whole(all)}`,
    groupHint: "A good overall score can hide a group that gets most of the errors.",
    working: "Looking for neighbours",
  },
  fr: {
    data: "Données",
    choose: (name: string) => `${name} : choisir un autre tableau`,
    yours: "Vos données",
    open: "Ouvrir un fichier…",
    openHint: "CSV, TSV, xlsx ou ods. Vous pouvez aussi le déposer sur la page.",
    paste: "Coller des cellules…",
    pasteHint: "Copiées depuis un tableur",
    truthTable: "Table de vérité",
    truthTableHint: "Quelques lignes de bits, à saisir",
    real: "Données réelles",
    generated: "Données générées",
    prepare: "Préparer",
    predict: "Prédire",
    size: (rows: number, inputs: number) =>
      `${compte(rows, "ligne")} · ${compte(inputs, "entrée")}`,
    ignored: (names: string) => `Ignoré : ${names}`,
    andMore: (count: number) => `et ${compte(count, "autre")}`,
    dropped: (count: number) => `${compte(count, "ligne")} de côté, faute d’une cellule`,
    view: "Vue",
    views: { plot: "Nuage", row: "Nouvelle ligne", errors: "Erreurs" },
    across: "Colonne en abscisse",
    up: "Colonne en ordonnée",
    regions: "Régions de décision",
    plotSummary: (up: string, across: string) =>
      `${up} en fonction de ${across}. Cliquez sur un point pour propager sa ligne.`,
    hollow: "creux = mis de côté",
    notDrawn: (count: number) => `${compte(count, "ligne")} hors du nuage`,
    held: (count: number) => (count > 1 ? `${whole(count)} entrées fixées` : "1 entrée fixée"),
    heldTypical: "Autres entrées fixées à leur valeur typique :",
    heldAsked: "Autres entrées fixées à la ligne choisie :",
    noOverlay: "Choisissez une colonne d’entrée pour voir ce que répond le modèle.",
    clickHint: "Touchez le nuage pour interroger le modèle.",
    toTypical: "Revenir aux valeurs typiques",
    useOnly: "N’apprendre qu’avec les colonnes du nuage",
    reset: "Réinitialiser",
    untrained: (names: string) =>
      `Aucune ligne d’entraînement n’est « ${names} ». Tirez au hasard pour que chaque classe soit apprise.`,
    splitAtRandom: "Tirer au hasard",
    rowHint: "Saisissez les valeurs dans les unités du tableau.",
    missing: "manquant",
    leaveMissing: (name: string) => `Laisser ${name} sans valeur`,
    readAs: (value: string) => `manquant, lu comme ${value}`,
    votes: (share: string) => `${share} des voix`,
    probability: (share: string) => `probabilité ${share}`,
    rowsJudged: "Lignes évaluées",
    target: "Cible",
    groupBy: "Par groupe",
    noGroup: "aucun",
    noGroups: "Aucune colonne n’a assez peu de valeurs pour former des groupes.",
    predictedAgainstActual: "Valeurs prédites en fonction des valeurs réelles",
    predicted: "prédit",
    actual: "réel",
    meanError: "erreur moyenne",
    rootMeanSquare: "moyenne quadratique",
    baseline: "en disant la moyenne",
    group: "groupe",
    inTraining: "lignes apprises",
    wrong: "réponses fausses",
    outOf: (some: number, all: number) => `${whole(some)} sur ${whole(all)}`,
    groupHint: "Un bon score global peut cacher un groupe qui subit presque toutes les erreurs.",
    working: "Recherche des voisins",
  },
});
