import type { ImagesError } from "../../pkg/ardoise.js";
import { translated, type Wording } from "./language";
import { whole } from "./numbers";

export const imagesText = translated({
  en: {
    sets: {
      "one-image": ["One 2 × 2 image", "Count black pixels, with numbers to check by hand."],
      sixteen: ["All 16 images", "Count black pixels in every 2 × 2 image."],
      "three-digits": ["Three digits", "A 0, a 1 and a 7 on 5 × 5. Draw the others."],
      handwritten: ["Real digits", "1,797 handwritten digits on 8 × 8."],
      own: ["Your symbols", "An empty gallery: name classes and draw examples."],
    },
    credit:
      "Real digits: E. Alpaydin and C. Kaynak (1998), UCI Machine Learning Repository. CC BY 4.0.",
    copies: {
      count: ["Copies", "Shifted, noisy copies of each training image. Never of a test image."],
      shift: ["Shift", "How far a copy may move, in pixels."],
      noise: ["Noise", "How much each pixel of a copy varies, black being 1."],
    },
    clearGallery: "Empty the gallery",
    tools: { pen: "Pen", pixels: "Pixels", erase: "Erase", weights: "Weights" },
    grid: "Grid",
    pad: "Drawing pad",
    keyboardHelp:
      "The arrow keys move a cursor. Enter marks a pixel, and Shift with an arrow draws.",
    drawHere: "Draw here",
    drawDigit: "Draw a digit",
    grey: "Grey level",
    prepared: "What the models read",
    centre: "Centre and scale",
    steps: {
      "as-drawn": ["Not centred", "The models read the drawing where it is."],
      centred: ["Centred, scaled", "The models read the dashed square, enlarged to the grid."],
      uci: [
        "Centred, scaled",
        "Like the real digits, yours is centred, scaled, straightened and thickened on 32 × 32 dots, then counted in blocks of 4 × 4.",
      ],
      painted: ["Pixels as is", "Centring is for the pen. Painted pixels are read where they are."],
    },
    clearPad: "Clear",
    add: "Add",
    addTo: (name: string) => `Add to class ${name}`,
    classes: "Classes",
    says: { network: "Network:", neighbours: "Neighbours:", untrained: "Untrained:" },
    trainOn: "Train on",
    trainOnChoices: { alone: "This image", gallery: "All images" },
    target: "target",
    answer: "answer",
    targetOf: (output: string) => `Target ${output}`,
    countingRule: "The target counts black pixels in binary; four is 0 0.",
    byHand: "Target set by hand.",
    count: "Count the black pixels again",
    weightsOf: (neuron: string) => `Weights of ${neuron}`,
    paintNeuron: (neuron: string) => `Paint the weights of ${neuron}`,
    brushWeight: "Weight to paint",
    fill: "Fill",
    gallery: "Gallery",
    show: "Show",
    filters: { all: "All", copies: "Copies", class: (name: string) => `Class ${name}` },
    parts: { train: "Training", validation: "Validation", test: "Test", copy: "Copy" },
    wrong: (wrong: string, count: string) => `Wrong: ${wrong} of ${count}`,
    onlyWrong: "Show only the misclassified images",
    noneWrong: "No mistake among these images.",
    tile: (number: number, part: string, target: string, answer: string, wrong: boolean) =>
      `Image ${number} (${part}): target ${target}, answer ${answer}${wrong ? ", wrong" : ""}`,
    replace: "Save",
    replaceHint: "Replace the image in the gallery with the pad and its target",
    useNext: "Use this image as the next example",
    deleteImage: "Delete this image",
    noImages: "No images yet. Pick a class, draw on the pad, then press Add. Draw a few of each.",
    emptyClasses: (names: string) => `No example of ${names} yet: draw one, then Add.`,
  },
  fr: {
    sets: {
      "one-image": ["Une image 2 × 2", "Compter les pixels noirs, en vérifiant tout à la main."],
      sixteen: ["Les 16 images", "Compter les pixels noirs de toutes les images 2 × 2."],
      "three-digits": ["Trois chiffres", "Un 0, un 1 et un 7 en 5 × 5. Dessinez les autres."],
      handwritten: ["Vrais chiffres", "1 797 chiffres manuscrits en 8 × 8."],
      own: ["Vos symboles", "Une galerie vide : nommez des classes, dessinez des exemples."],
    },
    credit:
      "Vrais chiffres : E. Alpaydin et C. Kaynak (1998), UCI Machine Learning Repository. CC BY 4.0.",
    copies: {
      count: ["Copies", "Copies décalées et bruitées des seules images d’entraînement."],
      shift: ["Décalage", "De combien de pixels une copie peut bouger."],
      noise: ["Bruit", "De combien varie chaque pixel d’une copie, le noir valant 1."],
    },
    clearGallery: "Vider la galerie",
    tools: { pen: "Stylo", pixels: "Pixels", erase: "Gomme", weights: "Poids" },
    grid: "Grille",
    pad: "Zone de dessin",
    keyboardHelp:
      "Les flèches déplacent un curseur. Entrée marque un pixel, et Maj avec une flèche trace.",
    drawHere: "Dessinez ici",
    drawDigit: "Tracez un chiffre",
    grey: "Niveau de gris",
    prepared: "Ce que lisent les modèles",
    centre: "Centrer et agrandir",
    steps: {
      "as-drawn": ["Non centré", "Les modèles lisent le dessin là où il est."],
      centred: [
        "Centré, agrandi",
        "Les modèles lisent le carré en pointillé, agrandi à la grille.",
      ],
      uci: [
        "Centré, agrandi",
        "Comme les vrais chiffres, le vôtre est centré, agrandi, redressé et épaissi sur 32 × 32 points, puis compté par blocs de 4 × 4.",
      ],
      painted: [
        "Pixels tels quels",
        "Le centrage vaut pour le stylo. Les pixels peints restent en place.",
      ],
    },
    clearPad: "Effacer",
    add: "Ajouter",
    addTo: (name) => `Ajouter à la classe ${name}`,
    classes: "Classes",
    says: { network: "Réseau :", neighbours: "Voisins :", untrained: "Non entraîné :" },
    trainOn: "Entraîner sur",
    trainOnChoices: { alone: "Cette image", gallery: "Toutes" },
    target: "cible",
    answer: "réponse",
    targetOf: (output) => `Cible ${output}`,
    countingRule: "La cible compte les pixels noirs en binaire ; quatre donne 0 0.",
    byHand: "Cible choisie à la main.",
    count: "Recompter les pixels noirs",
    weightsOf: (neuron) => `Poids de ${neuron}`,
    paintNeuron: (neuron) => `Peindre les poids de ${neuron}`,
    brushWeight: "Poids à peindre",
    fill: "Remplir",
    gallery: "Galerie",
    show: "Afficher",
    filters: { all: "Toutes", copies: "Copies", class: (name) => `Classe ${name}` },
    parts: { train: "Entraînement", validation: "Validation", test: "Test", copy: "Copie" },
    wrong: (wrong, count) => `Faux : ${wrong} sur ${count}`,
    onlyWrong: "N’afficher que les images mal classées",
    noneWrong: "Aucune erreur parmi ces images.",
    tile: (number, part, target, answer, wrong) =>
      `Image ${number} (${part}) : cible ${target}, réponse ${answer}${wrong ? ", fausse" : ""}`,
    replace: "Valider",
    replaceHint: "Remplacer l’image de la galerie par le dessin et sa cible",
    useNext: "Prendre cette image comme prochain exemple",
    deleteImage: "Supprimer cette image",
    noImages:
      "Aucune image. Choisissez une classe, dessinez, puis cliquez sur Ajouter. Il en faut quelques-unes par classe.",
    emptyClasses: (names) => `Aucun exemple de ${names} : dessinez, puis Ajouter.`,
  },
});

export const imagesErrors = translated<Wording<ImagesError>>({
  en: {
    "image-side": () => "This grid size cannot be used here.",
    "image-class-count": (e) => `Images need from 2 to ${e.most} classes.`,
    "image-class-name": (e) => `A class name needs from 1 to ${e.most} characters.`,
    "no-such-image-class": () => "This class no longer exists.",
    "no-such-image": () => "This image is no longer in the gallery.",
    "bad-drawing": (e) =>
      `This drawing is damaged, or longer than ${whole(e.most)} points. Erase some of it.`,
    "blank-pad": () => "The pad is blank. Draw something first.",
    "gallery-full": (e) =>
      `The gallery is full: it holds ${whole(e.most)} drawings, or fewer if they are very long.`,
    "too-many-copies": (e) =>
      `There is no room for so many copies: at most ${e.most} of each image. Lower Copies in Options.`,
    "image-settings": () => "This setting is out of range. At most 90% of images can be held out.",
  },
  fr: {
    "image-side": () => "Cette taille de grille est impossible ici.",
    "image-class-count": (e) => `Les images demandent de 2 à ${e.most} classes.`,
    "image-class-name": (e) => `Un nom de classe a de 1 à ${e.most} caractères.`,
    "no-such-image-class": () => "Cette classe n’existe plus.",
    "no-such-image": () => "Cette image n’est plus dans la galerie.",
    "bad-drawing": (e) =>
      `Ce dessin est abîmé, ou dépasse ${whole(e.most)} points. Effacez-en une partie.`,
    "blank-pad": () => "La zone de dessin est vide. Dessinez d’abord.",
    "gallery-full": (e) =>
      `La galerie est pleine : elle contient ${whole(e.most)} dessins, moins s’ils sont très longs.`,
    "too-many-copies": (e) =>
      `La place manque pour tant de copies : au plus ${e.most} par image. Réduisez Copies dans Options.`,
    "image-settings": () => "Ce réglage sort des limites. On met de côté au plus 90 % des images.",
  },
});
