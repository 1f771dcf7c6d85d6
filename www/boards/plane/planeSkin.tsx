import { mapSkin } from "../../models/network/diagram/mapSkin";
import { watch } from "../../state/engine";

export const planeSkin = mapSkin((tile, deliver) => watch("planeNeurons", [tile], deliver));
