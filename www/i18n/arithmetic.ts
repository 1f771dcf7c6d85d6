import { translated } from "./language";

export const wrongArithmeticText = translated({
  en: "This browser gets some calculations wrong, so Ardoise has stopped rather than show wrong numbers. Update the browser (on an iPad or iPhone, the system), or use another computer.",
  fr: "Ce navigateur se trompe dans certains calculs : Ardoise s’arrête plutôt que d’afficher des nombres faux. Mettez à jour le navigateur (sur iPad ou iPhone, le système), ou changez d’ordinateur.",
});
