import { planeText, simpleText } from "../../i18n/texts";
import { mapSkin } from "../../models/network/diagram/mapSkin";
import { useView, watch } from "../../state/engine";
import { summary } from "../../state/frame";
import { learner } from "../Aim";
import type { BoardEntry } from "../entry";
import { PlaneNeighbourRegions } from "./NeighboursMap";
import { PlanePanel } from "./PlanePanel";

const skin = mapSkin((tile, deliver) => watch("planeNeurons", [tile], deliver));

function useAim() {
  const { aims } = simpleText.value;
  const mode = useView("planeScene", [], "data").value?.mode;
  if (mode === "curve" || mode === "surface") return aims[mode]({ learner: learner.value });
  const hasColours = summary.value.classCounts.filter(Boolean).length > 1;
  return mode && (hasColours ? aims.colours({ learner: learner.value }) : aims.noColours);
}

export const plane: BoardEntry = {
  Panel: PlanePanel,
  useAim,
  skin,
  NeighbourRegions: PlaneNeighbourRegions,
  pictures: { map: ".plane-map, .class-chips" },
  nameOf: (subject) =>
    subject.kind === "plane" && subject.name !== "blank"
      ? planeText.value.ready[subject.name]
      : undefined,
};
