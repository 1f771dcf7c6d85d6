import { imagesText, simpleText } from "../../i18n/texts";
import { useView } from "../../state/engine";
import { learner } from "../Aim";
import type { BoardEntry } from "../entry";
import { ImagesPanel } from "./ImagesPanel";
import { imagesSkin } from "./imagesSkin";
import { hasRealDigits } from "./tools";

function useAim() {
  const scene = useView("imagesScene", [], "data").value;
  if (!scene) return undefined;
  const tiny = scene.alone ? "oneImage" : "tinyImages";
  const larger = hasRealDigits(scene) ? "digits" : "drawings";
  return simpleText.value.aims[scene.counting ? tiny : larger]({ learner: learner.value });
}

export const images: BoardEntry = {
  Panel: ImagesPanel,
  useAim,
  skin: imagesSkin,
  pictures: { map: ".gallery" },
  nameOf: (subject) =>
    subject.kind === "images" ? imagesText.value.sets[subject.name].name : undefined,
};
