import { translated } from "./language";

export const addressText = translated({
  en: {
    localLink: "Link for this computer only",
    unreachable:
      "Other computers cannot reach this address. Give a web address, or one that “ardoise --host 0.0.0.0” prints.",
  },
  fr: {
    localLink: "Lien pour cet ordinateur seulement",
    unreachable:
      "Les autres postes ne peuvent pas joindre cette adresse. Donnez une adresse web, ou l’une de celles qu’affiche « ardoise --host 0.0.0.0 ».",
  },
});
