import { computed } from "@preact/signals";
import { board } from "../state/frame";
import { later } from "../state/later";
import { plane } from "./plane";

const others = later(() => import("./others"));

/** A file that is dropped is read as a table, unless the board takes it. */
export const ImportDialog = others.component((module) => module.ImportDialog);

export const allBoards = computed(() => [plane, ...Object.values(others.value?.BOARDS ?? {})]);

/** Nothing while its code is on the way. */
export const openBoard = computed(() => {
  const kind = board.value;
  return kind === "plane" ? plane : others.value?.BOARDS[kind];
});
