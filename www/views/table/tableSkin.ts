import { watch } from "../../state/engine";
import { plottedAxes } from "../../state/table";
import { mapSkin } from "../network/mapSkin";

/** Each neuron is mapped over the two columns of the plot. */
export const tableSkin = mapSkin((tile, deliver) =>
  watch("tableNeurons", [...plottedAxes.value, tile], deliver),
);
