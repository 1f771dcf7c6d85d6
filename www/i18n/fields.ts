import { translated } from "./language";

export const fieldText = translated({
  en: {
    notANumber: (text: string) => `“${text}” is not a number. Try 0.5, 1/2, −3 or 2,500.`,
    ambiguous: (text: string, asDecimal: string, asThousands: string) =>
      `“${text}” can be read in two ways. Type ${asDecimal} or ${asThousands}.`,
    notWhole: "A whole number is needed here.",
    between: (least: string, most: string) => `This value must be from ${least} to ${most}.`,
    atLeast: (least: string) => `This value must be at least ${least}.`,
    atMost: (most: string) => `This value must be at most ${most}.`,
  },
  fr: {
    notANumber: (text) => `« ${text} » n’est pas un nombre. Essayez 0,5 ou 1/2 ou −3 ou 2 500.`,
    ambiguous: (text, asDecimal, asThousands) =>
      `« ${text} » peut se lire de deux façons. Tapez ${asDecimal} ou ${asThousands}.`,
    notWhole: "Il faut ici un nombre entier.",
    between: (least, most) => `Cette valeur doit aller de ${least} à ${most}.`,
    atLeast: (least) => `Cette valeur doit être d’au moins ${least}.`,
    atMost: (most) => `Cette valeur doit être d’au plus ${most}.`,
  },
});
