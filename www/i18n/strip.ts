import { translated } from "./language";

export const stripText = translated({
  en: { calculation: "Calculation", earlier: "Earlier lines", later: "Next lines" },
  fr: { calculation: "Calcul", earlier: "Lignes précédentes", later: "Lignes suivantes" },
});
