import { nameOf } from "../../i18n/names";
import { listed } from "../../i18n/numbers";
import { sampleText, simpleText } from "../../i18n/texts";
import { mapSkin } from "../../models/network/diagram/mapSkin";
import { watch } from "../../state/engine";
import { importing } from "../../state/importing";
import { verbatim } from "../../ui/Stressed";
import { learner } from "../Aim";
import type { BoardEntry } from "../entry";
import { importCells } from "./PasteDialog";
import { TableNeighbourRegions } from "./ScatterPlot";
import { plottedAxes, tableScene } from "./state";
import { TablePanel } from "./TablePanel";

/** Each neuron is mapped over the two columns of the plot. */
const skin = mapSkin((tile, deliver) =>
  watch("tableNeurons", [...plottedAxes.value, tile], deliver),
);

function useAim() {
  const columns = tableScene.value?.columns;
  if (!columns) return undefined;
  const targets = columns.filter(({ role }) => role === "target");
  return simpleText.value.aims.table({
    learner: learner.value,
    target: verbatim(listed(targets.map(({ name }) => nameOf(name)))),
    columns: columns.filter(({ role }) => role === "input").length,
  });
}

export const table: BoardEntry = {
  Panel: TablePanel,
  useAim,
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
