// The first screen does without these.
export { NeighboursBar } from "./Controls";
export { DistanceStrip } from "./DistanceStrip";
export { KCurve } from "./KCurve";
export { NeighboursStory } from "./Nearest";
export { NeighboursPanel } from "./NeighboursPanel";
export { NeighboursSheetView } from "./NeighboursSheetView";
