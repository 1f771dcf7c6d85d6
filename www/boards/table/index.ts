import { sampleText } from "../../i18n/texts";
import { mapSkin } from "../../models/network/diagram/mapSkin";
import { watch } from "../../state/engine";

/** Each neuron is mapped over the two columns of the plot. */
import type { BoardEntry } from "../entry";
import { importCells } from "./PasteDialog";
import { TableNeighbourRegions } from "./ScatterPlot";
import { importing, plottedAxes } from "./state";
import { TablePanel } from "./TablePanel";

const skin = mapSkin((tile, deliver) =>
  watch("tableNeurons", [...plottedAxes.value, tile], deliver),
);

export const table: BoardEntry = {
  Panel: TablePanel,
  skin,
  NeighbourRegions: TableNeighbourRegions,
  pictures: { map: ".table-axes, .table-chart, .table-legend" },
  nameOf(subject) {
    if (subject.kind === "sample") return sampleText.value[subject.name].name;
    return subject.kind === "file" ? subject.name : undefined;
  },
  onPaste(pasted) {
    // Spreadsheets also offer a picture of the cells, so their text comes first.
    const cells = pasted.getData("text/plain");
    if (/[\r\n]/.test(cells.trim())) importCells(cells);
    else importing.value = pasted.files[0];
  },
};
