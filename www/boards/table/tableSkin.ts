import { mapSkin } from "../../models/network/diagram/mapSkin";
import { watch } from "../../state/engine";
import { plottedAxes } from "../../state/table";

/** Each neuron is mapped over the two columns of the plot. */
export const tableSkin = mapSkin((tile, deliver) =>
  watch("tableNeurons", [...plottedAxes.value, tile], deliver),
);
