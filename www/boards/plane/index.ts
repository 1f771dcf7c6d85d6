import { planeText } from "../../i18n/texts";
import { mapSkin } from "../../models/network/diagram/mapSkin";
import { watch } from "../../state/engine";
import type { BoardEntry } from "../entry";
import { PlaneNeighbourRegions } from "./NeighboursMap";
import { PlanePanel } from "./PlanePanel";

const skin = mapSkin((tile, deliver) => watch("planeNeurons", [tile], deliver));

export const plane: BoardEntry = {
  Panel: PlanePanel,
  skin,
  NeighbourRegions: PlaneNeighbourRegions,
  pictures: { map: ".plane-map, .class-chips" },
  nameOf: (subject) =>
    subject.kind === "plane" && subject.name !== "blank"
      ? planeText.value.ready[subject.name]
      : undefined,
};
