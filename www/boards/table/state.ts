// What the Table board is showing.
import { computed, effect, signal } from "@preact/signals";
import type { ReadBy, TableEdit, TableScene } from "../../../pkg/ardoise.js";
import { newGesture, send, sendQuietly, useAnswer, watch } from "../../state/engine";
import { choices, models, steady } from "../../state/frame";

export type TableView = "plot" | "rows" | "row" | "errors";

export const tableView = signal<TableView>("plot");
/** The columns across and up, once the user has chosen them. */
export const chosenAxes = signal<[number, number] | undefined>(undefined);
/** The column that errors are grouped by, or -1 for none, once the user has chosen. */
export const chosenGroup = signal<number | undefined>(undefined);
/** The column being edited, while the preparation sheet is open. */
export const preparing = signal<number | undefined>(undefined);

/** Whose prepared values are shown. */
export const readBy = computed((): ReadBy => {
  if (models.value[0] !== "neighbours") return "network";
  return choices.value.neighbours.scaled ? "scaled-neighbours" : "neighbours";
});

let stopWatching: (() => void) | undefined;

/** Asked of the engine only while something shows it. */
export const tableScene = signal<TableScene | undefined>(undefined, {
  watched() {
    const deliver = (scene: TableScene | undefined) => {
      tableScene.value = scene;
    };
    stopWatching = watch("tableScene", [], deliver, "data");
  },
  unwatched: () => stopWatching?.(),
});

export const plottedAxes = steady((): [number, number] => {
  const { columns = [], axes = [0, 0] } = tableScene.value ?? {};
  const chosen = chosenAxes.value;
  return chosen?.every((column) => column < columns.length) ? chosen : axes;
});

/** The row put to the models. It can be long, so it is not fetched again in each frame of Play. */
export const useTableQuery = () =>
  useAnswer("tableQuery", [], (args, deliver) =>
    effect(() => choices.value && watch("tableQuery", args, deliver, "data")),
  ).value;

export const editTable = (edit: TableEdit, gesture?: number) =>
  send({ board: { table: edit } }, gesture);

/** After a change of table or target, the former choices mean nothing. */
export function forgetChoices() {
  chosenAxes.value = undefined;
  chosenGroup.value = undefined;
}

export const startProblem = async (edit: TableEdit) => (await editTable(edit)) && forgetChoices();

export async function propagateRow(row: number) {
  await send("pause");
  await send({ propagateRow: row });
}

const PROBING = newGesture();

/** `at` goes from 0 to 1, across and up. In a drag, only the latest is answered. */
export const askPlace = (axes: [number, number], at: [number, number]) =>
  sendQuietly({ row: { place: { axes, at } } }, PROBING);
