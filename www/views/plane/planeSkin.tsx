import { watch } from "../../state/engine";
import { mapSkin } from "../network/mapSkin";

export const planeSkin = mapSkin((tile, deliver) => watch("planeNeurons", [tile], deliver));
