import { translated } from "./language";

export const licencesText = translated({
  en: {
    title: "Licences",
    about: "Ardoise is free software. It contains the works below, each under its own licence.",
  },
  fr: {
    title: "Licences",
    about:
      "Ardoise est un logiciel libre. Il contient les œuvres ci-dessous, chacune sous sa licence.",
  },
});
