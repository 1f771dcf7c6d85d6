import { photosText, simpleText } from "../../i18n/texts";
import { useView } from "../../state/engine";
import { learner } from "../Aim";
import type { BoardEntry } from "../entry";
import { imagesSkin } from "../images/imagesSkin";
import { photoKind } from "../images/SetMenu";
import { takePictures } from "./files";
import { PhotosPanel } from "./PhotosPanel";

function useAim() {
  const set = useView("photosScene", [], "data").value?.set;
  const aim = set === "own" ? "photos" : "scenes";
  return set && simpleText.value.aims[aim]({ learner: learner.value });
}

export const photos: BoardEntry = {
  Panel: PhotosPanel,
  useAim,
  skin: imagesSkin,
  pictures: { map: ".gallery, .albums" },
  nameOf: (subject) =>
    subject.kind === "photos" ? photosText.value.sets[photoKind(subject.name)].name : undefined,
  onPaste: (pasted) => takePictures(pasted),
  onDrop(dropped, target) {
    const index = target.closest("[data-class]")?.getAttribute("data-class");
    return takePictures(dropped, index ? Number(index) : undefined);
  },
};
