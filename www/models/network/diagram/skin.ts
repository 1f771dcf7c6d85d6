import type { ComponentType } from "preact";
import type { Layout } from "./layout";

export interface TileProps {
  /** -1 for the inputs. */
  layer: number;
  neuron: number;
}

/** What a board puts in the diagram. Each part fills the square that it is given. */
export interface DiagramSkin {
  /** What one neuron sees. */
  Tile?: ComponentType<TileProps>;
  /** Every tile in one element, for a diagram with many: each canvas costs the browser a layer. */
  Sheet?: ComponentType<{ layout: Layout }>;
  /** Stands for all the inputs when there are too many to draw. */
  InputBlock?: ComponentType;
}
