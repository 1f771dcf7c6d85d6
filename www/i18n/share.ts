import type { Control, ExportError } from "../../pkg/ardoise.js";
import { translated, type Wording } from "./language";

export const shareText = translated({
  en: {
    share: "Share",
    about:
      "The link holds this board as it is now: examples, weights, settings and step. Nothing goes to a server.",
    local:
      "This page is on your own computer, so its links only open here. For others: send a page with the work inside, have them paste the link in File, or give an address where Ardoise is online.",
    address: "Address of Ardoise online",
    link: "Link",
    copy: "Copy",
    copied: "Copied.",
    copyByHand: "It is selected: copy it with Ctrl+C, or with a long press.",
    withCurves: "Include the error curve (a longer link)",
    longLink: (length: string) =>
      `${length} characters: some messengers cut long links. A file always arrives whole.`,
    qr: "QR code of the link",
    enlarge: "Enlarge for the class",
    shrink: "Back",
    noQr: "This work is too large for a QR code.",
    embed: "Embed in a learning platform",
    embedCode: "Code to embed",
    asFile: ["As a file", "To open with File in Ardoise"],
    asPage: ["As a page", "Ardoise and this work in one file that needs no network"],
    noCopy: "The copy could not be made. Check your connection, then try again.",
    activity: "Activity",
    makeActivity: ["Make it an activity", "For teachers: instructions, a goal, fewer controls."],
    editActivity: ["Change the activity", "Leave this off to hand your work back."],
    title: "Title",
    instructions: "Instructions",
    goal: "Goal",
    goals: {
      accuracy: "Correct answers, at least",
      error: "Error, at most",
      hiddenNeurons: "Hidden neurons, at most",
    },
    measuredOn: (goal: string) => `Examples that count for “${goal}”`,
    controls: "Controls",
    access: { free: "free", locked: "locked", hidden: "hidden" },
    controlNames: {
      boards: "Other boards",
      model: "Choice of model",
      data: "Data",
      layers: "Layers",
      weights: "Weights",
      learn: "Propagate, Learn",
      play: "Step, Play",
      rewind: "Rewind",
      rate: "Learning rate",
      restart: "Restart",
      settings: "Settings",
      calculation: "Calculation",
    } satisfies Record<Control, string>,
    lockedSettings: "Locking Settings also locks the threshold and the neighbours’ settings.",
    tryHere: "Try it as a pupil",
    stopTrying: "Leave the activity here",
  },
  fr: {
    share: "Partager",
    about:
      "Le lien contient cet onglet tel qu’il est : exemples, poids, réglages et pas. Rien n’est envoyé à un serveur.",
    local:
      "Cette page est sur votre ordinateur : ses liens ne s’ouvrent qu’ici. Pour un autre poste, envoyez le travail en page web, faites coller le lien dans Fichier, ou indiquez une adresse où Ardoise est en ligne.",
    address: "Adresse d’Ardoise en ligne",
    link: "Lien",
    copy: "Copier",
    copied: "Copié.",
    copyByHand: "Le texte est sélectionné : copiez-le par Ctrl+C ou par un appui long.",
    withCurves: "Inclure la courbe d’erreur (lien plus long)",
    longLink: (length) =>
      `${length} caractères : certaines messageries coupent les liens longs. Un fichier arrive toujours entier.`,
    qr: "QR code du lien",
    enlarge: "Agrandir pour la classe",
    shrink: "Retour",
    noQr: "Ce travail est trop gros pour un QR code.",
    embed: "Intégrer dans un ENT",
    embedCode: "Code à intégrer",
    asFile: ["En fichier", "À ouvrir dans le menu Fichier"],
    asPage: ["En page web", "Ardoise et ce travail en un seul fichier, sans connexion"],
    noCopy: "La copie n’a pas pu être faite. Vérifiez la connexion, puis réessayez.",
    activity: "Activité",
    makeActivity: [
      "En faire une activité",
      "Pour enseigner : consigne, objectif, commandes limitées.",
    ],
    editActivity: ["Modifier l’activité", "Laissez désactivé pour rendre votre travail."],
    title: "Titre",
    instructions: "Consigne",
    goal: "Objectif",
    goals: {
      accuracy: "Bonnes réponses, au moins",
      error: "Erreur, au plus",
      hiddenNeurons: "Neurones cachés, au plus",
    },
    measuredOn: (goal) => `Exemples qui comptent pour « ${goal} »`,
    controls: "Commandes",
    access: { free: "libre", locked: "verrouillé", hidden: "masqué" },
    controlNames: {
      boards: "Autres onglets",
      model: "Choix du modèle",
      data: "Données",
      layers: "Couches",
      weights: "Poids",
      learn: "Propager, Apprendre",
      play: "Pas, Lancer",
      rewind: "Retour en arrière",
      rate: "Taux d’apprentissage",
      restart: "Recommencer",
      settings: "Réglages",
      calculation: "Calcul",
    },
    lockedSettings: "Verrouiller les Réglages verrouille aussi le seuil et ceux des voisins.",
    tryHere: "Essayer comme un élève",
    stopTrying: "Quitter l’activité ici",
  },
});

export const exportErrors = translated<Wording<ExportError>>({
  en: {
    "link-too-large": () => "This work is too large for a link. It can be shared as a file.",
    "link-damaged": () => "This link is cut short or damaged. Ask for it again, or for a file.",
    "sheet-count": (e) => `A series has from 1 to ${e.most} worksheets.`,
    "sheet-network-size": (e) =>
      `This network is too large to work out by hand. A worksheet holds ${e.neurons} neurons in up to ${e.layers} layers, with at most ${e.width} inputs, and ${e.width} neurons a layer.`,
    "sheet-neighbours-size": (e) =>
      `This problem is too large to work out by hand. A worksheet holds up to ${e.columns} inputs, with k up to ${e.k}.`,
  },
  fr: {
    "link-too-large": () =>
      "Ce travail est trop gros pour un lien. Il peut être partagé en fichier.",
    "link-damaged": () => "Ce lien est coupé ou abîmé. Redemandez-le, ou demandez un fichier.",
    "sheet-count": (e) => `Une série compte de 1 à ${e.most} fiches.`,
    "sheet-network-size": (e) =>
      `Ce réseau est trop grand pour un calcul à la main. Une fiche tient ${e.neurons} neurones sur ${e.layers} couches au plus, avec au plus ${e.width} entrées et ${e.width} neurones par couche.`,
    "sheet-neighbours-size": (e) =>
      `Ce problème est trop grand pour un calcul à la main. Une fiche tient jusqu’à ${e.columns} entrées, avec k au plus égal à ${e.k}.`,
  },
});
