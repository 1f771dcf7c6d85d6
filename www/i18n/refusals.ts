import type { Refusal } from "../../pkg/ardoise.js";
import type { ReadError } from "../../pkg/ardoise_reader.js";
import { sentenceFor } from "./messages";
import { errorsText, sketchText } from "./texts";

/** A message can neither count from 1 nor join a list. */
function forReading(refusal: Refusal | ReadError) {
  switch (refusal.code) {
    case "row-length":
    case "row-value":
      return { ...refusal, row: refusal.row + 1 };
    case "query-value":
      return { ...refusal, index: refusal.index + 1 };
    case "sketch-loop":
      return { ...refusal, path: refusal.path.join(" → "), first: refusal.path[0] };
    case "sketch-full":
      return { ...refusal, things: sketchText.value.limits[refusal.what] };
    default:
      return refusal;
  }
}

/** Says why the engine refused, in the reader's language. The type demands every code. */
export const explain = (refusal: Refusal | ReadError) =>
  sentenceFor(forReading(refusal), errorsText.value);
