import type { Language } from "./language";

/** `forms` is a pattern for how the term appears in a text, if not as itself or its plural. */
type Entry = [term: string, definition: string, forms?: string];

export type GlossaryTerm = Record<Language, Entry>;

// biome-ignore format: one line for each language
export const GLOSSARY: GlossaryTerm[] = [
  { en: ["accuracy", "The share of examples that get the right answer.", "accuracy|correct answers"],
    fr: ["taux de réussite", "La part des exemples qui reçoivent la bonne réponse.", "taux de réussite|exactitude|bonnes réponses"] },
  { en: ["activation", "The function that turns a neuron’s sum into its output. Without one that bends, a whole network could only draw straight lines."],
    fr: ["activation", "La fonction qui change la somme d’un neurone en sa sortie. Sans activation qui courbe, tout un réseau ne tracerait que des droites."] },
  { en: ["backpropagation", "Sending the error back from the outputs, layer by layer, to find the gradient of every weight. It is what Learn does.", "backpropagation|backward rule"],
    fr: ["rétropropagation", "Faire remonter l’erreur depuis les sorties, couche par couche, pour trouver le gradient de chaque poids. C’est ce que fait Apprendre.", "rétropropagation|règle de retour"] },
  { en: ["batch", "The examples used together for one step. Their gradients are averaged.", "batch(?:es)?"],
    fr: ["lot", "Les exemples utilisés ensemble pour un pas. On fait la moyenne de leurs gradients."] },
  { en: ["bias", "A number of its own that a neuron adds to its sum. It shifts the point where the neuron switches.", "bias(?:es)?"],
    fr: ["biais", "Un nombre propre au neurone, ajouté à sa somme. Il déplace l’endroit où le neurone bascule."] },
  { en: ["biased data", "Examples that do not reflect the people or cases that the model will meet. The model inherits their gaps."],
    fr: ["données biaisées", "Des exemples qui ne reflètent pas les personnes ou les cas que le modèle rencontrera. Il hérite de leurs manques."] },
  { en: ["bins", "Ranges that a number is sorted into, each with its own input."],
    fr: ["tranches", "Des intervalles dans lesquels on range un nombre, chacun avec son entrée."] },
  { en: ["blame", "How much the error would change with a neuron’s output: its share of the mistake."],
    fr: ["erreur renvoyée", "De combien l’erreur changerait avec la sortie d’un neurone : sa part de responsabilité."] },
  { en: ["brute force", "Solving a problem by trying every possibility."],
    fr: ["force brute", "Résoudre un problème en essayant toutes les possibilités."] },
  { en: ["class", "One of the categories that a model chooses between, such as cats or dogs.", "class(?:es)?"],
    fr: ["classe", "Une des catégories entre lesquelles le modèle choisit, comme chats ou chiens."] },
  { en: ["confusion matrix", "A table that counts, for each true class, the answers that the model gave. Right answers lie on its diagonal."],
    fr: ["matrice de confusion", "Un tableau qui compte, pour chaque vraie classe, les réponses du modèle. Les bonnes réponses sont sur sa diagonale."] },
  { en: ["cross-entropy", "An error for probabilities: minus the logarithm of the probability given to the right answer. A confident mistake costs dearly."],
    fr: ["entropie croisée", "Une erreur pour les probabilités : moins le logarithme de la probabilité donnée à la bonne réponse. Se tromper avec assurance coûte cher."] },
  { en: ["decay", "Lowering the learning rate as training goes on: long strides first, then small ones."],
    fr: ["décroissance", "Baisser le taux d’apprentissage au fil de l’entraînement : de grands pas d’abord, puis des petits."] },
  { en: ["delta (δ)", "How much the error changes with a neuron’s sum. Times an input, it gives the gradient of that input’s weight.", "deltas?"],
    fr: ["delta (δ)", "De combien l’erreur change avec la somme d’un neurone. Multiplié par une entrée, il donne le gradient du poids de cette entrée.", "deltas?"] },
  { en: ["distance", "How far apart two examples are. The usual one, Euclidean, is the root of the sum of their squared differences."],
    fr: ["distance", "L’écart entre deux exemples. La plus courante, euclidienne, est la racine de la somme des carrés de leurs différences."] },
  { en: ["epoch", "One pass through all the training examples."],
    fr: ["époque", "Un passage sur tous les exemples d’entraînement."] },
  { en: ["error", "A number for how far the outputs are from their targets, also called the loss. Training tries to lower it.", "error|loss"],
    fr: ["erreur", "Un nombre qui dit l’écart entre les sorties et leurs cibles, aussi appelé perte. L’entraînement cherche à le réduire.", "erreur(?! renvoyée)|perte"] },
  { en: ["false negative", "A positive case that the model misses, such as a sick patient told that all is well."],
    fr: ["faux négatif", "Un cas positif que le modèle manque, comme un malade à qui l’on dit que tout va bien."] },
  { en: ["false positive", "A false alarm: a negative case that the model calls positive."],
    fr: ["faux positif", "Une fausse alerte : un cas négatif que le modèle déclare positif."] },
  { en: ["gradient", "The slope of the error against a weight. Gradient descent moves each weight a little way downhill."],
    fr: ["gradient", "La pente de l’erreur selon un poids. La descente de gradient déplace chaque poids un peu vers le bas de la pente."] },
  { en: ["hidden layer", "A column of neurons between the inputs and the outputs. No one gives them targets: they find their own jobs.", "hidden (?:layer|neuron)s?"],
    fr: ["couche cachée", "Une colonne de neurones entre les entrées et les sorties. Personne ne leur donne de cible : ils trouvent leur rôle seuls.", "(?:couche|neurone)s? cachée?s?"] },
  { en: ["input", "One of the numbers that describe an example to the model: a measurement, a pixel, a bit."],
    fr: ["entrée", "Un des nombres qui décrivent un exemple au modèle : une mesure, un pixel, un bit."] },
  { en: ["learning rate", "The number that multiplies the gradient in each step. It sets how far the weights move.", "(?:learning )?rates?"],
    fr: ["taux d’apprentissage", "Le nombre qui multiplie le gradient à chaque pas. Il règle de combien les poids bougent.", "taux(?: d’apprentissage)?"] },
  { en: ["local minimum", "A hollow in the error where no small move helps, although better weights exist elsewhere.", "local minim(?:um|a)"],
    fr: ["minimum local", "Un creux de l’erreur où aucun petit mouvement n’aide, alors que de meilleurs poids existent ailleurs.", "minimums? loca(?:l|ux)"] },
  { en: ["missing value", "An empty cell. Its row must be dropped, or the cell filled with a stand-in such as the mean."],
    fr: ["valeur manquante", "Une case vide. Il faut écarter sa ligne, ou la remplir par un substitut comme la moyenne.", "valeurs? manquantes?"] },
  { en: ["nearest neighbours", "A model that keeps every training example, and answers by a vote of the k that are closest to the query.", "(?:nearest )?neighbours?"],
    fr: ["plus proches voisins", "Un modèle qui garde tous les exemples d’entraînement, et répond par un vote des k plus proches de la requête.", "(?:plus proches? )?voisine?s?"] },
  { en: ["neuron", "A small calculation: multiply each input by its weight, add everything up with the bias, then apply the activation."],
    fr: ["neurone", "Un petit calcul : multiplier chaque entrée par son poids, tout additionner avec le biais, puis appliquer l’activation."] },
  { en: ["one-hot", "Writing a category as several inputs, one for each value: 1 for its own and 0 for the others."],
    fr: ["codage one-hot", "Écrire une catégorie sur plusieurs entrées, une par valeur : 1 pour la sienne, 0 pour les autres.", "one-hot"] },
  { en: ["output", "The number that a neuron gives. Those of the last layer are the network’s answer."],
    fr: ["sortie", "Le nombre que donne un neurone. Celles de la dernière couche sont la réponse du réseau."] },
  { en: ["overfitting", "Learning the accidents of the training examples instead of the rule, and so doing worse on new ones.", "overfit(?:s|ting)?"],
    fr: ["surapprentissage", "Apprendre les hasards des exemples d’entraînement plutôt que la règle, et donc moins bien réussir sur les nouveaux."] },
  { en: ["perceptron", "One neuron that answers 0 or 1. After each mistake, its rule adds rate × (target − output) × input to each weight."],
    fr: ["perceptron", "Un seul neurone, qui répond 0 ou 1. Après chaque faute, sa règle ajoute taux × (cible − sortie) × entrée à chaque poids."] },
  { en: ["query", "A new example, without its answer, that is put to the model."],
    fr: ["requête", "Un nouvel exemple, sans sa réponse, que l’on soumet au modèle."] },
  { en: ["regularisation", "Anything that keeps a model simple, such as a penalty on large weights.", "regularisation|penalty"],
    fr: ["régularisation", "Tout ce qui garde un modèle simple, comme une pénalité sur les grands poids.", "régularisation|pénalité"] },
  { en: ["ReLU", "The activation max(0, sum). Its slope is 1 for a positive sum, and 0 otherwise."],
    fr: ["ReLU", "L’activation max(0, somme). Sa pente vaut 1 quand la somme est positive, et 0 sinon."] },
  { en: ["scaling", "Bringing columns to comparable sizes. Standardising subtracts the mean, then divides by the standard deviation.", "scaling|standardised?"],
    fr: ["mise à l’échelle", "Ramener les colonnes à des tailles comparables. Centrer-réduire, c’est soustraire la moyenne puis diviser par l’écart type.", "mises? à l’échelle|centrée?s?[- ]réduite?s?"] },
  { en: ["seed", "The number that fixes every random draw. The same seed gives the same run.", "seed(?!s)"],
    fr: ["graine", "Le nombre qui fixe tous les tirages au hasard. La même graine donne le même entraînement.", "graine(?!s)"] },
  { en: ["sensitivity", "Of the cases that really are positive, the share that the model finds. Also called recall.", "sensitivity|recall"],
    fr: ["sensibilité", "Parmi les cas vraiment positifs, la part que le modèle trouve. On dit aussi rappel.", "sensibilité|rappel"] },
  { en: ["sigmoid", "The activation 1 / (1 + exp(−sum)): a smooth switch from 0 to 1. Its slope is never above 0.25."],
    fr: ["sigmoïde", "L’activation 1 / (1 + exp(−somme)), qui passe en douceur de 0 à 1. Sa pente ne dépasse jamais 0,25."] },
  { en: ["softmax", "An activation that turns the last layer’s sums into probabilities that add up to 1."],
    fr: ["softmax", "Une activation qui change les sommes de la dernière couche en probabilités dont le total vaut 1."] },
  { en: ["specificity", "Of the cases that really are negative, the share that the model leaves alone."],
    fr: ["spécificité", "Parmi les cas vraiment négatifs, la part que le modèle reconnaît comme tels."] },
  { en: ["step", "One Propagate and one Learn, on one batch of examples.", "(?<=\\d )steps|(?<=each )step"],
    fr: ["pas", "Un Propager et un Apprendre, sur un lot d’exemples.", "(?<=\\d |chaque )pas"] },
  { en: ["tanh", "An activation that switches smoothly from −1 to 1."],
    fr: ["tanh", "Une activation qui passe en douceur de −1 à 1."] },
  { en: ["target", "The answer that the model should give for an example."],
    fr: ["cible", "La réponse que le modèle devrait donner pour un exemple."] },
  { en: ["test set", "Examples kept out of training and of every choice, to give an honest final mark.", "test (?:set|example|point|row|share)s?"],
    fr: ["jeu de test", "Des exemples tenus hors de l’entraînement et de tous les choix, pour donner une note finale honnête.", "(?:jeu|exemple|point|ligne|part)s? de test"] },
  { en: ["threshold", "The output from which the answer counts as positive, usually 0.5."],
    fr: ["seuil", "La sortie à partir de laquelle la réponse compte comme positive, en général 0,5.", "(?<!à )seuil"] },
  { en: ["training set", "The examples that the model learns from.", "training (?:set|example|point|row)s?"],
    fr: ["jeu d’entraînement", "Les exemples à partir desquels le modèle apprend.", "(?:jeu|exemple|point|ligne)s? d’entraînement"] },
  { en: ["truth table", "The list of every combination of input bits, each with its answer."],
    fr: ["table de vérité", "La liste de toutes les combinaisons de bits d’entrée, chacune avec sa réponse."] },
  { en: ["validation set", "Examples kept out of training, and used to choose settings such as k or when to stop.", "validation(?: set)?"],
    fr: ["jeu de validation", "Des exemples tenus hors de l’entraînement, qui servent à choisir les réglages, comme k ou le moment d’arrêter.", "(?:jeu de )?validation"] },
  { en: ["vanishing gradient", "A gradient that shrinks at each layer on its way back, until the first layers no longer learn."],
    fr: ["disparition du gradient", "Un gradient qui rétrécit à chaque couche en remontant, jusqu’à ce que les premières n’apprennent plus."] },
  { en: ["weight", "The number on a link. It multiplies what goes through, and is what learning changes."],
    fr: ["poids", "Le nombre porté par un lien. Il multiplie ce qui y passe, et c’est lui que l’apprentissage modifie."] },
  { en: ["XOR", "Exclusive or: 1 when exactly one of two bits is 1."],
    fr: ["XOR", "Le « ou exclusif » : 1 quand un seul des deux bits vaut 1."] },
];

const finders = new Map<Language, RegExp>();

/** Cuts a text at the glossary's terms, each at its first appearance. */
export function findTerms(text: string, language: Language, seen = new Set<GlossaryTerm>()) {
  const finder = finders.get(language) ?? finderFor(language);
  finders.set(language, finder);
  const pieces: { text: string; term?: GlossaryTerm }[] = [];
  let from = 0;
  for (const match of text.matchAll(finder)) {
    const term = GLOSSARY[match.slice(1).findIndex(Boolean)];
    if (seen.has(term)) continue;
    seen.add(term);
    pieces.push({ text: text.slice(from, match.index) }, { text: match[0], term });
    from = match.index + match[0].length;
  }
  return [...pieces, { text: text.slice(from) }];
}

function finderFor(language: Language) {
  const groups = GLOSSARY.map(({ [language]: [term, , forms] }) => `(${forms ?? `${term}s?`})`);
  return new RegExp(`(?<!\\p{L})(?:${groups.join("|")})(?!\\p{L})`, "giu");
}
