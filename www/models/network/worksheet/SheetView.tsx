import type { NetworkSheet } from "../../../../pkg/ardoise.js";
import type { Edition } from "../../../panels/worksheet/Sheet";
import { FilterSheetView } from "./FilterSheetView";
import { NetworkSheetView } from "./NetworkSheetView";

export function SheetView(props: { sheet: NetworkSheet } & Edition) {
  const { filter } = props.sheet;
  return filter ? <FilterSheetView {...props} filter={filter} /> : <NetworkSheetView {...props} />;
}
