// What the first screen does not show of a network. Import it through later.ts.
export { Landscape } from "./landscape/Landscape";
export { FilterWindow } from "./maps/FilterWindow";
export { Matrix } from "./matrix/Matrix";
export { StartsDialog } from "./starts/StartsDialog";
export { AttentionStrip } from "./text/AttentionStrip";
export { SheetView } from "./worksheet/SheetView";
