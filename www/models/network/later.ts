import { later } from "../../state/later";

export const extras = later(() => import("./extras"));

export const Landscape = extras.component((module) => module.Landscape);
export const FilterWindow = extras.component((module) => module.FilterWindow);
export const Matrix = extras.component((module) => module.Matrix);
export const StartsDialog = extras.component((module) => module.StartsDialog);
export const AttentionStrip = extras.component((module) => module.AttentionStrip);
