import { imagesText } from "../../i18n/texts";
import type { BoardEntry } from "../entry";
import { ImagesPanel } from "./ImagesPanel";
import { imagesSkin } from "./imagesSkin";

export const images: BoardEntry = {
  Panel: ImagesPanel,
  skin: imagesSkin,
  pictures: { map: ".gallery" },
  nameOf: (subject) =>
    subject.kind === "images" ? imagesText.value.sets[subject.name].name : undefined,
};
