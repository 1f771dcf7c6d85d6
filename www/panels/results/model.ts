import type { ReadonlySignal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Model, ModelResults } from "../../../pkg/ardoise.js";

/** What the results need to know of a model. */
export interface JudgedModel {
  model: Model;
  results: ReadonlySignal<ModelResults | undefined>;
  /** It learns in steps: the training keys work it, and its `Curve` is its error. */
  trains?: boolean;
  /** The user may move the output from which it says 1. */
  hasThreshold?: boolean;
  Curve?: ComponentType;
  /** Stands beside its answers, and names the settings that change them. */
  InForce?: ComponentType;
  /** Names the settings that the simple view has no control for, once they are changed. */
  Tuned?: ComponentType;
  /** Under its scores. */
  Note?: ComponentType;
}
