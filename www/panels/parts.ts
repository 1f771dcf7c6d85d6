import type { Part } from "../../pkg/ardoise.js";

export const PARTS: Part[] = ["train", "validation", "test"];
