import { translated } from "./language";

export const shellText = translated({
  en: {
    boards: "Boards",
    tabs: { plane: "Plane", images: "Images", table: "Table", sketch: "Sketch" },
    model: "Model",
    models: { network: "Network", neighbours: "Neighbours", both: "Both" },
    parts: { train: "train", validation: "validation", test: "test" },
    undo: "Undo",
    redo: "Redo",
    close: "Close",
    noSimd:
      "Ardoise needs WebAssembly SIMD, which this browser lacks. It runs in Chrome or Edge 109, Firefox 115, Safari 16.4, and later versions.",
    noStart: "Ardoise could not start. Reload the page; your saved work is untouched.",
    recovered: "The engine stopped and was started again. Your work is back as it was last saved.",
  },
  fr: {
    boards: "Tableaux",
    tabs: { plane: "Plan", images: "Images", table: "Table", sketch: "Croquis" },
    model: "Modèle",
    models: { network: "Réseau", neighbours: "Voisins", both: "Les deux" },
    parts: { train: "entraînement", validation: "validation", test: "test" },
    undo: "Annuler",
    redo: "Rétablir",
    close: "Fermer",
    noSimd:
      "Ardoise a besoin de WebAssembly SIMD, absent de ce navigateur. Il fonctionne à partir de Chrome ou Edge 109, Firefox 115 et Safari 16.4.",
    noStart:
      "Ardoise n’a pas pu démarrer. Rechargez la page ; votre travail enregistré est intact.",
    recovered:
      "Le moteur s’est arrêté puis a redémarré. Votre travail est revenu à son dernier enregistrement.",
  },
});
